//! The charts of the later steps.

use charts::{Callout, Chart, Rule, Series, Stroke, Value};
use platform::words::counted;
use shuffle_core::mixing::{Measure, Riffles};

use super::{
    scene::{GROUPED, HALF, SIZES, Scene, alike, curve, needed},
    settings::Step,
    words::{percent, title},
};
use crate::{settings::USUAL_CARDS, words::GROUPINGS};

/// A histogram leaves out a tail whose chances are under this.
const UNSEEN: f64 = 1e-4;
const RIFFLES_SHOWN: u32 = 14;

/// There is none for a step that shows cards.
pub fn chart(scene: Scene) -> Option<Chart> {
    let chart = match scene.step {
        Step::Riffle | Step::Sequences | Step::Doubling => return None,
        Step::Histogram | Step::Bet => histogram(scene),
        Step::Cutoff => sizes(&[USUAL_CARDS]),
        Step::Decks if scene.by_kinds => kinds(),
        Step::Decks => sizes(&SIZES),
    };
    Some(Chart { title: title(scene.step), per_cent: true, ..chart })
}

fn series(name: String, colour: usize, stroke: Stroke, shares: &[f64]) -> Series {
    Series::new(name, colour, stroke, shares.iter().map(|&share| Value::new(share, percent(share))))
}

fn histogram(scene: Scene) -> Chart {
    let (riffled, is_bet, most) = (scene.riffled(), scene.step == Step::Bet, scene.wager().most);
    // While the bars move, the axis stays still.
    let first = riffled.law.iter().position(|&chance| chance > UNSEEN).filter(|_| is_bet).unwrap_or(0);
    let last = riffled.law_if_random.iter().rposition(|&chance| chance > UNSEEN).unwrap_or(first);
    let (law, if_random) = (&riffled.law[first..=last], &riffled.law_if_random[first..=last]);
    let stroke = if is_bet { Stroke::Solid } else { Stroke::Bars };
    let mut chart = Chart {
        across: "Rising sequences".into(),
        up: "Chance".into(),
        stops: (first as u32 + 1..=last as u32 + 1).collect(),
        series: vec![
            series(format!("After {}", counted(scene.riffles, "riffle")), 1, stroke, law),
            series("A random deck".into(), 0, Stroke::Solid, if_random),
        ],
        resting: most,
        ..Chart::default()
    };
    if is_bet {
        let gap = law.iter().zip(if_random).map(|(&ours, &fair)| match ours - fair {
            gap @ 0.0.. => Value::new(ours, percent(gap)),
            _ => Value::missing("none"),
        });
        chart.series.push(Series::new("The gap", 4, Stroke::Bars, gap).standing_on(if_random.iter().copied()));
        chart.rules.push(Rule::upright(f64::from(most) + 0.5, format!("← Bet on {most} or fewer")));
    }
    chart
}

fn sizes(sizes: &[u32]) -> Chart {
    let line = |&cards: &u32| {
        let curve = curve(cards);
        let edges = curve.distances().iter().map(|it| it.total_variation).collect();
        (counted(cards, "card"), edges, needed(&curve, Measure::TotalVariation))
    };
    by_riffles("Best edge", sizes.iter().map(line).collect())
}

fn kinds() -> Chart {
    let curve = curve(USUAL_CARDS);
    let separations = curve.distances().iter().map(|it| it.separation).collect();
    let mut lines = vec![("Every card".into(), separations, needed(&curve, Measure::Separation))];
    lines.extend(GROUPED.map(|grouping| {
        let alike = alike(grouping);
        let needed = alike.riffles_needed(HALF).map_or(0, Riffles::count);
        (GROUPINGS.label(grouping).into(), alike.separations().to_vec(), needed)
    }));
    by_riffles("Separation", lines)
}

/// Each line is a name, its values after 0, 1, 2 … riffles, and the riffles that it needs.
fn by_riffles(up: &str, lines: Vec<(String, Vec<f64>, u32)>) -> Chart {
    let mut chart = Chart {
        across: "Riffles".into(),
        up: up.into(),
        stops: (1..=RIFFLES_SHOWN).collect(),
        rules: vec![Rule::level(HALF, "A half")],
        resting: lines[0].2,
        ..Chart::default()
    };
    for (colour, (name, values, stop)) in lines.into_iter().enumerate() {
        chart.series.push(series(name, colour, Stroke::Solid, &values[1..=RIFFLES_SHOWN as usize]));
        chart.callouts.push(Callout { stop, value: Value::new(values[stop as usize], stop.to_string()) });
    }
    chart
}
