//! The panel beside the chart.

use leptos::prelude::*;
use shuffle_core::mixing::Curve;
use widgets::{Segments, Select, Slider, Toggle};

use super::{
    deck_sizes::DeckSizes,
    state::{Action, State},
    threshold::Threshold,
    words::{self, MEASURES},
};
use crate::{settings::SOME_RIFFLES, words::AXES};

#[component]
pub fn Controls(curves: Memo<Vec<Curve>>) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    // Each control hears only of its own value, so that a moving slider leaves the others alone.
    let measure = Memo::new(move |_| state.read().measure());
    let riffles = Memo::new(move |_| state.read().riffles_shown(&curves.read()));
    let step = Memo::new(move |_| state.read().threshold().step());
    let threshold = Memo::new(move |_| words::threshold(&state.read()));
    let log = Memo::new(move |_| state.read().is_log());
    let limit = Memo::new(move |_| state.read().limit);
    let information = Memo::new(move |_| state.read().information);
    view! {
        <div class="panel stack">
            <DeckSizes />
            <Select label="Measure" options=MEASURES.options() value=measure on_choose=move |measure| act(Action::Measure(measure)) />
            <Slider
                label="Riffles shown"
                range=SOME_RIFFLES.min()..=SOME_RIFFLES.max()
                value=riffles
                on_change=move |riffles| act(Action::ShowRiffles(riffles))
            />
            <Slider
                label="Threshold"
                range=0..=Threshold::LAST_STEP
                value=step
                reading=threshold
                on_change=move |step| act(Action::Threshold(Threshold::at_step(step)))
            />
            <Segments label="Axis" options=AXES.options() value=log on_choose=move |log| act(Action::Log(log)) />
            <Show when=move || state.read().has_overlays()>
                <div class="mixing-overlays">
                    <Toggle
                        label="Show Bayer and Diaconis’s limit curve and 1.5 log₂ n"
                        on=limit
                        on_change=move |on| act(Action::Limit(on))
                    />
                    <Toggle label="Show the information left" on=information on_change=move |on| act(Action::Information(on)) />
                </div>
            </Show>
        </div>
    }
}
