//! The scores beside the paper's: as a table, as a chart and as a file.

use charts::{Chart, Csv, Rule, Series, Stroke, Value, numbers::fixed};
use itertools::izip;
use shuffle_core::mixing::{
    Game, Tally,
    published::{Figure, TABLE_5},
};
use shuffle_worker::mixing::Cells;

use crate::parts::{Compared, printed};

pub const ROWS: [&str; 2] = ["No cut", "With a cut"];

/// None until some games have been played.
fn score(tally: Tally) -> Option<String> {
    (tally.games() > 0).then(|| format!("{} ± {}", fixed(tally.mean(), 3), fixed(tally.margin(), 3)))
}

pub fn compared(cells: &Cells, row: usize) -> Vec<Compared> {
    let compare = |(riffles, tally, figure): (u32, Tally, Figure)| Compared {
        name: riffles.to_string(),
        paper: figure.to_string(),
        ours: score(tally).unwrap_or("…".into()),
        agrees: (tally.games() > 0).then(|| figure.agrees_with_games(tally)),
        difference: fixed(tally.mean() - figure.value(), 2),
    };
    izip!(1.., cells[row], TABLE_5[row]).map(compare).collect()
}

pub fn chart(seed: u32, cells: &Cells) -> Chart {
    let ours = |tally: Tally| score(tally).map_or(Value::missing("…"), |score| Value::new(tally.mean(), score));
    let series = [Stroke::Solid, Stroke::Dashed].into_iter().enumerate().flat_map(|(row, stroke)| {
        [
            Series::new(format!("{}, ours", ROWS[row]), row, stroke, cells[row].map(ours)),
            Series::new(format!("{}, paper", ROWS[row]), row, Stroke::Rings, TABLE_5[row].map(printed)),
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
