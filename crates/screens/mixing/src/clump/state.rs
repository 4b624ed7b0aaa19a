//! The deck, its lands, and how it is shuffled.

use std::error::Error;

use shuffle_core::{
    Count,
    lab::{Clump, Experiment, Move, Routine},
    mixing::Riffles,
};
use shuffle_worker::lab::DrawHands;

use super::super::settings::USUAL_SEED;

pub const LANDS: Count = Count::new("The number of lands", 1, Experiment::CARDS.max());
pub const HAND: Count = Count::new("The number of cards in the hand", 1, 40);

/// The numbers need not fit one another: all are kept, and [`State::job`] says whether they do.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub cards: u32,
    pub lands: u32,
    pub hand: u32,
    pub riffles: u32,
    /// What is done in place of the riffles.
    pub routine: Option<Routine>,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Cards(u32),
    Lands(u32),
    Hand(u32),
    Riffles(u32),
    Routine(Option<Routine>),
    Seed(u32),
}

impl Default for State {
    fn default() -> Self {
        Self { cards: 60, lands: 24, hand: 7, riffles: 3, routine: None, seed: USUAL_SEED }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Cards(cards) => self.cards = cards,
            Action::Lands(lands) => self.lands = lands,
            Action::Hand(hand) => self.hand = hand,
            Action::Riffles(riffles) => self.riffles = riffles.min(Riffles::LIMITS.max()),
            Action::Routine(routine) => self.routine = routine,
            Action::Seed(seed) => self.seed = seed,
        }
    }

    pub fn shuffle(&self) -> Routine {
        self.routine.clone().unwrap_or_else(|| Routine::of(Move::RIFFLE, self.riffles))
    }

    pub fn job(&self) -> Result<DrawHands, Box<dyn Error>> {
        let clump = Clump::new(self.cards, self.lands, self.hand)?;
        Experiment::new(self.cards, self.shuffle())?;
        Ok(DrawHands { clump, routine: self.shuffle(), seed: self.seed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_typed_deck_size_keeps_the_lands() {
        let mut state = State::default();
        state.apply(Action::Cards(9));
        assert_eq!(state.job().unwrap_err().to_string(), "A deck of 9 cards cannot hold 24 lands.");
        state.apply(Action::Cards(99));
        assert_eq!(state.job().unwrap().clump, Clump::new(99, 24, 7).unwrap());
    }
}
