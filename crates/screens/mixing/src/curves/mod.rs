//! Distance from random against riffles, for one deck size or several.
//!
//! The job depends on the sizes alone, so no other control waits for the worker.

mod chart;
mod controls;
mod deck_sizes;
mod link;
mod state;
mod threshold;
mod words;

use charts::ChartFigure;
use controls::Controls;
use leptos::prelude::*;
use platform::{
    route::{Linked, use_address},
    work::{Status, use_work},
};
use shuffle_worker::mixing as jobs;
use state::State;
use store::remembered;

use super::{
    parts::{Failure, Heading, Note},
    views::View,
};

#[component]
pub fn Curves() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    provide_context(state);
    use_address(state);
    let work = use_work(move || Some(jobs::Curves { sizes: state.read().sizes.clone() }));
    let busy = Memo::new(move |_| work.status() == Status::Running);
    let curves = Memo::new(move |_| work.latest().map(|latest| latest.output.clone()).unwrap_or_default());

    let title = move || curves.read().first().map_or(View::Curves.label(), |first| words::title(&state.read(), first));
    let lede = move || {
        curves.read().split_first().map(|(first, others)| words::lede(&state.read(), first, others)).unwrap_or_default()
    };
    view! {
        <div class="stack mixing-plots">
            <Heading title lede busy />
            <Failure work />
            <div class="split">
                <ChartFigure
                    name="mixing.curves"
                    chart=move || chart::chart(&state.read(), &curves.read())
                    csv=move || chart::csv(&state.read(), &curves.read())
                    link=move || state.read().link()
                    stale=busy
                    outdated=move || work.status() == Status::Failed
                />
                <Controls curves />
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
