//! The lands in a hand, beside a random deck's.

use charts::{Chart, Csv, Series, Stroke, Value, numbers::per_cent};
use shuffle_worker::lab::{DrawHands, Drawn};

use super::{shuffle, start};

pub fn chart(job: &DrawHands, drawn: &Drawn) -> Chart {
    let bars = |name: &str, colour, law: Vec<f64>| {
        Series::new(name, colour, Stroke::Bars, law.into_iter().map(|share| Value::new(share, per_cent(share))))
    };
    Chart {
        title: format!("Lands in a hand of {}", job.clump.hand()),
        file: format!("clump-{}-of-{}-seed-{}", job.clump.lands(), job.clump.cards(), job.seed),
        source: format!("{}. Simulated after {}, from seed {}.", start(job), shuffle(&job.routine), job.seed),
        across: "Lands".into(),
        up: "Share of hands".into(),
        stops: (0..=job.clump.hand()).collect(),
        per_cent: true,
        series: vec![
            bars("After shuffling", 1, drawn.hands.law()),
            bars("A random deck", 2, job.clump.law_if_random()),
        ],
        resting: drawn.hands.mean().round() as u32,
        ..Chart::default()
    }
}

pub fn csv(shown: Option<(DrawHands, Drawn)>) -> Csv {
    let mut csv = Csv::new("lands,share,chance_if_random");
    let laws = shown.into_iter().flat_map(|(job, drawn)| drawn.hands.law().into_iter().zip(job.clump.law_if_random()));
    laws.enumerate().for_each(|(lands, (share, fair))| csv.record([lands], [share, fair]));
    csv
}
