//! The grid of spaces that cards are dealt to, and their names.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{DealError, check, require};
use crate::{Count, bridge::Seat, count::excerpt};

/// A space on a mat. Piles are ordered as they are gathered: row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pile(pub(super) u8);

impl Pile {
    /// How many spaces come before this one.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A grid of two or more spaces, up to 10 by 10. Rows are letters and columns are numbers, with A1 at the top left.
///
/// It prints and parses as columns by rows.
///
/// ```
/// let mat: shuffle_core::dealing::Mat = "5x3".parse().unwrap();
/// let eighth = mat.piles().nth(7).unwrap();
/// assert_eq!((mat.label(eighth), mat.spoken(eighth)), ("B3".into(), "Bravo three".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Mat {
    columns: u8,
    rows: u8,
    is_compass: bool,
}

const SIDE: usize = 10;
/// How the compass is stored. No link or field takes it for a mat.
const COMPASS_NAME: &str = "compass";

impl Mat {
    /// The limits on a mat's columns.
    pub const COLUMNS: Count = Count::new("The number of columns", 1, SIDE as u32);
    /// The limits on a mat's rows.
    pub const ROWS: Count = Count::new("The number of rows", 1, SIDE as u32);
    /// The four seats of a bridge table, clockwise from North, on a grid of three by three.
    pub const COMPASS: Self = Self { columns: 3, rows: 3, is_compass: true };
    pub(super) const MAX_SPACES: usize = SIDE * SIDE;

    /// A mat of this size.
    pub fn new(columns: usize, rows: usize) -> Result<Self, DealError> {
        check(Self::COLUMNS, columns)?;
        check(Self::ROWS, rows)?;
        require(columns * rows > 1, "A mat of one space cannot shuffle: it needs at least two spaces.")?;
        Ok(Self { columns: columns as u8, rows: rows as u8, is_compass: false })
    }

    /// A grid for up to 100 piles that wastes few spaces, is about half as wide again as it is deep, and for
    /// choice has an odd number of columns, which are easier to hit.
    pub(super) fn compact(piles: usize) -> Self {
        let piles = piles.clamp(2, Self::MAX_SPACES);
        let cost = |&columns: &usize| {
            let rows = piles.div_ceil(columns);
            2 * (columns * rows - piles) + (2 * columns).abs_diff(3 * rows) + 2 * (1 - columns % 2)
        };
        let columns = (2..=SIDE).filter(|columns| columns * columns >= piles).min_by_key(cost).unwrap_or(SIDE);
        Self { columns: columns as u8, rows: 1, is_compass: false }.extended(piles)
    }

    /// The mat with enough rows for `piles`. No label changes.
    pub(super) fn extended(self, piles: usize) -> Self {
        Self { rows: self.rows.max(piles.div_ceil(self.columns()) as u8), ..self }
    }

    /// The most spaces that more rows could give.
    pub(super) fn most_spaces(self) -> usize {
        self.columns() * SIDE
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of spaces.
    pub fn spaces(self) -> usize {
        if self.is_compass { Seat::ALL.len() } else { self.columns() * self.rows() }
    }

    /// Every space, in gathering order.
    pub fn piles(self) -> impl Iterator<Item = Pile> {
        (0..self.spaces() as u8).map(Pile)
    }

    /// How many columns lie to the left of a pile, and how many rows above it.
    pub fn offset(self, pile: Pile) -> (usize, usize) {
        let space = self.seat(pile).map_or(pile.index(), |seat| [1, 5, 7, 3][seat as usize]);
        (space % self.columns(), space / self.columns())
    }

    /// Whose pile it is, on the compass.
    pub fn seat(self, pile: Pile) -> Option<Seat> {
        Seat::ALL.get(pile.index()).copied().filter(|_| self.is_compass)
    }

    /// A pile's written name.
    pub fn label(self, pile: Pile) -> String {
        if let Some(seat) = self.seat(pile) {
            return seat.letter().into();
        }
        let (across, down) = self.offset(pile);
        format!("{}{}", char::from(b'A' + (down % SIDE) as u8), across + 1)
    }

    /// A pile's name in the radio alphabet, because B, C, D and E sound alike, and so do five and nine.
    pub fn spoken(self, pile: Pile) -> String {
        const ROWS: [&str; SIDE] =
            ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliet"];
        const COLUMNS: [&str; SIDE] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "niner", "ten"];
        if let Some(seat) = self.seat(pile) {
            return seat.name().into();
        }
        let (across, down) = self.offset(pile);
        format!("{} {}", ROWS[down % SIDE], COLUMNS[across])
    }
}

impl fmt::Display for Mat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns(), self.rows())
    }
}

impl FromStr for Mat {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let Some((columns, rows)) = text.split_once(['x', 'X', '×', '*', ',']) else {
            return Err(DealError(format!("A mat is columns by rows, such as 5x3: “{}” is not.", excerpt(text))));
        };
        Self::new(Self::COLUMNS.parse(columns)? as usize, Self::ROWS.parse(rows)? as usize)
    }
}

impl TryFrom<String> for Mat {
    type Error = DealError;

    fn try_from(text: String) -> Result<Self, DealError> {
        if text == COMPASS_NAME { Ok(Self::COMPASS) } else { text.parse() }
    }
}

impl From<Mat> for String {
    fn from(mat: Mat) -> Self {
        if mat.is_compass { COMPASS_NAME.into() } else { mat.to_string() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compact_grid_holds_its_piles_with_no_empty_row() {
        for piles in 1..=100 {
            let mat = Mat::compact(piles);
            assert!(mat.spaces() >= piles && mat.spaces() - mat.columns() < piles, "{piles} on {mat}");
            assert_eq!(Mat::new(mat.columns(), mat.rows()), Ok(mat));
        }
        assert_eq!(
            [6, 9, 11, 15, 21].map(|piles| Mat::compact(piles).to_string()),
            ["3x2", "3x3", "4x3", "5x3", "7x3"]
        );
    }

    #[test]
    fn reads_a_mat_as_people_write_it() {
        for text in ["5x3", " 5 X 3 ", "5×3", "5*3", "5,3"] {
            assert_eq!(text.parse(), Mat::new(5, 3));
        }
        for (text, cause) in [("1x1", "one space"), ("11x2", "columns"), ("5x0", "rows"), ("big", "“big”")] {
            assert!(text.parse::<Mat>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
