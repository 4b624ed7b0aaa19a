//! The guessing game of Bayer and Diaconis's Table 5, with Michael McGrath's strategy.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Riffles;
use crate::Position;

const CARDS: usize = 52;
/// One bit for each card.
const ALL: u64 = (1 << CARDS) - 1;

/// 52 cards, riffled and perhaps cut, that are turned up one by one. Each is guessed before it is seen.
///
/// The strategy crosses the cards seen off the starting order, and guesses the first card of the longest
/// run left, the topmost on a tie. After a cut it guesses the first card at random, and then reads the
/// starting order as a ring that begins at the card which turned up.
///
/// ```
/// use rand::{SeedableRng, rngs::ChaCha8Rng};
/// use shuffle_core::mixing::{Game, Riffles};
///
/// let unshuffled = Game::deal(Riffles::new(0).unwrap(), false, &mut ChaCha8Rng::seed_from_u64(1));
/// assert_eq!(unshuffled.score(), 52);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// Each card's starting index, from the top down.
    deck: [u8; CARDS],
    /// The first guess, if the deck was cut.
    blind_guess: Option<u8>,
}

impl Game {
    /// The size of the deck.
    pub const CARDS: u32 = CARDS as u32;

    /// Riffles a deck that is in order. A `cut` comes last and, like a riffle's, is binomial.
    pub fn deal(riffles: Riffles, cut: bool, rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut coins = || (u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32())) & ALL;
        // Indices are masked to these arrays' length, which spares the bounds checks.
        let (mut first, mut second) = (std::array::from_fn(|card| card as u8), [0; 64]);
        let (mut deck, mut spare) = (&mut first, &mut second);
        for _ in 0..riffles.count() {
            weave(deck, coins(), spare);
            (deck, spare) = (spare, deck);
        }
        let depth = if cut { coins().count_ones() as usize } else { 0 };
        let mut game = Self { deck: [0; CARDS], blind_guess: cut.then(|| rng.random_range(0..Self::CARDS) as u8) };
        game.deck[..CARDS - depth].copy_from_slice(&deck[depth..CARDS]);
        game.deck[CARDS - depth..].copy_from_slice(&deck[..depth]);
        game
    }

    /// For each turn, the strategy's guess and the card turned up, both by their places in the starting order.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Position)> {
        let ring_start = self.ring_start();
        let mut unseen = ALL;
        self.deck.into_iter().map(move |card| {
            let guess = match self.blind_guess {
                Some(guess) if unseen == ALL => guess.into(),
                _ => (start_of_longest_run(unseen) + ring_start) % Self::CARDS,
            };
            unseen ^= 1 << place_in_ring(card, ring_start);
            (Position::from_index(guess as usize), Position::from_index(card.into()))
        })
    }

    /// How many cards the strategy guesses rightly.
    pub fn score(&self) -> u32 {
        let ring_start = self.ring_start();
        let mut score = u32::from(self.blind_guess.unwrap_or(0) == self.deck[0]);
        let mut unseen = ALL ^ 1 << place_in_ring(self.deck[0], ring_start);
        for &card in &self.deck[1..] {
            let place = place_in_ring(card, ring_start);
            score += u32::from(start_of_longest_run(unseen) == place);
            unseen ^= 1 << place;
        }
        score
    }

    /// The mean score of any strategy that never names a card already seen, with a random deck: 1 + 1/2 + … + 1/52.
    pub fn random_score() -> f64 {
        (1..=Self::CARDS).map(|left| 1.0 / f64::from(left)).sum()
    }

    fn ring_start(&self) -> u32 {
        self.blind_guess.map_or(0, |_| self.deck[0].into())
    }
}

fn place_in_ring(card: u8, ring_start: u32) -> u32 {
    let place = u32::from(card).wrapping_sub(ring_start);
    place.min(place.wrapping_add(Game::CARDS))
}

/// One riffle: each bit says whether its place is filled from the top packet.
fn weave(deck: &[u8; 64], mut from_top: u64, riffled: &mut [u8; 64]) {
    let (mut top, mut bottom) = (0, from_top.count_ones() as usize);
    for place in &mut riffled[..CARDS] {
        let coin = from_top as usize & 1;
        *place = deck[std::hint::select_unpredictable(coin == 1, top, bottom) % 64];
        top += coin;
        bottom += 1 - coin;
        from_top >>= 1;
    }
}

/// The lowest bit of the first longest run of ones, by a binary search on its length.
fn start_of_longest_run(bits: u64) -> u32 {
    // `runs[k]` marks where 2^k ones in a row begin.
    let mut runs = [bits; 6];
    for k in 1..6 {
        runs[k] = runs[k - 1] & runs[k - 1] >> (1 << (k - 1));
    }
    let mut starts = u64::MAX;
    for k in (0..6).rev() {
        let longer = runs[k] & starts >> (1 << k);
        starts = std::hint::select_unpredictable(longer != 0, longer, starts);
    }
    starts.trailing_zeros()
}

/// The scores of many games.
///
/// ```
/// use rand::{SeedableRng, rngs::ChaCha8Rng};
/// use shuffle_core::mixing::{Riffles, Tally, published::TABLE_5};
///
/// // After one riffle the strategy names about 31 of the 52 cards.
/// let mut tally = Tally::default();
/// tally.play(2000, Riffles::new(1).unwrap(), false, &mut ChaCha8Rng::seed_from_u64(1));
/// assert_eq!(tally.mean().round(), 31.0);
/// assert!(TABLE_5[0][0].agrees_with_games(tally));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    games: u64,
    sum: u64,
    squares: u64,
}

impl Tally {
    /// Plays more games, and counts the strategy's scores.
    pub fn play(&mut self, games: u32, riffles: Riffles, cut: bool, rng: &mut (impl Rng + ?Sized)) {
        for _ in 0..games {
            let score = u64::from(Game::deal(riffles, cut, rng).score());
            self.sum += score;
            self.squares += score * score;
        }
        self.games += u64::from(games);
    }

    /// How many games have been played.
    pub fn games(self) -> u64 {
        self.games
    }

    /// The mean score. It needs one game.
    pub fn mean(self) -> f64 {
        self.sum as f64 / self.games as f64
    }

    /// The sample variance of one game's score. It needs two games.
    pub(super) fn variance(self) -> f64 {
        (self.squares as f64 - self.sum as f64 * self.mean()) / (self.games as f64 - 1.0)
    }

    /// Half the width of the 95% interval for the mean.
    pub fn margin(self) -> f64 {
        1.96 * (self.variance() / self.games as f64).sqrt()
    }
}
