//! The view's sentences, and the rows of its table.

use charts::numbers::{brief, per_cent};
use itertools::Itertools;
use platform::words::{counted, grouped};
use shuffle_core::mixing::{Meaning, Riffles, Unit};
use shuffle_worker::mixing::Met;

pub const TABLE: &str = "Twelve meanings of “shuffled”";
pub const HEADINGS: [&str; 4] = ["Meaning", "Riffles", "In plain words", "Value"];
pub const CAVEAT: &str = "The rows for suits and blackjack take the least likely pattern to be the sorted one, \
    reversed. That has been checked only for decks of up to seven cards.";

pub fn title(cards: u32, met: &Met) -> String {
    let needed = met.iter().flatten().map(|(riffles, _)| riffles.count());
    let (fewest, most) = needed.minmax().into_option().unwrap_or_default();
    format!("{}: from {fewest} to {most} riffles", counted(cards, "card"))
}

pub fn lede(cards: u32, met: &Met) -> String {
    let which = match met.iter().flatten().count() {
        all if all == met.len() => ", each computed".into(),
        some => format!(". The {some} that make sense for {} are computed", counted(cards, "card")),
    };
    format!("How many riffles you need depends on what you mean by “shuffled”. Here are twelve meanings{which}.")
}

pub fn rows(met: &Met) -> Vec<Vec<String>> {
    Meaning::ALL.into_iter().zip(met).map(|(meaning, &met)| row(meaning, met)).collect()
}

fn row(meaning: Meaning, met: Option<(Riffles, f64)>) -> Vec<String> {
    let (needed, value) = match met {
        Some((riffles, value)) => (grouped(riffles.count()), in_unit(value.max(0.0), meaning.unit())),
        None if meaning.multiple() == 2 => ("–".into(), "Needs an even number of cards".into()),
        None => ("–".into(), format!("Needs a multiple of {} cards", meaning.multiple())),
    };
    vec![meaning.name().into(), needed, meaning.explanation().into(), value]
}

fn in_unit(value: f64, unit: Unit) -> String {
    match unit {
        Unit::PerCent => per_cent(value),
        Unit::Bits => brief(value.log10()) + " bits",
        Unit::Plain => brief(value.log10()),
    }
}
