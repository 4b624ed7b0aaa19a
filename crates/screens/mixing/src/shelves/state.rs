//! The machine and its deck.

use std::iter::repeat_n;

use shuffle_core::{
    Count,
    lab::{Move, Routine, ShelfModel, published},
};
use shuffle_worker::lab::Machines;

use super::super::settings::USUAL_CARDS;

pub const PASSES: Count = Count::new("The number of passes", 1, 3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub cards: u32,
    pub shelves: u32,
    pub passes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Cards(u32),
    Shelves(u32),
    Passes(u32),
}

impl Default for State {
    fn default() -> Self {
        Self { cards: USUAL_CARDS, shelves: 10, passes: 1 }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Cards(cards) => self.cards = cards,
            Action::Shelves(shelves) => self.shelves = shelves,
            Action::Passes(passes) => self.passes = passes,
        }
    }

    pub fn routine(self) -> Routine {
        Routine::of(Move::Shelf(self.shelves), self.passes)
    }

    /// The shelves of the one pass that equals all the passes.
    pub fn in_one_pass(self) -> u32 {
        repeat_n(self.shelves, self.passes as usize).reduce(ShelfModel::in_one_pass).unwrap_or(self.shelves)
    }

    /// The machines of the chart: the paper's, and this one if it is of their order of size.
    pub fn charted(self) -> Vec<u32> {
        let mut machines = Vec::from(published::SHELVES);
        machines.extend(Move::SHELVES.check(self.in_one_pass()));
        machines.sort_unstable();
        machines.dedup();
        machines
    }

    /// The charted machines, and last this one.
    pub fn job(self) -> Machines {
        Machines { cards: self.cards, shelves: [self.charted(), vec![self.in_one_pass()]].concat() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_is_charted_once_and_only_if_it_is_near_the_others() {
        let charted = |shelves, passes| State { cards: 52, shelves, passes }.charted().len();
        assert_eq!([charted(10, 2), charted(12, 1), charted(1000, 3)], [12, 13, 12]);
        assert_eq!(State { cards: 52, shelves: 1000, passes: 3 }.in_one_pass(), 4_000_000_000);
    }
}
