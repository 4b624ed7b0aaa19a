//! The distances by the number of shelves.

use charts::{Chart, Csv, Series, Stroke, Value};
use platform::words::counted;
use shuffle_core::{
    lab::{ShelfDistances, published},
    mixing::published::Figure,
};

use super::{state::State, words};

/// `distances` begins with one for each of the state's charted machines.
pub fn chart(state: State, distances: &[ShelfDistances]) -> Chart {
    let stops = state.charted();
    let ours = |name: &str, colour, stroke, measure: fn(&ShelfDistances) -> f64| {
        let values = distances.iter().take(stops.len()).map(measure);
        Series::new(name, colour, stroke, values.map(|value| Value::new(value, words::distance(value))))
    };
    let printed = |name: &str, colour, figures: [Figure; 12]| {
        let value = |shelves: &u32| match published::SHELVES.iter().position(|printed| printed == shelves) {
            Some(at) => Value::new(figures[at].value(), figures[at].to_string()),
            None => Value::missing("none"),
        };
        Series::new(name, colour, Stroke::Rings, stops.iter().map(value))
    };
    let mut series = vec![
        ours("Total variation", 0, Stroke::Solid, |it| it.total_variation),
        ours("Separation", 1, Stroke::Dashed, |it| it.separation),
    ];
    if state.cards == published::SHELF_CARDS {
        series.push(printed("Paper’s total variation", 0, published::SHELF_TOTAL_VARIATION));
        series.push(printed("Paper’s separation", 1, published::SHELF_SEPARATION));
    }
    Chart {
        title: format!("{} after one pass", counted(state.cards, "card")),
        file: format!("shelves-{}-cards", state.cards),
        source: "Exact, by the theorems of Diaconis, Fulman and Holmes (arXiv:1107.2961).".into(),
        across: "Shelves".into(),
        up: "Distance from random".into(),
        resting: state.in_one_pass(),
        stops,
        series,
        ..Chart::default()
    }
}

pub fn blank_csv() -> Csv {
    Csv::new("cards,shelves,total_variation,separation")
}

pub fn csv(state: State, distances: &[ShelfDistances]) -> Csv {
    let mut csv = blank_csv();
    for (shelves, row) in state.charted().into_iter().zip(distances) {
        csv.record([state.cards, shelves], [row.total_variation, row.separation]);
    }
    csv
}
