//! Figures from the papers. They are only ever compared with computed ones.
//!
//! The tables are from Bayer and Diaconis, "Trailing the dovetail shuffle to its lair", Annals of Applied
//! Probability 2 (1992). The shares of information are from Trefethen and Trefethen, "How many shuffles to
//! randomize a deck of cards?", Proceedings of the Royal Society A 456 (2000).

use std::fmt;

use super::Tally;

/// A figure as it was printed. It displays with the same decimal places.
///
/// ```
/// use shuffle_core::mixing::{RiffleModel, Riffles, published::TABLE_1};
///
/// let ours = RiffleModel::new(52).unwrap().distances(Riffles::new(7).unwrap()).total_variation;
/// assert_eq!(TABLE_1[6].to_string(), "0.334");
/// assert!(TABLE_1[6].agrees_with(ours));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The figure in units of its last place.
    digits: u16,
    places: u8,
}

impl Figure {
    /// The figure as a number.
    pub fn value(self) -> f64 {
        f64::from(self.digits) / f64::from(self.unit())
    }

    /// Whether an exact value rounds to this figure.
    pub fn agrees_with(self, exact: f64) -> bool {
        (exact - self.value()).abs() <= self.last_place() / 2.0
    }

    /// Whether a cell of Table 5 is within its rounding and three standard errors of our games' mean.
    /// The error combines ours and the paper's, whose games are taken to vary as much as ours.
    pub fn agrees_with_games(self, ours: Tally) -> bool {
        let variance = ours.variance() * (1.0 / ours.games() as f64 + 1.0 / f64::from(TABLE_5_GAMES));
        (ours.mean() - self.value()).abs() <= self.last_place() / 2.0 + 3.0 * variance.sqrt()
    }

    pub(crate) fn last_place(self) -> f64 {
        1.0 / f64::from(self.unit())
    }

    /// The digits that make 1.
    fn unit(self) -> u16 {
        10u16.pow(self.places.into())
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = self.unit();
        write!(f, "{}.{:02$}", self.digits / unit, self.digits % unit, self.places.into())
    }
}

pub(crate) const fn row<const N: usize>(places: u8, digits: [u16; N]) -> [Figure; N] {
    let mut figures = [Figure { digits: 0, places }; N];
    let mut at = 0;
    while at < N {
        figures[at].digits = digits[at];
        at += 1;
    }
    figures
}

/// Table 1: total variation for 52 cards, after 1 to 10 riffles.
pub const TABLE_1: [Figure; 10] = row(3, [1000, 1000, 1000, 1000, 924, 614, 334, 167, 85, 43]);

/// The deck sizes of Tables 3 and 4.
pub const DECKS: [u32; 7] = [25, 32, 52, 78, 104, 208, 312];

/// Table 3: total variation for each of [`DECKS`], after 1 to 10 riffles.
pub const TABLE_3: [[Figure; 10]; 7] = [
    row(3, [1000, 1000, 999, 775, 437, 231, 114, 56, 28, 14]),
    row(3, [1000, 1000, 1000, 929, 597, 322, 164, 84, 42, 21]),
    row(3, [1000, 1000, 1000, 1000, 924, 614, 334, 167, 85, 43]),
    row(3, [1000, 1000, 1000, 1000, 1000, 893, 571, 307, 153, 78]),
    row(3, [1000, 1000, 1000, 1000, 1000, 988, 772, 454, 237, 119]),
    row(3, [1000, 1000, 1000, 1000, 1000, 1000, 1000, 914, 603, 329]),
    row(3, [1000, 1000, 1000, 1000, 1000, 1000, 1000, 999, 883, 565]),
];

/// Table 4: 1.5 log2 n for each of [`DECKS`].
pub const TABLE_4: [Figure; 7] = row(2, [697, 750, 855, 943, 1005, 1155, 1243]);

/// Table 5: the mean score in the guessing game after 1 to 10 riffles, without a cut and then with one.
pub const TABLE_5: [[Figure; 10]; 2] = [
    row(2, [3117, 1969, 1292, 880, 656, 551, 501, 476, 465, 460]),
    row(2, [2945, 1909, 1269, 870, 650, 546, 497, 473, 463, 457]),
];

/// The games behind each cell of Table 5.
pub const TABLE_5_GAMES: u32 = 100_000;

/// The Trefethens' per cent of information left in 52 cards, after five riffles and after six.
pub const INFORMATION_LEFT: [Figure; 2] = row(2, [352, 92]);
