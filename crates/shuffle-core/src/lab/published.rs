//! Figures from the papers. They are only ever compared with computed ones.
//!
//! The shelf machine's are from Table 1 of Diaconis, Fulman and Holmes (arXiv:1107.2961), at second hand. The trick's
//! are from Table 2 of Bayer and Diaconis, "Trailing the dovetail shuffle to its lair", Annals of Applied
//! Probability 2 (1992), as read from a scan.

use super::Successes;
use crate::mixing::published::{Figure, row};

/// The deck of the shelf table.
pub const SHELF_CARDS: u32 = 52;

/// The machines of the shelf table, by their shelves.
pub const SHELVES: [u32; 12] = [10, 15, 20, 25, 30, 35, 50, 100, 150, 200, 250, 300];

/// Total variation for 52 cards, after one pass through each of [`SHELVES`].
pub const SHELF_TOTAL_VARIATION: [Figure; 12] = row(3, [1000, 943, 720, 544, 391, 299, 159, 41, 18, 10, 7, 5]);

/// Separation, likewise.
pub const SHELF_SEPARATION: [Figure; 12] = row(3, [1000, 1000, 1000, 1000, 1000, 996, 910, 431, 219, 130, 85, 60]);

/// The riffles of Table 2's columns. The last column is a random deck.
pub const TRICK_RIFFLES: [Option<u32>; 12] =
    [Some(2), Some(3), Some(4), Some(5), Some(6), Some(7), Some(8), Some(9), Some(10), Some(11), Some(12), None];

/// The guesses allowed in Table 2's rows.
pub const TRICK_GUESSES: [u32; 5] = [1, 2, 3, 13, 26];

/// Table 2: the chance that the trick succeeds, for each of [`TRICK_GUESSES`] and [`TRICK_RIFFLES`].
pub const TRICK_SUCCESS: [[Figure; 12]; 5] = [
    row(3, [997, 839, 288, 88, 42, 28, 23, 21, 20, 20, 19, 19]),
    row(3, [1000, 943, 471, 168, 83, 57, 47, 42, 40, 39, 39, 38]),
    row(3, [1000, 965, 590, 238, 123, 85, 70, 63, 61, 59, 58, 58]),
    row(3, [1000, 998, 884, 617, 427, 334, 290, 270, 260, 254, 252, 250]),
    row(3, [1000, 999, 975, 835, 688, 596, 548, 524, 513, 505, 503, 500]),
];

/// The tricks behind each column of Table 2.
pub const TRICK_TRIALS: u32 = 1_000_000;

/// Whether a cell of Table 2 is within its rounding and three standard errors of our tricks.
/// The error combines ours and the paper's.
pub fn trick_agrees(figure: Figure, ours: &Successes, guesses: u32) -> bool {
    let variance = |share: f64, tricks: u32| share * (1.0 - share) / f64::from(tricks);
    let share = ours.within(guesses);
    let error = (variance(share, ours.tricks()) + variance(figure.value(), TRICK_TRIALS)).sqrt();
    (share - figure.value()).abs() <= figure.last_place() / 2.0 + 3.0 * error
}
