//! The scores beside the paper's, as a chart and as a file.

use charts::{Chart, Csv, Rule, Series, Stroke, Value, numbers::fixed};
use itertools::izip;
use shuffle_core::mixing::{Game, Tally, published::TABLE_5};
use shuffle_worker::mixing::Cells;

use super::words::{self, ROWS};

pub fn chart(seed: u32, cells: &Cells) -> Chart {
    let ours = |tally: Tally| match tally.games() {
        0 => Value::missing(words::score(tally)),
        _ => Value::new(tally.mean(), words::score(tally)),
    };
    let series = [Stroke::Solid, Stroke::Dashed].into_iter().enumerate().flat_map(|(row, stroke)| {
        let printed = TABLE_5[row].map(|figure| Value::new(figure.value(), figure.to_string()));
        [
            Series::new(format!("{}, ours", ROWS[row]), row, stroke, cells[row].map(ours)),
            Series::new(format!("{}, paper", ROWS[row]), row, Stroke::Rings, printed),
        ]
    });
    Chart {
        title: "Cards guessed rightly by McGrath’s strategy".into(),
        file: "table-5".into(),
        source: format!("The paper is Bayer and Diaconis (1992), Table 5. Ours are random games from seed {seed}."),
        across: "Riffles".into(),
        up: "Mean score, of 52".into(),
        stops: (1..=cells[0].len() as u32).collect(),
        series: series.collect(),
        rules: vec![Rule::level(Game::random_score(), format!("A random deck: {}", fixed(Game::random_score(), 2)))],
        resting: 1,
        ..Chart::default()
    }
}

/// A cell that has not been played has no line.
pub fn csv(seed: u32, cells: &Cells) -> Csv {
    let mut csv = Csv::new("seed,cut,shuffles,games,mean,margin_95,published");
    for (cut, tallies, figures) in izip!(0.., cells, TABLE_5) {
        for (riffles, tally, figure) in izip!(1.., tallies, figures).filter(|(_, tally, _)| tally.games() > 0) {
            csv.record([seed.into(), cut, riffles, tally.games()], [tally.mean(), tally.margin(), figure.value()]);
        }
    }
    csv
}
