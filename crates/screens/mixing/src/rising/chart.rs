//! The law of the number of rising sequences, as a chart and as a file.

use charts::{Chart, Csv, Rule, Series, Stroke, Value};
use itertools::izip;
use platform::words::counted;
use shuffle_worker::mixing::{RiffleDeck, Riffled};

use crate::words::RIFFLE_SOURCE;

pub fn chart(RiffleDeck { cards, riffles, .. }: RiffleDeck, riffled: &Riffled) -> Chart {
    let rising = riffled.order.rising_sequences() as u32;
    let series = |name: String, colour, stroke, law: &[f64]| {
        Series::new(name, colour, stroke, law.iter().copied().map(Value::figure))
    };
    Chart {
        title: format!("Rising sequences in {}", counted(cards, "card")),
        file: format!("rising-sequences-{cards}-cards"),
        source: RIFFLE_SOURCE.into(),
        across: "Rising sequences".into(),
        up: "Chance".into(),
        stops: (1..=cards).collect(),
        series: vec![
            series(format!("After {}", counted(riffles, "riffle")), 1, Stroke::Bars, &riffled.law),
            series("A random deck".into(), 0, Stroke::Solid, &riffled.law_if_random).marked_above(1e-3),
        ],
        rules: vec![Rule::upright(rising.into(), "This deck")],
        resting: rising,
        ..Chart::default()
    }
}

pub fn csv(RiffleDeck { cards, riffles, .. }: RiffleDeck, riffled: &Riffled) -> Csv {
    let mut csv = Csv::new("cards,shuffles,rising_sequences,chance,chance_if_random");
    for (rising, &chance, &if_random) in izip!(1.., &riffled.law, &riffled.law_if_random) {
        csv.record([cards, riffles, rising], [chance, if_random]);
    }
    csv
}
