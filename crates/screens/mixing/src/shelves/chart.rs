//! The distances by the number of shelves.

use charts::{Chart, Csv, Series, Stroke, Value, numbers::figure};
use platform::words::counted;
use shuffle_core::{
    lab::{ShelfDistances, published},
    mixing::published::Figure,
};
use shuffle_worker::lab::{Machine, Shelved};

use crate::parts::printed;

/// Smaller distances have too few true digits to print.
pub const LEAST_PRINTED: f64 = 1e-9;

pub fn distance(value: f64) -> String {
    if value < LEAST_PRINTED { "below 10⁻⁹".into() } else { figure(value.log10()) }
}

pub fn chart(machine: Machine, shelved: &Shelved) -> Chart {
    let (stops, distances): (Vec<_>, Vec<_>) = shelved.by_shelves.iter().copied().unzip();
    let ours = |name: &str, colour, stroke, measure: fn(&ShelfDistances) -> f64| {
        Series::new(name, colour, stroke, distances.iter().map(measure).map(|value| Value::new(value, distance(value))))
    };
    let papers = |name: &str, colour, figures: [Figure; 12]| {
        let places = stops.iter().map(|stop| published::SHELVES.iter().position(|shelves| shelves == stop));
        let values = places.map(|at| at.map_or(Value::missing("none"), |at| printed(figures[at])));
        Series::new(name, colour, Stroke::Rings, values)
    };
    let mut series = vec![
        ours("Total variation", 0, Stroke::Solid, |it| it.total_variation),
        ours("Separation", 1, Stroke::Dashed, |it| it.separation),
    ];
    if machine.cards == published::SHELF_CARDS {
        series.push(papers("Paper’s total variation", 0, published::SHELF_TOTAL_VARIATION));
        series.push(papers("Paper’s separation", 1, published::SHELF_SEPARATION));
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

pub fn csv(machine: Machine, shelved: &Shelved) -> Csv {
    let mut csv = Csv::new("cards,shelves,total_variation,separation");
    for &(shelves, row) in &shelved.by_shelves {
        csv.record([machine.cards, shelves], [row.total_variation, row.separation]);
    }
    csv
}
