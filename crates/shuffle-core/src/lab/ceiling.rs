//! The "at most" side of a verdict.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::{Experiment, Move, ShelfModel};
use crate::mixing::{RiffleModel, Riffles};

/// Past this many shelves, a total variation is too small for a double's sums to keep its digits.
const MOST_SHELVES: u32 = 1_000_000;

/// A proved upper bound on a routine's total variation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ceiling {
    /// No bet has a larger edge.
    pub at_most: f64,
    /// Whether the bound is the total variation itself.
    pub exact: bool,
    /// Where the bound comes from.
    pub proof: Proof,
}

/// Why a [`Ceiling`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// No theorem applies, so the bound is 1.
    None,
    /// Every move is fixed, so one order comes every time.
    Fixed,
    /// So many plain riffles in a row.
    Riffles(u32),
    /// Passes of shelf machines in a row, which equal one pass with so many shelves.
    Shelves(u32),
}

impl Experiment {
    /// The least upper bound that the theorems give.
    ///
    /// Independent moves never raise total variation, so any stretch of plain riffles, or of a shelf machine's passes,
    /// bounds the whole routine. Fixed moves at either end do not change it at all. The stretch must be of the whole
    /// deck: however well parts are shuffled, no card leaves its own.
    ///
    /// ```
    /// use shuffle_core::lab::Experiment;
    ///
    /// let ceiling = |routine: &str| Experiment::new(52, routine.parse().unwrap()).unwrap().ceiling();
    /// assert!(ceiling("deal6,riffle*7").exact);
    /// assert_eq!(ceiling("overhand5,riffle*7").at_most, ceiling("riffle*7").at_most);
    /// assert_eq!(ceiling("overhand5*100").at_most, 1.0);
    /// ```
    pub fn ceiling(&self) -> Ceiling {
        let [_, moves, _] = self.routine().split_ends();
        if moves.is_empty() {
            let one_order: f64 = (1..=self.cards()).map(|card| 1.0 / f64::from(card)).product();
            return Ceiling { at_most: 1.0 - one_order, exact: true, proof: Proof::Fixed };
        }
        let bounds = by_riffles(self.cards(), moves).into_iter().chain(by_shelves(self.cards(), moves));
        let least = bounds.min_by(|one, other| one.at_most.total_cmp(&other.at_most));
        least.unwrap_or(Ceiling { at_most: 1.0, exact: false, proof: Proof::None })
    }
}

fn by_riffles(cards: u32, moves: &[(Move, u32)]) -> Option<Ceiling> {
    let in_a_row = moves.iter().filter(|(one, _)| *one == Move::RIFFLE).map(|&(_, times)| times).max()?;
    let riffles = Riffles::new(in_a_row.min(Riffles::LIMITS.max())).ok()?;
    Some(Ceiling {
        at_most: RiffleModel::new(cards).ok()?.distances(riffles).total_variation,
        exact: moves.len() == 1 && riffles.count() == in_a_row,
        proof: Proof::Riffles(riffles.count()),
    })
}

fn by_shelves(cards: u32, moves: &[(Move, u32)]) -> Option<Ceiling> {
    // The one pass that equals the latest passes in a row, and the best of those so far.
    let (mut latest, mut best, mut exact) = (None, None, true);
    for one in moves.iter().flat_map(|(one, times)| repeat_n(one, *times as usize)) {
        let Move::Shelf(shelves) = *one else {
            (latest, exact) = (None, false);
            continue;
        };
        let joined = latest.map_or(shelves, |latest| ShelfModel::in_one_pass(latest, shelves));
        exact &= joined <= MOST_SHELVES;
        latest = Some(if joined <= MOST_SHELVES { joined } else { shelves });
        best = best.max(latest);
    }
    let shelves = best?;
    let at_most = ShelfModel::new(cards).ok()?.distances(shelves).total_variation;
    Some(Ceiling { at_most, exact, proof: Proof::Shelves(shelves) })
}
