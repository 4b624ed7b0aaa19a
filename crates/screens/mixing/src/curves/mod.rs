//! Distance from random against riffles: for one deck size or several, or for a deck whose cards repeat.
//!
//! The job depends on the decks alone, so no other control waits for the worker.

mod alike;
mod chart;
mod controls;
mod matters;
mod settings;
mod threshold;
mod words;

use charts::ChartFigure;
use controls::Controls;
use leptos::prelude::*;
use platform::{route::use_params, work::use_work};
pub use settings::Settings;
use shuffle_worker::mixing::Plotted;
use widgets::{Fold, Look};

use super::{
    parts::{Heading, SlowWork},
    views::View,
    words::RIFFLE_SOURCE,
};

#[component]
pub fn Curves() -> impl IntoView {
    let (settings, link) = use_params(View::Curves.link(), Settings::declare);
    let work = use_work(move || Some(settings.job()));
    let plotted = Memo::new(move |_| work.latest().map(|latest| latest.output.clone()).unwrap_or_default());
    let notes = move || {
        let notes = plotted.read().curves.first().map(|first| [words::cutoff(first), words::no_cutoff(first)]);
        notes.into_iter().flatten().map(|note| view! { <p class="prose">{note}</p> }).collect_view()
    };
    view! {
        <div class="stack mixing-plots">
            <Heading title=move || title(settings, &plotted.read()) lede=move || lede(settings, &plotted.read()) status=work />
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
        (None, Some(first)) => words::title(settings, first),
        (None, None) => View::Curves.label(),
    }
}

fn lede(settings: Settings, plotted: &Plotted) -> String {
    match (&plotted.alike, plotted.curves.split_first()) {
        (Some(_), Some((every_card, _))) => alike::lede(settings, every_card),
        (None, Some((first, others))) => words::lede(settings, first, others),
        (_, None) => String::new(),
    }
}
