//! The view's sentences.

use charts::numbers::figure;
use platform::words::{counted, counted_as};
use shuffle_core::lab::ShelfDistances;

use super::{super::lab::share, state::State};

/// Smaller distances have too few true digits to print.
const LEAST_PRINTED: f64 = 1e-9;

pub fn title(state: State, distances: ShelfDistances) -> String {
    let edge = match distances.total_variation {
        ..LEAST_PRINTED => "next to no edge".into(),
        0.9995.. => "an edge of over 99.9%".into(),
        edge => format!("an edge of {}", share(edge)),
    };
    format!("{} through {}: {edge}", counted_as(state.passes, "pass", "passes"), shelves(state.shelves))
}

pub fn lede(state: State, distances: ShelfDistances) -> String {
    let passes = match state.passes {
        1 => format!("A second pass would equal one through {}.", shelves(State { passes: 2, ..state }.in_one_pass())),
        _ => format!("These passes equal one through {}.", shelves(state.in_one_pass())),
    };
    format!(
        "For {}, total variation, the edge of the best bet, is {}, and separation is {}. {passes}",
        counted(state.cards, "card"),
        distance(distances.total_variation),
        distance(distances.separation),
    )
}

pub fn distance(value: f64) -> String {
    if value < LEAST_PRINTED { "below 10⁻⁹".into() } else { figure(value.log10()) }
}

fn shelves(count: u32) -> String {
    counted_as(count, "shelf", "shelves")
}
