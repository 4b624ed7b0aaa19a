//! The screen's sentences, and the names of its choices.

use itertools::Itertools;
use platform::words::{Choices, counted, grouped};
use shuffle_core::{
    patterns::{Axes, Colours, Cycle, Direction, Layout, Overlay, Row, Shape, Transformation, Variant},
    table::Weave,
};
use shuffle_worker::patterns::{
    Facts, FractalPicture, Labelled, Layouts, Palette, PeriodsPicture, Picture, RowsKind, RowsPicture, Source,
    SquarePicture,
};

use super::state::{Speed, View};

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
pub const SPEEDS: Choices<Speed> = Choices(&[
    (Speed::Gentle, "gentle", "Gentle"),
    (Speed::Fast, "fast", "Fast: may flash"),
    (Speed::Fastest, "fastest", "Fastest: may flash"),
]);

/// The places of a recipe and of a start, in reading order.
pub const CORNERS: [&str; 4] = ["Top left", "Top right", "Bottom left", "Bottom right"];
pub const PHOTO_IS_GONE: &str = "Your own picture is never saved or put in a link, so a shape stands in for it.";
pub const NO_PHOTO: &str = "Your own picture is never put in a link or saved. Press “Open a picture” to choose one.";

pub fn lede(picture: Picture) -> &'static str {
    match picture {
        Picture::Fractal(FractalPicture { layouts: Layouts::One(Layout::Blocks), .. }) => {
            "At each step, four turned or flipped copies of the picture are laid in a square."
        }
        Picture::Fractal(_) => "At each step, four turned or flipped copies of the picture are shuffled into one.",
        Picture::Square(SquarePicture { axes: Axes::Columns, .. }) => {
            "Shuffle a picture’s columns like cards: it scatters, then comes back."
        }
        Picture::Square(_) => "Shuffle a picture’s rows and columns like cards: it scatters, then comes back.",
        Picture::Rows(rows) => match rows.kind {
            RowsKind::Stacked => "Each row is the deck, half dark and half light, after one more in-shuffle.",
            RowsKind::Path => "Each row marks where one card is after one more in-shuffle.",
            RowsKind::Paths => "Each row is a size of deck, and marks every place that its top card visits.",
            RowsKind::ThueMorse => "Add the row’s opposite to its end and shuffle: the Thue–Morse sequence grows.",
        },
        Picture::Periods(_) => "Each point is a size of deck, and how many perfect shuffles bring it back. Pick one.",
    }
}

pub fn keys(view: View) -> &'static str {
    if view == View::Periods {
        "Pick a point, or move between decks with the left and right arrow keys. The periods are OEIS A002326."
    } else {
        "Zoom with the wheel, a pinch, or the + and − keys. Drag or use the arrow keys to move, and press 0 to see it all."
    }
}

/// What a transformation does in the present colours.
pub fn transformation(entry: Transformation, colours: Colours) -> String {
    let colouring = match (colours, entry.inverts()) {
        (Colours::Two, true) => " and inverted",
        (Colours::Three, true) => " and recoloured",
        (Colours::Grey, false) => " and lightened",
        _ => "",
    };
    format!("{}, {}{colouring}", entry.number(), entry.symmetry())
}

pub fn dark_letters(colours: Colours) -> &'static str {
    match colours {
        Colours::Two => "A dark F also inverts its copy.",
        Colours::Three => "A dark F also moves its copy on a colour.",
        Colours::Grey => "A light F lightens its copy; a dark F does not.",
    }
}

pub fn plot_label(subject: Labelled) -> String {
    match subject {
        Labelled::Tick(number) => grouped(number),
        Labelled::CardsAxis => "Cards in the deck".into(),
        Labelled::ShufflesAxis(faro) => format!("{}-shuffles to restore the deck", FAROS.label(faro)),
        Labelled::DecksThatReverse(Weave::In) => "Reverses halfway".into(),
        Labelled::DecksThatReverse(Weave::Out) => "Inner cards reverse".into(),
        Labelled::DecksThatDoNot => "Never reverses".into(),
        Labelled::LaterReturns => "Later returns".into(),
    }
}

