//! The pictures that a perfect shuffle draws, after the article "The Perfect Shuffle"
//! (<https://xcontcom.github.io/perfect-shuffle>).
//!
//! A picture is a [`Grid`] of cells with its origin at the top left, in which 0 is black and 1 is white.
//! Unless it says otherwise, a shuffle is an in-shuffle: the second half's first card ends on top.

mod fractal;
mod grid;
mod periods;
mod recipe;
mod rows;
mod shuffle;
mod squares;

pub use fractal::{Colours, Fractal, Layout, Overlay};
pub use grid::Grid;
pub use periods::Cycle;
pub use recipe::{Recipe, Start, Transformation};
pub use rows::{Direction, Row};
pub use shuffle::Variant;
pub use squares::{Axes, Shape, Square};

use crate::{Count, CountError};

/// Why a picture cannot be made, as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    /// A number is outside its limits.
    #[error(transparent)]
    Count(#[from] CountError),
    /// A size that must be cut into equal halves is odd.
    #[error("A perfect shuffle needs two equal halves, so the size must be even: {0} is odd.")]
    Odd(u32),
    /// A recipe has this many entries instead of four.
    #[error("A recipe is four numbers from 0 to 15, such as 0,0,7,7: this one has {0}.")]
    RecipeLength(usize),
    /// This text is not two rows of two cells.
    #[error("A start is two rows of two digits, each 0 or 1, such as 10/00: “{0}” is not.")]
    Start(String),
    /// A picture does not have the width and height that its use needs.
    #[error("The picture’s cells do not fit its size.")]
    Misfit,
}

/// Checks that a size is within `limits` and can be cut into equal halves.
fn even(limits: Count, size: u32) -> Result<u32, PatternError> {
    if limits.check(size)?.is_multiple_of(2) { Ok(size) } else { Err(PatternError::Odd(size)) }
}
