//! A deck whose cards repeat, beside the same deck with every card told apart: in words, as a chart and as a file.

use charts::{Callout, Chart, Csv, Series, Stroke, Value, numbers::brief};
use platform::words::{counted, listed};
use shuffle_core::mixing::{Alike, Curve, Kinds};

use super::settings::Settings;
use crate::words::{GROUPINGS, grouping_of, riffles};

/// The most runs of equal counts that are read back.
const MOST_LISTED: usize = 6;

/// "Suits", or "10 kinds".
fn name(kinds: &Kinds) -> String {
    grouping_of(kinds)
        .map_or_else(|| counted(kinds.counts().len(), "kind"), |grouping| GROUPINGS.label(grouping).into())
}

pub fn read_back(kinds: &Kinds) -> String {
    let run = |(count, cards)| format!("{} of {cards}", counted(count, "kind"));
    let more = kinds.runs().nth(MOST_LISTED).map(|_| "more".into());
    format!("{}: {}.", counted(kinds.cards(), "card"), listed(kinds.runs().take(MOST_LISTED).map(run).chain(more)))
}

pub fn title(settings: Settings, alike: &Alike) -> String {
    let (kinds, needed) = (alike.kinds(), alike.riffles_needed(settings.threshold().value()));
    format!("{} in {}: {}", name(kinds), counted(kinds.cards(), "card"), riffles(needed))
}

pub fn lede(settings: Settings, every_card: &Curve) -> String {
    format!(
        "That brings separation below {}, which takes {} if every card matters. \
         The deck starts stacked by kind, and nothing is claimed for another start.",
        settings.threshold_text(),
        riffles(settings.needed(every_card)),
    )
}

pub const NOTE: &str = "Separation is the share of its fair chance that the least likely pattern of kinds lacks, and no \
    bet on the pattern has a larger edge. It is stricter than total variation, the measure that gives seven riffles.";

/// Adds the deck to the chart of every card's separation.
pub fn add_to(mut chart: Chart, settings: Settings, alike: &Alike) -> Chart {
    let (kinds, separation) = (alike.kinds(), |stop: u32| alike.separations()[stop as usize]);
    let values = chart.stops.iter().map(|&stop| Value::figure(separation(stop)));
    let every_card = chart.series.remove(0).restyled("Every card", Stroke::Dashed);
    chart.series = vec![Series::new(name(kinds), 1, Stroke::Solid, values), every_card];
    if let Some(stop) = alike.riffles_needed(settings.threshold().value()).map(|needed| needed.count()) {
        let label = format!("{}: {}", counted(stop, "riffle"), brief(separation(stop).log10()));
        chart.callouts = vec![Callout { stop, value: Value::new(separation(stop), label) }];
        chart.resting = stop;
    }
    chart.title = format!("Separation: {} stacked by kind", counted(kinds.cards(), "card"));
    chart.file = format!("separation-{}-cards-{}-kinds", kinds.cards(), kinds.counts().len());
    chart.source = format!("{} Exact, by Assaf, Diaconis and Soundararajan’s least likely pattern.", read_back(kinds));
    chart
}

pub fn csv(shown: u32, alike: &Alike, every_card: &Curve) -> Csv {
    let mut csv = Csv::new("cards,shuffles,separation,separation_every_card");
    for riffles in 1..=shown {
        let at = riffles as usize;
        csv.record([every_card.cards(), riffles], [alike.separations()[at], every_card.distances()[at].separation]);
    }
    csv
}

#[cfg(test)]
mod tests {
    use shuffle_worker::Job;

    use super::{super::settings::tests::settings, *};

    #[test]
    fn blackjack_is_set_beside_every_cards_separation() {
        let settings = settings("kinds=4,4,4,4,4,4,4,4,4,16");
        let plotted = settings.job().run(&mut drop);
        let alike = plotted.alike.unwrap();
        assert_eq!(title(settings, &alike), "Blackjack values in 52 cards: 9 riffles");
        assert!(lede(settings, &plotted.curves[0]).contains("11 riffles if every card matters"));
        assert_eq!(read_back(alike.kinds()), "52 cards: 9 kinds of 4 and 1 kind of 16.");
    }
}
