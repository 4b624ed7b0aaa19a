//! The controls of a shuffled square.

use leptos::prelude::*;
use shuffle_core::patterns::Square;
use shuffle_worker::patterns::Source;
use widgets::{Feedback, FeedbackLine, Fold, Select};

use super::{
    choices::{AXES, PALETTES, SOURCES, VARIANTS},
    controls::{EnlargeToggle, Stepper, segments, select, toggle},
    photo::PhotoButton,
    state::State,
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
        <div class="row pattern-source">
            <Select label="Start from" options=SOURCES.options() value=move || square().source on_choose=choose />
            <PhotoButton label="Open a picture" feedback />
        </div>
        <FeedbackLine feedback />
        <p class="hint">"Your picture never leaves this device."</p>
        <Stepper label="Size" limits=Square::SIDE even=true value=move || square().side on_change=move |side| settings.write().square.side = side />
        <Fold title="More settings">
            {segments("Shuffle", AXES, |it| &mut it.square.axes)}
            {segments("Second half, before each shuffle", VARIANTS, |it| &mut it.square.variant)}
            <Show when=move || square().source != Source::Photo>{select("Palette", PALETTES, |it| &mut it.square.palette)}</Show>
            {toggle("Tile it, to show the torus", |it| &mut it.square.tiled)}
            <EnlargeToggle />
        </Fold>
    }
}
