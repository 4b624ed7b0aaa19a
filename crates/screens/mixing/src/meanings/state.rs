//! The deck that the meanings are worked out for.

use crate::settings::USUAL_CARDS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub cards: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Cards(u32),
}

impl Default for State {
    fn default() -> Self {
        Self { cards: USUAL_CARDS }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Cards(cards) => self.cards = cards,
        }
    }
}
