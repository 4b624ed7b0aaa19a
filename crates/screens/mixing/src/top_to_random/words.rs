//! The view's sentences, and the rows of its table.

use charts::numbers::fixed;
use platform::words::{counted, grouped};
use shuffle_core::mixing::{Measure, Riffles};
use shuffle_worker::mixing::Moves;

use crate::words::{riffles, unbroken};

pub const TABLE: &str = "Shuffles needed";
pub const HEADINGS: [&str; 3] = ["Measure", "Top to random", "Riffle"];
pub const BOUND: &str = "Cards that go in under the original bottom card lie there in random order. So once that card \
    has risen to the top and been put back, the whole deck is random. The chance that this has not yet happened bounds \
    both distances: that is Aldous and Diaconis’s argument. Separation is exactly the same chance for the card that \
    began second from the bottom.";

pub fn title(moves: &Moves) -> String {
    let (cards, needed) = (moves.riffles.cards(), moves.riffles.riffles_needed(Measure::TotalVariation, 0.5));
    format!("{}: {}, or {}", counted(cards, "card"), counted(moves.needed[0], "move"), riffles(needed))
}

pub fn lede() -> String {
    format!(
        "For comparison, a much slower shuffle: take the top card and put it back anywhere. \
         It has a cutoff too, but near {} moves rather than {} riffles.",
        unbroken("n ln n"),
        unbroken("1.5 log₂ n"),
    )
}

pub fn rows(moves: &Moves) -> Vec<Vec<String>> {
    let [variation, separation, bound] = moves.needed.map(grouped);
    let riffles = |measure| grouped(moves.riffles.riffles_needed(measure, 0.5).map_or(0, Riffles::count));
    vec![
        vec!["Total variation under ½".into(), variation, riffles(Measure::TotalVariation)],
        vec!["Separation under ½".into(), separation, riffles(Measure::Separation)],
        vec!["Bottom-card bound under ½".into(), bound, "–".into()],
        vec![unbroken("n ln n, or 1.5 log₂ n"), fixed(moves.cutoff, 2), fixed(moves.riffles.cutoff(), 2)],
    ]
}
