//! The view's sentences, and the grid of Table 3.

use platform::words::{counted, grouped};
use shuffle_core::mixing::published::{DECKS, TABLE_3};

use super::tables::Tables;
use crate::parts::{Compared, Verdict};

pub const LEDE: &str = "The tables are from Bayer and Diaconis, “Trailing the dovetail shuffle to its lair”, Annals \
    of Applied Probability 2 (1992). Each published figure stands beside the one computed here, and agrees if ours \
    rounds to it.";
pub const TREFETHENS: &str = "Per cent of the information left in 52 cards, from Trefethen and Trefethen, Proceedings \
    of the Royal Society A 456 (2000). The two figures are quoted at second hand.";
pub const GRID: &str =
    "Total variation for seven deck sizes, after 1 to 10 riffles. Ours is in the row beneath the paper’s.";

pub fn title(tables: &Tables) -> String {
    let agreed = tables.all().filter(|it| it.verdict == Verdict::Agrees).count();
    format!("{agreed} of {} exact figures agree", tables.all().count())
}

pub fn grid_headings() -> Vec<String> {
    ["Riffles".into()].into_iter().chain((1..=TABLE_3[0].len()).map(grouped)).collect()
}

/// For each deck, the paper's row above ours.
pub fn grid_rows(table_3: &[Vec<Compared>]) -> Vec<Vec<String>> {
    let ours = |it: &Compared| format!("{} {}", if it.verdict == Verdict::Agrees { "✓" } else { "✗" }, it.ours);
    let pair = |(cards, row): (u32, &Vec<Compared>)| {
        [
            [counted(cards, "card")].into_iter().chain(row.iter().map(|it| it.paper.clone())).collect(),
            ["Ours".into()].into_iter().chain(row.iter().map(ours)).collect(),
        ]
    };
    DECKS.into_iter().zip(table_3).flat_map(pair).collect()
}
