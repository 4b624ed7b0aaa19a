//! Each picture's limits, and its settings where nothing else is asked for. Released links rely on these.

use shuffle_core::{
    Count, Position,
    patterns::{Axes, Colours, Cycle, Direction, Fractal, Layout, PatternError, Recipe, Shape, Start, Variant},
    table::Weave,
};
use shuffle_worker::patterns::{
    FractalPicture, Layouts, Palette, PeriodsPicture, RowsKind, RowsPicture, Source, SquarePicture,
};

pub const SHUFFLES: Count = Count::new("The number of shuffles", 0, 65_535);
pub const LARGEST_DECK: Count = Count::new("The largest deck", 2, Cycle::CARDS.max());

pub fn plain_fractal() -> FractalPicture {
    FractalPicture {
        recipe: Recipe::from_code(0x0077),
        steps: 8,
        start: Start([true, false, false, false]),
        colours: Colours::Two,
        palette: Palette::Brass,
        layouts: Layouts::One(Layout::Shuffled),
        overlay: None,
    }
}

pub const PLAIN_SQUARE: SquarePicture = SquarePicture {
    source: Source::Shape(Shape::Circle),
    side: 242,
    shuffles: 0,
    axes: Axes::Both,
    variant: Variant::Plain,
    tiled: false,
    palette: Palette::Brass,
};

pub const PLAIN_ROWS: RowsPicture = RowsPicture {
    kind: RowsKind::Stacked,
    cards: 288,
    variant: Variant::Plain,
    from: Position::TOP,
    direction: Direction::Forwards,
    once: false,
    steps: 6,
    palette: Palette::Brass,
};

pub const PLAIN_PERIODS: PeriodsPicture =
    PeriodsPicture { picked: 52, largest: 500, faro: Weave::In, every_return: false };

pub fn fractal_steps(layouts: Layouts) -> Count {
    match layouts {
        Layouts::One(_) => Fractal::STEPS,
        Layouts::SideBySide => Count::new("Side by side, the number of steps", 0, Fractal::STEPS.max() - 1),
    }
}

pub fn positions(cards: u32) -> Count {
    Count::new("The starting position", 1, cards)
}

/// A size that is cut in half must be even.
pub fn even(size: u32) -> Result<u32, PatternError> {
    if size.is_multiple_of(2) { Ok(size) } else { Err(PatternError::Odd(size)) }
}