/// The sentences under a picture.
pub fn caption(picture: Picture, facts: Facts) -> String {
    let sentences = match picture {
        Picture::Fractal(fractal) => fractal_caption(fractal, facts),
        Picture::Square(square) => square_caption(square, facts),
        Picture::Rows(rows) => match rows.kind {
            RowsKind::Stacked => stacked_caption(rows, facts),
            RowsKind::Path => vec![path_caption(rows, facts)],
            RowsKind::Paths => vec![Some(paths_caption(rows))],
            RowsKind::ThueMorse => vec![thue_morse_caption(rows)],
        },
        Picture::Periods(periods) => vec![periods_caption(periods)],
    };
    sentences.into_iter().flatten().join(" ")
}

fn fractal_caption(fractal: FractalPicture, facts: Facts) -> Vec<Option<String>> {
    let side = grouped(facts.size[1]);
    vec![
        Some(format!("{side} × {side} cells after {}.", counted(fractal.steps, "step"))),
        (fractal.layouts == Layouts::SideBySide)
            .then(|| "The left is made with the shuffle, and the right without.".into()),
        facts
            .levels
            .map(|levels| format!("Its {} of grey take the palette from dark to light.", counted(levels, "level"))),
    ]
}

fn square_caption(square: SquarePicture, facts: Facts) -> Vec<Option<String>> {
    let side = grouped(square.side);
    vec![
        Some(format!("{side} × {side} cells after {}.", counted(square.shuffles, "shuffle"))),
        facts.period.map(|period| format!("Every cell is back after {}.", grouped(period))),
        facts.unchanged.then(|| "The picture is as it began.".into()),
        square.tiled.then(|| "Nine copies show how shapes wrap round the edges, as on a torus.".into()),
    ]
}

fn stacked_caption(rows: RowsPicture, facts: Facts) -> Vec<Option<String>> {
    let variant = match rows.variant {
        Variant::Plain => "",
        Variant::Reverse => "With the second half reversed before each shuffle, ",
        Variant::Invert => "With the second half inverted before each shuffle, ",
    };
    let cards = counted(rows.cards, "card");
    vec![
        facts.period.map(|period| format!("{variant}{cards} come back after {}.", counted(period, "shuffle"))),
        Some(format!("The picture shows the start and {}.", counted(facts.size[1].saturating_sub(1), "shuffle"))),
        (rows.cards % 2 == 1).then(|| "The last card stays where it is.".into()),
    ]
}

fn path_caption(rows: RowsPicture, facts: Facts) -> Option<String> {
    const LISTED: u32 = 12;
    let (path, period) = (Row::new(rows.cards).ok()?.path(rows.from, rows.direction), facts.period?);
    let places = path.skip(1).take(period.min(LISTED) as usize).map(|place| grouped(place.number())).join(", ");
    let link = if period > LISTED { " and so on, and is" } else { ":" };
    let from = grouped(rows.from.number());
    Some(format!("The card goes from position {from} to {places}{link} back after {}.", counted(period, "shuffle")))
}

fn paths_caption(rows: RowsPicture) -> String {
    let largest = grouped(rows.cards / 2 * 2);
    format!("Decks of 2 cards at the top to {largest} at the bottom. In a solid row, the top card goes everywhere.")
}

fn thue_morse_caption(rows: RowsPicture) -> Option<String> {
    const LISTED: usize = 32;
    let last = Row::thue_morse().nth(rows.steps as usize)?;
    let (cells, end) = (last.iter().take(LISTED).join(""), if last.len() > LISTED { "…" } else { "." });
    Some(format!(
        "Each band is one step, stretched to the same width. The last has {}: {cells}{end}",
        counted(last.len(), "cell")
    ))
}

fn periods_caption(PeriodsPicture { picked, faro, .. }: PeriodsPicture) -> Option<String> {
    let cycle = Cycle::of(picked, faro).ok()?;
    let reversal = match (faro, cycle.reversal.map(grouped)) {
        (_, None) => ", and are never reversed".into(),
        (Weave::In, Some(after)) => format!(", and are reversed after {after}"),
        (Weave::Out, Some(after)) => format!(". All but the top and bottom are reversed after {after}"),
    };
    let shuffles = counted(cycle.period, &format!("{}-shuffle", FAROS.name(faro)));
    Some(format!("{} come back after {shuffles}{reversal}.", counted(picked, "card")))
}
