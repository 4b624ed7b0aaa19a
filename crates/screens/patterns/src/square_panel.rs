//! The controls of a shuffled square.

use leptos::prelude::*;
use shuffle_core::patterns::Square;
use shuffle_worker::patterns::Source;
use widgets::{Feedback, FeedbackLine, Segments, Select, Toggle};

use super::{
    choices::{AXES, PALETTES, SOURCES, VARIANTS},
    photo::PhotoButton,
    state::State,
    stepper::Stepper,
};

const NO_PHOTO: &str = "Your own picture is never put in a link or saved. Press “Open a picture” to choose one.";

#[component]
pub fn SquarePanel() -> impl IntoView {
    let State { settings, .. } = expect_context();
    let square = move || settings.read().square;
    let feedback = Feedback::default();
    let choose =
        move |source| if settings.write().choose_source(source) { feedback.clear() } else { feedback.fail(NO_PHOTO) };
    view! {
        <Select label="Start from" options=SOURCES.options() value=move || square().source on_choose=choose />
        <PhotoButton label="Open a picture" feedback />
        <FeedbackLine feedback />
        <p class="hint">"Your picture never leaves this device."</p>
        <Stepper label="Size" limits=Square::SIDE even=true value=move || square().side on_change=move |side| settings.write().square.side = side />
        <Segments
            label="Shuffle"
            options=AXES.options()
            value=move || square().axes
            on_choose=move |axes| settings.write().square.axes = axes
        />
        <Segments
            label="Second half, before each shuffle"
            options=VARIANTS.options()
            value=move || square().variant
            on_choose=move |variant| settings.write().square.variant = variant
        />
        <Toggle label="Tile it, to show the torus" on=move || square().tiled on_change=move |on| settings.write().square.tiled = on />
        <Show when=move || square().source != Source::Photo>
            <Select
                label="Palette"
                options=PALETTES.options()
                value=move || square().palette
                on_choose=move |palette| settings.write().square.palette = palette
            />
        </Show>
    }
}
