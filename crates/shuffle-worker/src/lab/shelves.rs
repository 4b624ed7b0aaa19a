//! Shelf machines, exactly.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use shuffle_core::lab::{Move, ShelfDistances, ShelfModel, published};

use crate::Job;

/// Passes a deck through a machine. There is no result for a deck that is past the limits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub cards: u32,
    pub shelves: u32,
    pub passes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelved {
    pub own: ShelfDistances,
    /// One pass, by the number of shelves: the paper's machines, and this one if it is of their order of size.
    pub by_shelves: Vec<(u32, ShelfDistances)>,
}

impl Machine {
    /// The shelves of the one pass that equals all the passes.
    pub fn in_one_pass(self) -> u32 {
        repeat_n(self.shelves, self.passes as usize).reduce(ShelfModel::in_one_pass).unwrap_or(self.shelves)
    }
}

impl Job for Machine {
    const NAME: &'static str = "lab-shelves";
    type Progress = ();
    type Output = Option<Shelved>;

    fn run(self, _: &mut dyn FnMut(())) -> Option<Shelved> {
        let (model, mut machines) = (ShelfModel::new(self.cards).ok()?, Vec::from(published::SHELVES));
        if let (Err(at), Ok(own)) =
            (machines.binary_search(&self.in_one_pass()), Move::SHELVES.check(self.in_one_pass()))
        {
            machines.insert(at, own);
        }
        let by_shelves = machines.into_iter().map(|shelves| (shelves, model.distances(shelves))).collect();
        Some(Shelved { own: model.distances(self.in_one_pass()), by_shelves })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_is_charted_once_and_only_if_it_is_near_the_others() {
        let charted = |shelves, passes| Machine { cards: 52, shelves, passes }.run(&mut drop).unwrap().by_shelves.len();
        assert_eq!([charted(10, 2), charted(12, 1), charted(1000, 3)], [12, 13, 12]);
        assert_eq!(Machine { cards: 52, shelves: 1000, passes: 3 }.in_one_pass(), 4_000_000_000);
    }
}
