//! Distance from random against riffles, for one deck size or several.
//!
//! The job depends on the sizes alone, so no other control waits for the worker.

mod chart;
mod controls;
mod settings;
mod threshold;
mod words;

use charts::ChartFigure;
use controls::Controls;
use leptos::prelude::*;
use platform::{route::use_params, work::use_work};
pub use settings::Settings;
use shuffle_worker::mixing as jobs;

use super::{
    parts::{Heading, Note, SlowWork},
    views::View,
};

#[component]
pub fn Curves() -> impl IntoView {
    let (settings, link) = use_params(View::Curves.link(), Settings::declare);
    let work = use_work(move || Some(jobs::Curves { sizes: settings.sizes.get() }));
    let curves = Memo::new(move |_| work.latest().map(|latest| latest.output.clone()).unwrap_or_default());
    let title = move || curves.read().first().map_or(View::Curves.label(), |first| words::title(settings, first));
    let lede = move || {
        curves.read().split_first().map(|(first, others)| words::lede(settings, first, others)).unwrap_or_default()
    };
    view! {
        <div class="stack mixing-plots">
            <Heading title lede status=work />
            <SlowWork work />
            <div class="split">
                <ChartFigure
                    name="mixing.curves"
                    chart=move || chart::chart(settings, &curves.read())
                    csv=move || chart::csv(settings, &curves.read())
                    link
                    status=work
                />
                <Controls settings riffles_shown=move || settings.riffles_shown(&curves.read()) />
            </div>
            <Show when=move || !curves.read().is_empty()>
                <div class="mixing-sections">
                    <Note title="Total variation has a cutoff">
                        <p>{move || curves.read().first().map(words::cutoff)}</p>
                    </Note>
                    <Note title="Information has none">
                        <p>{move || curves.read().first().map(words::no_cutoff)}</p>
                    </Note>
                </div>
            </Show>
        </div>
    }
}
