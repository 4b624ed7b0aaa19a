//! The trick on the table, and the guesses made.

use platform::route::{Link, LinkError};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::{Card, Count, lab::Trick, mixing::Riffles};

use crate::settings::SEEDS;

pub const RIFFLES: Count = Count::new("The number of riffles", 1, 12);
/// The guesses that a player has.
pub const GUESSES: usize = 3;

const USUAL_DEAL: Deal = Deal { riffles: 3, seed: 1 };

/// What decides the deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub riffles: u32,
    pub seed: u32,
}

/// The tricks that have ended, and those in which the player and the method found the card within [`GUESSES`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wins {
    pub played: u32,
    pub player: u32,
    pub method: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub deal: Deal,
    pub trick: Trick,
    pub guesses: Vec<Card>,
    pub is_over: bool,
    pub wins: Wins,
}

impl Default for Play {
    fn default() -> Self {
        Self::new(USUAL_DEAL, Wins::default())
    }
}

impl Play {
    fn new(deal: Deal, wins: Wins) -> Self {
        let riffles = Riffles::new(deal.riffles.min(RIFFLES.max())).expect("twelve riffles are within the limit");
        let trick = Trick::perform(riffles, &mut ChaCha8Rng::seed_from_u64(deal.seed.into()));
        Self { deal, trick, guesses: Vec::new(), is_over: false, wins }
    }

    /// Only another deal starts afresh.
    pub fn begin(&mut self, deal: Deal) {
        if deal != self.deal {
            *self = Self::new(deal, self.wins);
        }
    }

    pub fn guess(&mut self, card: Card) {
        if !self.is_over && !self.guesses.contains(&card) {
            self.guesses.push(card);
            if self.is_found() || self.guesses.len() == GUESSES {
                self.reveal();
            }
        }
    }

    pub fn reveal(&mut self) {
        if !self.is_over {
            self.is_over = true;
            self.wins.played += 1;
            self.wins.player += u32::from(self.is_found());
            self.wins.method += u32::from(self.trick.guesses_needed() as usize <= GUESSES);
        }
    }

    /// A link gives the same deck to find the card in, and none of the guesses.
    pub fn open(&self, link: &Link) -> Result<Self, LinkError> {
        let mut play = self.clone();
        play.begin(Deal {
            riffles: link.number("riffles", RIFFLES)?.unwrap_or(USUAL_DEAL.riffles),
            seed: link.number("deal", SEEDS)?.unwrap_or(USUAL_DEAL.seed),
        });
        Ok(play)
    }

    pub fn is_found(&self) -> bool {
        self.guesses.contains(&self.moved())
    }

    /// The cards as they lie, top first.
    pub fn deck(&self) -> Vec<Card> {
        self.trick.order().apply(&Card::standard().collect::<Vec<_>>())
    }

    pub fn moved(&self) -> Card {
        self.deck()[self.trick.moved().index()]
    }

    /// The cards that came before and after the moved one at the start, reading the deck as a ring.
    pub fn old_neighbours(&self) -> [Card; 2] {
        let (cards, start) = (Card::standard().collect::<Vec<_>>(), self.trick.order().source(self.trick.moved()));
        [cards.len() - 1, 1].map(|ahead| cards[(start.index() + ahead) % cards.len()])
    }

    /// The cards that are out of the running: the wrong guesses and, at the end, all but the three that tell the tale.
    pub fn dimmed(&self) -> Vec<Card> {
        let (moved, [before, after]) = (self.moved(), self.old_neighbours());
        match self.is_over {
            true => Card::standard().filter(|card| ![before, moved, after].contains(card)).collect(),
            false => self.guesses.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trick_ends_once_at_the_third_wrong_guess() {
        let mut play = Play::default();
        let wrong: Vec<Card> = Card::standard().filter(|&card| card != play.moved()).collect();
        for card in [wrong[0], wrong[0], wrong[1]] {
            play.guess(card);
        }
        assert!(!play.is_over);
        play.guess(wrong[2]);
        play.guess(play.moved());
        play.reveal();
        assert_eq!((play.is_over, play.wins.played, play.wins.player, play.dimmed().len()), (true, 1, 0, 49));
    }

    #[test]
    fn only_another_deal_starts_afresh() {
        let mut play = Play::default();
        play.guess(play.moved());
        play.begin(play.deal);
        assert!(play.is_found());
        play.begin(Deal { riffles: 3, seed: 2 });
        assert_eq!((play.is_over, &play.guesses[..], play.wins.player), (false, &[][..], 1));
    }
}
