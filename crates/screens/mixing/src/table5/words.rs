//! The table's sentences and rows.

use charts::numbers::fixed;
use itertools::izip;
use platform::words::{counted, grouped, listed};
use shuffle_core::mixing::{
    Tally,
    published::{Figure, TABLE_5},
};
use shuffle_worker::mixing::{Cells, Table5};

use crate::parts::{Agreement, Compared};

pub const ROWS: [&str; 2] = ["No cut", "With a cut"];
pub const NOTES: [&str; 2] = [
    "Riffles alone.",
    "The cut is binomial and comes last. Where we differ, the paper may have cut or guessed in another way; nothing is tuned to fit it.",
];

pub fn progress(table: Table5, cells: &Cells) -> String {
    let (played, all) = games(table, cells);
    format!("{} of {} games played", grouped(played), grouped(all))
}

pub fn summary(table: Table5, cells: &Cells) -> String {
    let differing =
        |row| compared(cells, row).iter().filter(|it| matches!(it.agreement, Agreement::Differs(_))).count();
    let ((played, all), [no_cut, cut]) = (games(table, cells), [0, 1].map(differing));
    let rows = [(no_cut, "without a cut"), (cut, "with a cut")].into_iter().filter(|&(cells, _)| cells > 0);
    let places = listed(rows.map(|(cells, row)| format!("{} {row}", counted(cells, "cell"))));
    format!(
        "Their Table 5 comes from random games, which are played again below. {} {}.",
        if played < all { "So far ours disagree in" } else { "Of its 20 cells, ours disagree in" },
        if places.is_empty() { "none" } else { &places },
    )
}

pub fn score(tally: Tally) -> String {
    match tally.games() {
        0 => "…".into(),
        _ => format!("{} ± {}", fixed(tally.mean(), 3), fixed(tally.margin(), 3)),
    }
}

pub fn compared(cells: &Cells, row: usize) -> Vec<Compared> {
    let compare = |(riffles, tally, figure): (u32, Tally, Figure)| {
        let agreement = match tally.games() {
            0 => Agreement::Waiting,
            _ if figure.agrees_with_games(tally) => Agreement::Agrees,
            _ => Agreement::Differs(fixed(tally.mean() - figure.value(), 2)),
        };
        Compared { name: grouped(riffles), paper: figure.to_string(), ours: score(tally), agreement }
    };
    izip!(1.., cells[row], TABLE_5[row]).map(compare).collect()
}

/// How many have been played, and how many there are in all.
fn games(table: Table5, cells: &Cells) -> (u64, u64) {
    let cells = cells.as_flattened();
    (cells.iter().map(|tally| tally.games()).sum(), cells.len() as u64 * u64::from(table.games))
}
