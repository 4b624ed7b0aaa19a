//! The trick on the table, the guesses made, and the settings of Table 2.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::{
    Card, Count,
    lab::{Trick, published},
    mixing::Riffles,
};

use super::super::settings::USUAL_SEED;

pub const RIFFLES: Count = Count::new("The number of riffles", 1, 12);
pub const TRICKS: Count = Count::new("The number of tricks", 1000, published::TRICK_TRIALS);
/// The guesses that a player has.
pub const GUESSES: usize = 3;

/// What decides the deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub riffles: u32,
    pub number: u32,
}

/// The tricks that have ended, and those in which the player and the method found the card within [`GUESSES`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub played: u32,
    pub player: u32,
    pub method: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    deal: Deal,
    trick: Trick,
    guesses: Vec<Card>,
    is_over: bool,
    pub tally: Tally,
    /// The tricks behind each column of our Table 2, and their seed.
    pub tricks: u32,
    pub seed: u32,
    /// The index of the table's row that is shown.
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Deal(Deal),
    Guess(Card),
    Reveal,
    Tricks(u32),
    Seed(u32),
    Row(usize),
}

impl Default for State {
    fn default() -> Self {
        let deal = Deal { riffles: 3, number: 1 };
        Self {
            deal,
            trick: deal.trick(),
            guesses: Vec::new(),
            is_over: false,
            tally: Tally::default(),
            tricks: 100_000,
            seed: USUAL_SEED,
            row: 0,
        }
    }
}

impl Deal {
    fn trick(self) -> Trick {
        let riffles = Riffles::new(self.riffles.min(RIFFLES.max())).expect("twelve riffles are within the limit");
        Trick::perform(riffles, &mut ChaCha8Rng::seed_from_u64(self.number.into()))
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Deal(deal) if deal != self.deal => {
                (self.deal, self.trick, self.guesses, self.is_over) = (deal, deal.trick(), Vec::new(), false);
            }
            Action::Guess(card) if !self.is_over && !self.guesses.contains(&card) => {
                self.guesses.push(card);
                if self.is_found() || self.guesses.len() == GUESSES {
                    self.end();
                }
            }
            Action::Reveal if !self.is_over => self.end(),
            Action::Deal(_) | Action::Guess(_) | Action::Reveal => {}
            Action::Tricks(tricks) => self.tricks = tricks,
            Action::Seed(seed) => self.seed = seed,
            Action::Row(row) => self.row = row,
        }
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn trick(&self) -> &Trick {
        &self.trick
    }

    pub fn guesses(&self) -> &[Card] {
        &self.guesses
    }

    pub fn is_over(&self) -> bool {
        self.is_over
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

    fn end(&mut self) {
        self.is_over = true;
        self.tally.played += 1;
        self.tally.player += u32::from(self.is_found());
        self.tally.method += u32::from(self.trick.guesses_needed() as usize <= GUESSES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trick_ends_once_at_the_third_wrong_guess() {
        let mut state = State::default();
        let wrong: Vec<Card> = Card::standard().filter(|&card| card != state.moved()).collect();
        for card in [wrong[0], wrong[0], wrong[1]] {
            state.apply(Action::Guess(card));
        }
        assert!(!state.is_over());
        for action in [Action::Guess(wrong[2]), Action::Guess(state.moved()), Action::Reveal] {
            state.apply(action);
        }
        assert_eq!((state.is_over(), state.tally.played, state.tally.player, state.dimmed().len()), (true, 1, 0, 49));
    }

    #[test]
    fn only_another_deal_starts_afresh() {
        let mut state = State::default();
        state.apply(Action::Guess(state.moved()));
        state.apply(Action::Deal(state.deal()));
        assert!(state.is_found());
        state.apply(Action::Deal(Deal { riffles: 3, number: 2 }));
        assert_eq!((state.is_over(), state.guesses(), state.tally.player), (false, &[][..], 1));
    }
}
