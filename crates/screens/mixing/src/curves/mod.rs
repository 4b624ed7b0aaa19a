//! Distance from random against riffles: for one deck size or several, or for a deck whose cards repeat.
//!
//! The job depends on the decks alone, so no other control waits for the worker.

mod alike;
mod chart;
mod controls;
mod cutoff;
mod matters;
mod measures;
mod settings;
mod threshold;

use charts::ChartFigure;
use controls::Controls;
use leptos::prelude::*;
use measures::{MEASURES, explanation, in_brief};
use platform::{route::use_params, words::counted, work::use_work};
pub use settings::Settings;
use shuffle_core::mixing::Curve;
use shuffle_worker::mixing::Plotted;
use widgets::{Fold, Look};

use super::{
    parts::{Heading, SlowWork},
    views::View,
    words::{RIFFLE_SOURCE, riffles},
};

#[component]
pub fn Curves() -> impl IntoView {
    let (settings, link) = use_params(View::Curves.link(), Settings::declare);
    let work = use_work(move || Some(settings.job()));
    let plotted = Memo::new(move |_| work.latest().map(|latest| latest.output.clone()).unwrap_or_default());
    let lede = move || match (&plotted.read().alike, plotted.read().curves.split_first()) {
        (Some(_), Some((every_card, _))) => alike::lede(settings, every_card),
        (None, Some((first, others))) => lede(settings, first, others),
        (_, None) => String::new(),
    };
    let notes = move || {
        let notes =
            plotted.read().curves.first().map(|first| [cutoff::of_variation(first), cutoff::of_information(first)]);
        notes.into_iter().flatten().map(|note| view! { <p class="prose">{note}</p> }).collect_view()
    };
    view! {
        <div class="stack mixing-plots">
            <Heading title=move || title(settings, &plotted.read()) lede status=work />
            <SlowWork work />
            <div class="split">
                <ChartFigure
                    name="mixing.curves"
                    chart=move || {
                        let Plotted { curves, alike } = &*plotted.read();
                        let chart = chart::chart(settings, curves)?;
                        Some(alike.iter().fold(chart, |chart, alike| alike::add_to(chart, settings, alike)))
                    }
                    csv=move || match &*plotted.read() {
                        Plotted { curves, alike: Some(alike) } => alike::csv(settings.riffles_shown(curves), alike, &curves[0]),
                        Plotted { curves, .. } => chart::csv(settings, curves),
                    }
                    link
                    status=work
                    look=Look::Primary
                />
                <Controls settings riffles_shown=move || settings.riffles_shown(&plotted.read().curves) />
            </div>
            <Fold title="Total variation has a cutoff, and information has none">{notes}</Fold>
            <p class="hint">{move || if settings.has_kinds() { alike::NOTE } else { RIFFLE_SOURCE }}</p>
        </div>
    }
}

fn title(settings: Settings, plotted: &Plotted) -> String {
    match (&plotted.alike, plotted.curves.first()) {
        (Some(alike), _) => alike::title(settings, alike),
        (None, Some(first)) => format!("{}: {}", counted(first.cards(), "card"), riffles(settings.needed(first))),
        (None, None) => View::Curves.label(),
    }
}

fn lede(settings: Settings, first: &Curve, others: &[Curve]) -> String {
    let (measure, reached) = (settings.measure(), settings.reached(first));
    let other = |it: &Curve| format!(" {} need {}.", counted(it.cards(), "card"), riffles(settings.needed(it)));
    format!(
        "{} {}. After {} it is {}, {} below {}.{}",
        MEASURES.label(measure),
        explanation(measure),
        counted(reached, "riffle"),
        in_brief(&first.distances()[reached as usize], measure),
        if settings.needed(first).is_some() { "for the first time" } else { "still not" },
        settings.threshold_text(),
        others.iter().map(other).collect::<String>(),
    )
}
