//! The distances by the number of shelves.

use charts::{Chart, Csv, Series, Stroke, Value};
use platform::words::counted;
use shuffle_core::{
    lab::{ShelfDistances, published},
    mixing::published::Figure,
};

use super::machine::{Machine, distance};

/// `distances` begins with one for each of the machines that are charted.
pub fn chart(machine: Machine, distances: &[ShelfDistances]) -> Chart {
    let stops = machine.charted();
    let ours = |name: &str, colour, stroke, measure: fn(&ShelfDistances) -> f64| {
        let values = distances.iter().take(stops.len()).map(measure);
        Series::new(name, colour, stroke, values.map(|value| Value::new(value, distance(value))))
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
    if machine.cards == published::SHELF_CARDS {
        series.push(printed("Paper’s total variation", 0, published::SHELF_TOTAL_VARIATION));
        series.push(printed("Paper’s separation", 1, published::SHELF_SEPARATION));
    }
    Chart {
        title: format!("{} after one pass", counted(machine.cards, "card")),
        file: format!("shelves-{}-cards", machine.cards),
        source: "Exact, by the theorems of Diaconis, Fulman and Holmes (arXiv:1107.2961).".into(),
        across: "Shelves".into(),
        up: "Distance from random".into(),
        resting: machine.in_one_pass(),
        stops,
        series,
        ..Chart::default()
    }
}

pub fn csv(machine: Machine, distances: &[ShelfDistances]) -> Csv {
    let mut csv = Csv::new("cards,shelves,total_variation,separation");
    for (shelves, row) in machine.charted().into_iter().zip(distances) {
        csv.record([machine.cards, shelves], [row.total_variation, row.separation]);
    }
    csv
}
