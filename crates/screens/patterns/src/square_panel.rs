//! The controls of a shuffled square.

use leptos::prelude::*;
use shuffle_core::patterns::Square;
use shuffle_worker::patterns::Source;
use widgets::{Feedback, FeedbackLine, Segments, Select, Toggle};

use super::{
    photo::PhotoButton,
    state::{Action, State},
    stepper::Stepper,
    words::{AXES, NO_PHOTO, PALETTES, SOURCES, VARIANTS},
};

#[component]
pub fn SquarePanel() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let square = Memo::new(move |_| state.read().square);
    view! {
        <SourcePicker />
        <Stepper label="Size" limits=Square::SIDE even=true value=move || square.get().side on_change=move |side| act(Action::Side(side)) />
        <Segments
            label="Shuffle"
            options=AXES.options()
            value=move || square.get().axes
            on_choose=move |axes| act(Action::Axes(axes))
        />
        <Segments
            label="Second half, before each shuffle"
            options=VARIANTS.options()
            value=move || square.get().variant
            on_choose=move |variant| act(Action::SquareVariant(variant))
        />
        <Toggle label="Tile it, to show the torus" on=move || square.get().tiled on_change=move |on| act(Action::Tiled(on)) />
        <Show when=move || square.get().source != Source::Photo>
            <Select
                label="Palette"
                options=PALETTES.options()
                value=move || square.get().palette
                on_choose=move |palette| act(Action::Palette(palette))
            />
        </Show>
    }
}

#[component]
fn SourcePicker() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let feedback = Feedback::default();
    let choose = move |source: Source| {
        state.write().apply(Action::Source(source));
        if state.read().square.source == source { feedback.clear() } else { feedback.fail(NO_PHOTO) }
    };
    view! {
        <Select label="Start from" options=SOURCES.options() value=move || state.read().square.source on_choose=choose />
        <PhotoButton label="Open a picture" feedback />
        <FeedbackLine feedback />
        <p class="hint">"Your picture never leaves this device."</p>
    }
}
