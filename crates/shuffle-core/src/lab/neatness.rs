//! How neatly real hands riffle.

use serde::{Deserialize, Serialize};

use super::{Move, Routine};
use crate::Permutation;

/// The share of a riffled deck's gaps at which the packet changes.
///
/// ```
/// use shuffle_core::{Permutation, lab::Neatness};
///
/// // Cards 0 to 2 were one packet, and 3 to 5 the other.
/// let riffled = Permutation::from_indices([0, 3, 4, 1, 2, 5]).unwrap();
/// let neatness = Neatness::of(&riffled).unwrap();
/// assert_eq!((neatness.changes(), neatness.gaps(), neatness.percent()), (3, 5, 60));
/// assert_eq!(neatness.routine(7).to_string(), "riffle60*7");
/// assert_eq!(Neatness::of(&Permutation::from_indices([3, 4, 5, 0, 1, 2]).unwrap()), None, "that is a cut");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Neatness {
    changes: u32,
    gaps: u32,
}

impl Neatness {
    /// The neatness of an order that one riffle made: it has exactly two rising sequences, and is no mere cut.
    pub fn of(order: &Permutation) -> Option<Self> {
        let packets = order.rising_sequence_labels();
        let changes = packets.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32;
        (packets.iter().max() == Some(&1) && changes > 1).then(|| Self { changes, gaps: packets.len() as u32 - 1 })
    }

    /// The gaps at which the packet changes.
    pub fn changes(self) -> u32 {
        self.changes
    }

    /// The gaps between cards: one fewer than the cards.
    pub fn gaps(self) -> u32 {
        self.gaps
    }

    /// The share, to the nearest per cent. The textbook riffle averages 50, and a faro has 100.
    pub fn percent(self) -> u32 {
        (100.0 * f64::from(self.changes) / f64::from(self.gaps)).round() as u32
    }

    /// So many riffles of this neatness.
    pub fn routine(self, riffles: u32) -> Routine {
        Routine::of(Move::Riffle(self.percent()), riffles)
    }
}
