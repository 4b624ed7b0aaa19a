//! The jobs of the Mixing screen. One that is given a deck size beyond its limits has no result.

mod curves;
mod judge;
mod meanings;
mod riffles_needed;
mod rising;
mod table5;
mod top_to_random;

pub use curves::{Curves, Plotted};
pub use judge::Judge;
pub use meanings::{Meanings, Met};
pub use riffles_needed::RifflesNeeded;
pub use rising::{RiffleDeck, Riffled};
pub use table5::{Cells, Table5};
pub use top_to_random::{MoveTopCards, Moves};

use crate::Entry;

pub(crate) const JOBS: &[Entry] = &[
    Entry::of::<Curves>(),
    Entry::of::<Judge>(),
    Entry::of::<Meanings>(),
    Entry::of::<MoveTopCards>(),
    Entry::of::<RiffleDeck>(),
    Entry::of::<RifflesNeeded>(),
    Entry::of::<Table5>(),
];
