//! What describes a picture.

use serde::{Deserialize, Serialize};
use shuffle_core::{
    Position,
    patterns::{Axes, Colours, Direction, Fractal, Layout, Overlay, Recipe, Shape, Start, Variant},
    table::Weave,
};

use super::palette::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    Fractal(FractalPicture),
    Square(SquarePicture),
    Rows(RowsPicture),
    Periods(PeriodsPicture),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FractalPicture {
    pub recipe: Recipe,
    pub steps: u32,
    pub start: Start,
    pub colours: Colours,
    pub palette: Palette,
    pub layouts: Layouts,
    pub overlay: Option<Overlay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layouts {
    One(Layout),
    SideBySide,
}

impl FractalPicture {
    /// The fractal, or of two side by side the shuffled one.
    pub(super) fn fractal(self) -> Fractal {
        let Self { recipe, start, colours, overlay, .. } = self;
        let layout = match self.layouts {
            Layouts::One(layout) => layout,
            Layouts::SideBySide => Layout::Shuffled,
        };
        Fractal { recipe, start, layout, colours, overlay }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquarePicture {
    pub source: Source,
    pub side: u32,
    pub shuffles: u32,
    pub axes: Axes,
    pub variant: Variant,
    pub tiled: bool,
    pub palette: Palette,
}

/// What a square starts from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Shape(Shape),
    /// The user's own picture, whose pixels go with the job.
    Photo,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowsPicture {
    pub kind: RowsKind,
    pub cards: u32,
    pub variant: Variant,
    /// Where a path starts.
    pub from: Position,
    pub direction: Direction,
    /// Whether the rows stop at the first return.
    pub once: bool,
    /// How far the Thue–Morse sequence has grown.
    pub steps: u32,
    pub palette: Palette,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RowsKind {
    Stacked,
    Path,
    Paths,
    ThueMorse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PeriodsPicture {
    /// The size of the deck that is picked.
    pub picked: u32,
    /// The largest deck that is plotted.
    pub largest: u32,
    pub faro: Weave,
    pub every_return: bool,
}

/// All that a picture is made from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub picture: Picture,
    /// The red, green, blue and opacity of the user's own picture, at the square's size, if that is its source.
    #[serde(with = "serde_bytes")]
    pub photo: Vec<u8>,
}
