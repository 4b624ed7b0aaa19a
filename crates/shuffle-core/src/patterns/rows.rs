//! Pictures of one row of cards.

use super::{Grid, PatternError, Variant, shuffle::Shuffle};
use crate::{Count, Position};

/// Which way a card is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Direction {
    /// Through shuffles.
    Forwards,
    /// Through inverse shuffles.
    Backwards,
}

/// A row of cards. If their number is odd, the last stays where it is.
///
/// ```
/// use shuffle_core::patterns::{Row, Variant};
///
/// let stack = Row::new(4)?.stacked(Variant::Plain, 2)?;
/// assert_eq!(stack.rows().collect::<Vec<_>>(), [[0, 0, 1, 1], [1, 0, 1, 0], [1, 1, 0, 0]]);
/// # Ok::<(), shuffle_core::patterns::PatternError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row(usize);

impl Row {
    /// The lengths that a row may have.
    pub const CARDS: Count = Count::new("The number of cards", 2, 4096);
    /// How many shuffles one picture may show under its starting row.
    pub const SHUFFLES: Count = Count::new("The number of shuffles", 0, 4095);

    /// A row of this many cards.
    pub fn new(cards: u32) -> Result<Self, PatternError> {
        Ok(Self(Self::CARDS.check(cards)? as usize))
    }

    /// The fewest shuffles after which every card is in its first place and has its first colour.
    pub fn period(self, variant: Variant) -> u32 {
        let shuffle = Shuffle::once(self.0, variant);
        let home = shuffle.homecoming();
        if shuffle.repeated(home).0.iter().any(|source| source.inverted) { 2 * home } else { home }
    }

    /// The row with its first half black and the rest white, and under it the row after each shuffle.
    pub fn stacked(self, variant: Variant, shuffles: u32) -> Result<Grid, PatternError> {
        let shuffle = Shuffle::once(self.0, variant);
        let mut stack = Grid::black(self.0, Self::SHUFFLES.check(shuffles)? as usize + 1);
        stack.row_mut(0)[self.0 / 2..].fill(1);
        for below in 1..stack.height() {
            let (done, rest) = stack.cells.split_at_mut(below * self.0);
            shuffle.apply(&done[(below - 1) * self.0..], 1, rest);
        }
        Ok(stack)
    }

    /// The places of the card that starts at `from`, without end. A place beyond the row never moves.
    ///
    /// ```
    /// use shuffle_core::{Position, patterns::{Direction, Row}};
    ///
    /// // Each shuffle doubles a card's position, modulo 53.
    /// let path = Row::new(52)?.path(Position::TOP, Direction::Forwards);
    /// assert_eq!(path.take(7).map(Position::number).collect::<Vec<_>>(), [1, 2, 4, 8, 16, 32, 11]);
    /// # Ok::<(), shuffle_core::patterns::PatternError>(())
    /// ```
    pub fn path(self, from: Position, direction: Direction) -> impl Iterator<Item = Position> {
        let half = self.0 / 2;
        let step = move |index: usize| match direction {
            _ if index >= 2 * half => index,
            Direction::Forwards if index < half => 2 * index + 1,
            Direction::Forwards => 2 * (index - half),
            Direction::Backwards if index.is_multiple_of(2) => half + index / 2,
            Direction::Backwards => index / 2,
        };
        std::iter::successors(Some(from), move |place| Some(Position::from_index(step(place.index()))))
    }

    /// One card's [path](Self::path) as a picture: a row for each shuffle, white where the card is.
    pub fn traced(self, from: Position, direction: Direction, shuffles: u32) -> Result<Grid, PatternError> {
        if from.index() >= self.0 {
            return Err(PatternError::Misfit);
        }
        let mut trace = Grid::black(self.0, Self::SHUFFLES.check(shuffles)? as usize + 1);
        for (r, place) in (0..trace.height()).zip(self.path(from, direction)) {
            trace.row_mut(r)[place.index()] = 1;
        }
        Ok(trace)
    }

    /// A row for each even size up to this one, white at every place that its top card visits.
    pub fn stacked_paths(self) -> Grid {
        let mut stack = Grid::black(self.0, self.0 / 2);
        for r in 0..stack.height() {
            let row = stack.row_mut(r);
            for place in Self(2 * (r + 1)).path(Position::TOP, Direction::Forwards) {
                if std::mem::replace(&mut row[place.index()], 1) == 1 {
                    break;
                }
            }
        }
        stack
    }

    /// The rows that grow from `10` by adding the inverse at the end and shuffling, up to 4,096 cells.
    /// They alternate between the start of the Thue–Morse sequence (OEIS A010060) and its inverse.
    ///
    /// ```
    /// assert_eq!(shuffle_core::patterns::Row::thue_morse().nth(2), Some(vec![1, 0, 0, 1, 0, 1, 1, 0]));
    /// ```
    pub fn thue_morse() -> impl Iterator<Item = Vec<u8>> {
        std::iter::successors(Some(vec![1, 0]), |row| {
            let mut grown = vec![0; 2 * row.len()];
            Shuffle::once(grown.len(), Variant::Invert).apply(&row.repeat(2), 1, &mut grown);
            (grown.len() <= Self::CARDS.max() as usize).then_some(grown)
        })
    }
}
