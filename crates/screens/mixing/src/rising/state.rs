//! The deck, and how often it has been riffled.

use shuffle_core::mixing::Riffles;

use crate::settings::USUAL_CARDS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub cards: u32,
    pub riffles: u32,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Riffle,
    StepBack,
    NewDeck { seed: u32 },
    Cards(u32),
}

impl Default for State {
    fn default() -> Self {
        Self { cards: USUAL_CARDS, riffles: 1, seed: 1 }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Riffle => self.riffles = (self.riffles + 1).min(Riffles::LIMITS.max()),
            Action::StepBack => self.riffles = self.riffles.saturating_sub(1),
            Action::NewDeck { seed } => (self.seed, self.riffles) = (seed, 0),
            Action::Cards(cards) => self.cards = cards,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_riffles_stay_within_their_limits() {
        let mut state = State::default();
        (0..50).for_each(|_| state.apply(Action::Riffle));
        assert_eq!(state.riffles, 40);
        state.apply(Action::NewDeck { seed: 7 });
        state.apply(Action::StepBack);
        assert_eq!(state, State { cards: 52, riffles: 0, seed: 7 });
    }
}
