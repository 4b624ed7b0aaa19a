//! Shuffling the columns and rows of a square picture.

use super::{Grid, PatternError, Variant, even, shuffle::Shuffle};
use crate::Count;

/// A white figure on black, to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Shape {
    /// The diagonal from the top left.
    Diagonal,
    /// Both diagonals.
    Cross,
    /// Both diagonals, moved right by a quarter of the side and wrapped round.
    ShiftedCross,
    /// A filled square of half the side, in the middle.
    Square,
    /// A filled circle in the middle, four fifths of the side across.
    Circle,
    /// The diagonal and everything below it.
    Triangle,
    /// The top-right and bottom-left quadrants.
    Quadrants,
    /// Nothing: only [`Variant::Invert`] draws on it.
    Blank,
}

/// What is shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Axes {
    /// The columns alone.
    Columns,
    /// The rows and the columns.
    Both,
}

/// A way of shuffling square pictures of one size.
///
/// ```
/// use shuffle_core::patterns::{Axes, Shape, Square, Variant};
///
/// let square = Square::new(80, Axes::Both, Variant::Plain)?;
/// let circle = square.draw(Shape::Circle);
/// assert_eq!(square.period(), 54);
/// assert_eq!(square.shuffled(&circle, 1, 54)?, circle);
/// # Ok::<(), shuffle_core::patterns::PatternError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    side: usize,
    axes: Axes,
    variant: Variant,
}

impl Square {
    /// The lengths of side, of which only the even ones can be shuffled.
    pub const SIDE: Count = Count::new("The size of a square", 2, 1024);

    /// The shuffle of pictures with an even `side`.
    pub fn new(side: u32, axes: Axes, variant: Variant) -> Result<Self, PatternError> {
        Ok(Self { side: even(Self::SIDE, side)? as usize, axes, variant })
    }

    /// A starting picture of this size.
    pub fn draw(self, shape: Shape) -> Grid {
        let side = self.side;
        let on_cross = |r: usize, c: usize| r == c || r + c == side - 1;
        // Twice the distance from the middle, which lies between cells.
        let out = |index: usize| (2 * index + 1).abs_diff(side);
        let mut picture = Grid::black(side, side);
        for (at, cell) in picture.cells.iter_mut().enumerate() {
            let (r, c) = (at / side, at % side);
            *cell = u8::from(match shape {
                Shape::Diagonal => r == c,
                Shape::Cross => on_cross(r, c),
                Shape::ShiftedCross => on_cross(r, (c + side - side / 4) % side),
                Shape::Square => out(r).max(out(c)) <= side / 2,
                Shape::Circle => 25 * (out(r).pow(2) + out(c).pow(2)) <= 16 * side * side,
                Shape::Triangle => c <= r,
                Shape::Quadrants => (r < side / 2) != (c < side / 2),
                Shape::Blank => false,
            });
        }
        picture
    }

    /// The fewest shuffles that restore every picture. A symmetric one may come back sooner.
    pub fn period(self) -> u32 {
        let home = Shuffle::once(self.side, self.variant).homecoming();
        let [rows, columns] = self.shuffles(home);
        // A cell is inverted once for its row and once for its column, so inverting all of both does nothing.
        let restored = rows.0.iter().chain(&columns.0).all(|source| source.inverted == rows.0[0].inverted);
        if restored { home } else { 2 * home }
    }

    /// The picture after any number of shuffles, reached directly.
    /// Inverting a cell flips the bits of `white`, which is 1 for two colours and 255 for a photograph's channel.
    pub fn shuffled(self, picture: &Grid, white: u8, shuffles: u32) -> Result<Grid, PatternError> {
        if (picture.width(), picture.height()) != (self.side, self.side) {
            return Err(PatternError::Misfit);
        }
        let [rows, columns] = self.shuffles(shuffles);
        let mut shuffled = Grid::black(self.side, self.side);
        for (r, source) in rows.0.iter().enumerate() {
            let row = shuffled.row_mut(r);
            columns.apply(picture.row(source.index), white, row);
            if source.inverted {
                row.iter_mut().for_each(|cell| *cell ^= white);
            }
        }
        Ok(shuffled)
    }

    /// What `times` shuffles do to the rows and to the columns.
    fn shuffles(self, times: u32) -> [Shuffle; 2] {
        let columns = Shuffle::once(self.side, self.variant);
        let rows = match (self.axes, self.variant) {
            (Axes::Both, _) => &columns,
            (Axes::Columns, Variant::Invert) => &Shuffle::still(self.side, self.side / 2),
            (Axes::Columns, _) => &Shuffle::still(self.side, self.side),
        };
        [rows.repeated(times), columns.repeated(times)]
    }
}
