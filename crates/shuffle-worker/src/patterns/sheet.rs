//! Pixels on their way to a canvas, and where on it a picture lies.

use serde::{Deserialize, Serialize};
use shuffle_core::table::Weave;

/// A canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// Its width and height in device pixels.
    pub size: [u32; 2],
    /// Device pixels to a hundred CSS pixels. A thumbnail has 0, which leaves no room for labels.
    pub density: u32,
}

impl Stage {
    /// A length in CSS pixels, in device pixels.
    pub fn pixels(self, length: i32) -> i32 {
        length * self.density as i32 / 100
    }
}

/// The rectangle of a stage that a whole picture would cover, in device pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// Its left and top.
    pub corner: [i32; 2],
    pub size: [u32; 2],
}

/// Some or all of the rows of a canvas.
#[derive(Default, Serialize, Deserialize)]
pub struct Sheet {
    /// The width and height of the whole canvas.
    pub size: [u32; 2],
    /// The first of the rows.
    pub top: u32,
    /// Red, green, blue and opacity.
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
    /// What the page is to write on top.
    pub labels: Vec<Label>,
    /// The height of their type in pixels.
    pub type_size: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Label {
    pub at: [i32; 2],
    pub align: Align,
    pub subject: Labelled,
}

/// What a label on the plot of periods stands for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Labelled {
    Tick(u32),
    CardsAxis,
    ShufflesAxis(Weave),
    DecksThatReverse(Weave),
    DecksThatDoNot,
    LaterReturns,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Sheet {
    pub(super) fn rgba(&mut self) -> &mut [[u8; 4]] {
        self.pixels.as_chunks_mut().0
    }
}
