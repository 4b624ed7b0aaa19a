//! The deck, and how its two charts are shown.

use crate::settings::USUAL_CARDS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub cards: u32,
    pub log: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Cards(u32),
    Log(bool),
}

impl Default for State {
    fn default() -> Self {
        Self { cards: USUAL_CARDS, log: false }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Cards(cards) => self.cards = cards,
            Action::Log(log) => self.log = log,
        }
    }
}
