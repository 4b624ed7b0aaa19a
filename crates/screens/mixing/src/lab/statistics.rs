use charts::numbers::fixed;
use leptos::prelude::*;
use platform::words::Choices;
use shuffle_core::lab::{Estimate, Statistic};
use widgets::DataTable;

use super::{results::Results, state::SLOTS};

/// Each statistic with its name in a CSV file and on the screen.
pub const STATISTICS: Choices<Statistic> = Choices(&[
    (Statistic::RisingSequences, "rising_sequences", "Rising sequences"),
    (Statistic::Descents, "descents", "Descents"),
    (Statistic::Neighbours, "neighbours", "Neighbours"),
    (Statistic::Valleys, "valleys", "Valleys"),
    (Statistic::Correlation, "correlation", "Correlation"),
    (Statistic::CommonestGap, "commonest_gap", "Commonest gap"),
]);

/// Each statistic's mean after each routine, beside a random deck's.
#[component]
pub fn Statistics(both: [Results; 2]) -> impl IntoView {
    let shown = move || both.into_iter().filter(Results::is_shown);
    let headings = move || {
        let routines =
            shown().map(|results| if both[1].is_shown() { SLOTS.label(results.slot) } else { "This routine" });
        ["Mean"].into_iter().chain(routines).chain(["Random deck"]).map(String::from).collect::<Vec<_>>()
    };
    let row = move |statistic: Statistic| {
        let estimate = |results: Results| {
            results.findings.read().as_ref()?.statistics.iter().copied().find(|it| it.statistic == statistic)
        };
        let estimates: Vec<Option<Estimate>> = shown().map(estimate).collect();
        let random = estimates.iter().flatten().next().map(|it| with_margin(it.mean_if_random, it.margin_if_random));
        let cells = estimates.iter().map(|estimate| estimate.as_ref().map(marked)).chain([random]);
        [STATISTICS.label(statistic).into()].into_iter().chain(cells.map(|cell| cell.unwrap_or("…".into()))).collect()
    };
    let entry = |statistic| {
        view! {
            <div>
                <dt>{STATISTICS.label(statistic)}</dt>
                <dd>{meaning(statistic)}</dd>
            </div>
        }
    };
    view! {
        <DataTable label="Statistics" headings rows=move || Vec::from(Statistic::ALL.map(row)) />
        <p class="hint">
            "± is the 95% margin, and a figure without one is exact. ▲ and ▼ mark a mean that is more than 4.75 \
            standard errors above or below a random deck’s, as chance does about once in a million runs."
        </p>
        <dl class="hint lab-meanings">{Statistic::ALL.map(entry).collect_view()}</dl>
    }
}

fn marked(estimate: &Estimate) -> String {
    let mark = match estimate.differs() {
        true if estimate.mean > estimate.mean_if_random => "▲\u{a0}",
        true => "▼\u{a0}",
        false => "",
    };
    format!("{mark}{}", with_margin(estimate.mean, estimate.margin))
}

fn with_margin(mean: f64, margin: f64) -> String {
    if margin == 0.0 { fixed(mean, 3) } else { format!("{} ±\u{a0}{}", fixed(mean, 3), fixed(margin.max(0.001), 3)) }
}

fn meaning(statistic: Statistic) -> &'static str {
    match statistic {
        Statistic::RisingSequences => "Runs of cards that are still in their old order, with others between them.",
        Statistic::Descents => "Cards that lie directly on one that started higher in the deck.",
        Statistic::Neighbours => "Touching pairs that started touching, either way round.",
        Statistic::Valleys => "Cards that started higher than both the cards now beside them.",
        Statistic::Correlation => "Spearman’s, between starting and present place: 1 if unmoved, −1 if reversed.",
        Statistic::CommonestGap => {
            "How often the commonest step from one card’s starting place to the next card’s occurs."
        }
    }
}
