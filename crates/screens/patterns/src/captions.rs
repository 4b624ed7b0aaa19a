//! The words above, on and under a picture.

use itertools::Itertools;
use platform::words::{counted, grouped};
use shuffle_core::{
    patterns::{Axes, Cycle, Layout, Row, Variant},
    table::Weave,
};
use shuffle_worker::patterns::{
    Facts, FractalPicture, Labelled, Layouts, PeriodsPicture, Picture, RowsKind, RowsPicture, SquarePicture,
};

use super::choices::FAROS;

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
