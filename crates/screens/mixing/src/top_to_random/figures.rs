//! The two shuffles as charts, and as files.

use charts::{Chart, Csv, Rule, Scale, Series, Stroke, Value, numbers::fixed, round_step};
use itertools::Itertools;
use platform::words::counted;
use shuffle_core::mixing::{Curve, Distances, Measure, Moved, Riffles};
use shuffle_worker::mixing::Moves;

use crate::words::{RIFFLE_SOURCE, cutoff_rules};

/// The chart and its table take every move up to this many, and then every second, fifth and so on.
const MOST_STOPS: f64 = 500.0;
const UP: &str = "Distance from random";

pub fn of_moves(moves: &Moves, scale: Scale) -> Chart {
    let (cards, last) = (moves.riffles.cards(), moves.after.len() as u32 - 1);
    let step = round_step(f64::from(last) / MOST_STOPS).max(1.0) as usize;
    // The answers are stops too, so that the legend can give the very move that the words name.
    let stops = (0..=last).step_by(step).chain(moves.needed).sorted_unstable().dedup().collect_vec();
    let series = |name, colour, stroke, value: fn(&Moved) -> f64| {
        Series::new(name, colour, stroke, stops.iter().map(|&stop| Value::figure(value(&moves.after[stop as usize]))))
    };
    Chart {
        title: format!("Top to random, {}", counted(cards, "card")),
        file: format!("top-to-random-{cards}-cards"),
        source: "Computed exactly. The bottom-card bound is Aldous and Diaconis’s.".into(),
        across: "Moves".into(),
        up: UP.into(),
        scale,
        series: vec![
            series("Total variation", 0, Stroke::Solid, |moved| moved.total_variation),
            series("Separation", 1, Stroke::Dashed, |moved| moved.separation),
            series("Bottom-card bound", 2, Stroke::Dotted, |moved| moved.bottom_card_bound),
        ],
        stops,
        rules: vec![Rule::upright(moves.cutoff, format!("n ln n = {}", fixed(moves.cutoff, 0)))],
        resting: moves.needed[0],
        ..Chart::default()
    }
}

pub fn csv_of_moves(moves: &Moves) -> Csv {
    let mut csv = Csv::new("cards,moves,total_variation,separation,bottom_card_bound");
    for (count, moved) in (0..).zip(&moves.after) {
        csv.record([moves.riffles.cards(), count], [moved.total_variation, moved.separation, moved.bottom_card_bound]);
    }
    csv
}

pub fn of_riffles(Moves { riffles: curve, .. }: &Moves, scale: Scale) -> Chart {
    let shown = riffles_shown(curve);
    let series = |name, colour, stroke, value: fn(&Distances) -> f64| {
        Series::new(name, colour, stroke, shown.iter().map(value).map(Value::figure))
    };
    Chart {
        title: format!("Riffle, {}", counted(curve.cards(), "card")),
        file: format!("riffle-{}-cards", curve.cards()),
        source: RIFFLE_SOURCE.into(),
        across: "Riffles".into(),
        up: UP.into(),
        stops: (0..shown.len() as u32).collect(),
        scale,
        series: vec![
            series("Total variation", 0, Stroke::Solid, |after| after.total_variation),
            series("Separation", 1, Stroke::Dashed, |after| after.separation),
        ],
        rules: cutoff_rules(&[curve.cutoff()]),
        resting: curve.riffles_needed(Measure::TotalVariation, 0.5).map_or(0, Riffles::count),
        ..Chart::default()
    }
}

pub fn csv_of_riffles(Moves { riffles: curve, .. }: &Moves) -> Csv {
    let mut csv = Csv::new("cards,shuffles,total_variation,separation");
    for (count, after) in (0..).zip(riffles_shown(curve)) {
        csv.record([curve.cards(), count], [after.total_variation, after.separation]);
    }
    csv
}

/// Like the moves, the riffles go on until both distances are under 1%.
fn riffles_shown(curve: &Curve) -> &[Distances] {
    &curve.distances()[..=curve.riffles_needed(Measure::Separation, 0.01).map_or(1, Riffles::count) as usize]
}

#[cfg(test)]
mod tests {
    use shuffle_worker::{Job, mixing::MoveTopCards};

    use super::*;

    #[test]
    fn the_legend_can_rest_on_the_answer_whatever_the_deck() {
        for cards in [2, 52, 99, 100, 251] {
            let moves = MoveTopCards { cards }.run(&mut drop).unwrap();
            let chart = of_moves(&moves, Scale::Linear);
            assert!(chart.resting == moves.needed[0] && chart.stops.contains(&chart.resting), "{cards}");
        }
    }
}
