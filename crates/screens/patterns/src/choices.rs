//! The names of the screen's choices, in links and on controls.

use platform::words::Choices;
use shuffle_core::{
    patterns::{Axes, Colours, Direction, Layout, Overlay, Shape, Variant},
    table::Weave,
};
use shuffle_worker::patterns::{Layouts, Palette, RowsKind, Source};

use super::settings::View;

pub const VIEWS: Choices<View> = Choices(&[
    (View::Fractal, "fractal", "Fractals"),
    (View::Squares, "squares", "Squares"),
    (View::Rows, "rows", "Rows"),
    (View::Periods, "periods", "Periods"),
]);
pub const PALETTES: Choices<Palette> = Choices(&[
    (Palette::Brass, "brass", "Brass"),
    (Palette::Ember, "ember", "Ember"),
    (Palette::Lagoon, "lagoon", "Lagoon"),
    (Palette::Orchid, "orchid", "Orchid"),
    (Palette::Moss, "moss", "Moss"),
    (Palette::Ink, "ink", "Black and white"),
]);
pub const LAYOUTS: Choices<Layouts> = Choices(&[
    (Layouts::One(Layout::Shuffled), "shuffled", "With"),
    (Layouts::One(Layout::Blocks), "blocks", "Without"),
    (Layouts::SideBySide, "both", "Side by side"),
]);
pub const COLOURS: Choices<Colours> = Choices(&[
    (Colours::Two, "two", "Two"),
    (Colours::Three, "three", "Three"),
    (Colours::Grey, "grey", "Grey levels"),
]);
pub const OVERLAYS: Choices<Option<Overlay>> = Choices(&[
    (None, "none", "None"),
    (Some(Overlay::Turned), "turned", "Turned"),
    (Some(Overlay::Mirrored), "mirrored", "Mirrored"),
]);
pub const SOURCES: Choices<Source> = Choices(&[
    (Source::Shape(Shape::Circle), "circle", "Circle"),
    (Source::Shape(Shape::Square), "square", "Square"),
    (Source::Shape(Shape::Triangle), "triangle", "Triangle"),
    (Source::Shape(Shape::Diagonal), "diagonal", "Diagonal"),
    (Source::Shape(Shape::Cross), "cross", "Both diagonals"),
    (Source::Shape(Shape::ShiftedCross), "shifted", "Shifted cross"),
    (Source::Shape(Shape::Quadrants), "quadrants", "Quadrants"),
    (Source::Shape(Shape::Blank), "blank", "Blank"),
    (Source::Photo, "own", "Your picture"),
]);
pub const AXES: Choices<Axes> =
    Choices(&[(Axes::Both, "both", "Rows and columns"), (Axes::Columns, "columns", "Columns")]);
pub const VARIANTS: Choices<Variant> = Choices(&[
    (Variant::Plain, "plain", "As it is"),
    (Variant::Reverse, "reverse", "Reversed"),
    (Variant::Invert, "invert", "Inverted"),
]);
pub const ROWS_KINDS: Choices<RowsKind> = Choices(&[
    (RowsKind::Stacked, "stacked", "Stacked rows"),
    (RowsKind::Path, "path", "One card’s path"),
    (RowsKind::Paths, "paths", "Paths of all sizes"),
    (RowsKind::ThueMorse, "thue-morse", "Thue–Morse"),
]);
pub const DIRECTIONS: Choices<Direction> =
    Choices(&[(Direction::Forwards, "forwards", "Forwards"), (Direction::Backwards, "backwards", "Backwards")]);
pub const FAROS: Choices<Weave> = Choices(&[(Weave::In, "in", "In"), (Weave::Out, "out", "Out")]);
