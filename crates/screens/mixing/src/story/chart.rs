//! The charts of the later steps.

use charts::{Callout, Chart, Rule, Series, Stroke, Value, numbers::fixed};
use platform::words::counted;
use shuffle_core::mixing::{Alike, Curve, Grouping, Measure, RiffleModel, Riffles, Wager};

use super::settings::{Settings, Step};
use crate::{settings::USUAL_CARDS, words::GROUPINGS};

/// The customary line, under which a deck is called mixed.
const HALF: f64 = 0.5;
/// A histogram leaves out a tail whose chances are under this.
const UNSEEN: f64 = 1e-4;
const RIFFLES_SHOWN: u32 = 14;

pub fn percent(share: f64) -> String {
    fixed(100.0 * share, 1) + "%"
}

fn series(name: String, colour: usize, stroke: Stroke, shares: &[f64]) -> Series {
    Series::new(name, colour, stroke, shares.iter().map(|&share| Value::new(share, percent(share))))
}

pub fn histogram(settings: Settings, Wager { most, .. }: Wager) -> Chart {
    let (riffled, is_bet) = (settings.deck_after(settings.riffles()), settings.step() == Step::Bet);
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
            series(format!("After {}", counted(settings.riffles(), "riffle")), 1, stroke, law),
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

/// A deck's distance from random.
pub struct Line {
    pub name: String,
    /// After 0, 1, 2 … riffles.
    pub values: Vec<f64>,
    /// The fewest riffles that bring it under [`HALF`].
    pub needed: u32,
}

impl Line {
    pub fn of_size(cards: u32) -> Self {
        let curve = curve(cards);
        let values = curve.distances().iter().map(|it| it.total_variation).collect();
        Self::new(&counted(cards, "card"), values, curve.riffles_needed(Measure::TotalVariation, HALF))
    }

    pub fn of_every_card() -> Self {
        let curve = curve(USUAL_CARDS);
        let values = curve.distances().iter().map(|it| it.separation).collect();
        Self::new("Every card", values, curve.riffles_needed(Measure::Separation, HALF))
    }

    pub fn of_kinds(grouping: Grouping) -> Self {
        let alike = Alike::of(grouping.kinds(USUAL_CARDS));
        Self::new(GROUPINGS.label(grouping), alike.separations().to_vec(), alike.riffles_needed(HALF))
    }

    fn new(name: &str, values: Vec<f64>, needed: Option<Riffles>) -> Self {
        Self { name: name.into(), values, needed: needed.map_or(0, Riffles::count) }
    }
}

fn curve(cards: u32) -> Curve {
    Curve::of(&RiffleModel::new(cards).expect("the story's decks are within the limits"))
}

pub fn by_riffles(up: &str, lines: &[Line]) -> Chart {
    let mut chart = Chart {
        across: "Riffles".into(),
        up: up.into(),
        stops: (1..=RIFFLES_SHOWN).collect(),
        rules: vec![Rule::level(HALF, "A half")],
        resting: lines[0].needed,
        ..Chart::default()
    };
    for (colour, Line { name, values, needed }) in lines.iter().enumerate() {
        chart.series.push(series(name.clone(), colour, Stroke::Solid, &values[1..=RIFFLES_SHOWN as usize]));
        chart.callouts.push(Callout { stop: *needed, value: Value::new(values[*needed as usize], needed.to_string()) });
    }
    chart
}
