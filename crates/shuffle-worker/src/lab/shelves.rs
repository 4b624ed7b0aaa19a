//! Shelf machines, exactly.

use serde::{Deserialize, Serialize};
use shuffle_core::lab::{ShelfDistances, ShelfModel};

use crate::Job;

/// The distances after one pass through each of some machines. There are none for a deck that is past the limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machines {
    pub cards: u32,
    pub shelves: Vec<u32>,
}

impl Job for Machines {
    const NAME: &'static str = "lab-shelves";
    type Progress = ();
    type Output = Vec<ShelfDistances>;

    fn run(self, _: &mut dyn FnMut(())) -> Self::Output {
        let Ok(model) = ShelfModel::new(self.cards) else { return Vec::new() };
        self.shelves.into_iter().map(|shelves| model.distances(shelves)).collect()
    }
}
