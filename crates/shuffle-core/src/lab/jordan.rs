//! Charles Jordan's card trick, as Bayer and Diaconis simulated it for their Table 2.

use std::cmp::Reverse;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{dice::Dice, pack::Pack, shuffler::order_of};
use crate::{Permutation, Position, mixing::Riffles};

const CARDS: usize = 52;

/// A deck of 52 that was riffled and cut, had its top card moved to a binomial place, and was cut again.
///
/// A few riffles leave each card a short way after the one that it followed at the start, reading the deck as a
/// ring. The moved card is far from both its old neighbours, and that gives it away.
///
/// ```
/// use rand::{SeedableRng, rngs::ChaCha8Rng};
/// use shuffle_core::{lab::Trick, mixing::Riffles};
///
/// let trick = Trick::perform(Riffles::new(2).unwrap(), &mut ChaCha8Rng::seed_from_u64(1));
/// assert_eq!(trick.suspects()[0].place, trick.moved());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    order: Permutation,
    moved: Position,
    suspects: Vec<Suspect>,
}

/// A card that may be the moved one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// Where it lies.
    pub place: Position,
    /// The distance forward from its old predecessor to it, plus that from it to its old successor, round the ring.
    pub score: u32,
}

impl Trick {
    /// The size of the deck.
    pub const CARDS: u32 = CARDS as u32;

    /// Performs the trick on a deck that is in order.
    pub fn perform(riffles: Riffles, rng: &mut (impl Rng + ?Sized)) -> Self {
        let (mut pack, mut dice, mut ties) = (Pack::new(CARDS), Dice::new(rng), Pack::new(CARDS));
        let moved = hide(&mut pack, Some(riffles), &mut dice);
        let (places, scores) = (places(pack.cards()), scores(pack.cards()));
        let place = |card: u16| Position::from_index(places[usize::from(card)]);
        ties.randomise(&mut dice);
        let suspect = |&card: &u16| Suspect { place: place(card), score: scores[usize::from(card)] };
        let mut suspects: Vec<Suspect> = ties.cards().iter().map(suspect).collect();
        suspects.sort_by_cached_key(|suspect| Reverse(suspect.score));
        Self { order: order_of(pack.cards()), moved: place(moved), suspects }
    }

    /// The deck as it is handed back.
    pub fn order(&self) -> &Permutation {
        &self.order
    }

    /// Where the moved card lies.
    pub fn moved(&self) -> Position {
        self.moved
    }

    /// Every card, the highest score first. Ties are broken at random.
    pub fn suspects(&self) -> &[Suspect] {
        &self.suspects
    }

    /// How many guesses the method needs.
    pub fn guesses_needed(&self) -> u32 {
        self.suspects.iter().take_while(|suspect| suspect.place != self.moved).count() as u32 + 1
    }
}

/// Over many tricks, how often the method needed 1, 2 … 52 guesses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Successes(Vec<u32>);

impl Successes {
    /// Performs so many tricks. Without a number of riffles, the deck is made random instead.
    pub fn simulate(riffles: Option<Riffles>, tricks: u32, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::count(riffles, tricks, Dice::new(rng))
    }

    /// How many tricks were performed.
    pub fn tricks(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The share of tricks in which so many guesses found the card.
    pub fn within(&self, guesses: u32) -> f64 {
        f64::from(self.0.iter().take(guesses as usize).sum::<u32>()) / f64::from(self.tricks())
    }

    fn count(riffles: Option<Riffles>, tricks: u32, mut dice: Dice) -> Self {
        let (mut pack, mut counts) = (Pack::new(CARDS), vec![0; CARDS]);
        for _ in 0..tricks {
            let moved = hide(&mut pack, riffles, &mut dice);
            let scores = scores(pack.cards());
            let own = scores[usize::from(moved)];
            let [higher, tied] = [u32::gt, u32::eq].map(|is| scores.iter().filter(|score| is(score, &own)).count());
            counts[higher + dice.roll(tied)] += 1;
        }
        Self(counts)
    }
}

/// The spectator's part. It gives the card that was moved.
fn hide(pack: &mut Pack, riffles: Option<Riffles>, dice: &mut Dice) -> u16 {
    pack.sort();
    match riffles {
        Some(riffles) => (0..riffles.count()).for_each(|_| pack.riffle(50, dice)),
        None => pack.randomise(dice),
    }
    pack.cut(dice.roll(CARDS));
    let moved = pack.cards()[0];
    pack.bury_top(dice.binomial(CARDS - 1, 2));
    pack.cut(dice.roll(CARDS));
    moved
}

fn places(deck: &[u16]) -> [usize; CARDS] {
    let mut places = [0; CARDS];
    deck.iter().enumerate().for_each(|(place, &card)| places[usize::from(card)] = place);
    places
}

fn scores(deck: &[u16]) -> [u32; CARDS] {
    let places = places(deck);
    let onward: [u32; CARDS] =
        std::array::from_fn(|card| ((places[(card + 1) % CARDS] + CARDS - places[card]) % CARDS) as u32);
    std::array::from_fn(|card| onward[(card + CARDS - 1) % CARDS] + onward[card])
}
