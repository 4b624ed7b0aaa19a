//! The controls of a fractal.

use leptos::prelude::*;
use platform::work::Work;
use shuffle_core::patterns::Colours;
use shuffle_worker::patterns::Thumbnails;
use widgets::{Segments, Select};

use super::{
    choices::{COLOURS, LAYOUTS, OVERLAYS, PALETTES},
    recipe::RecipeEditor,
    state::State,
};

#[component]
pub fn FractalPanel(previews: Work<Thumbnails>) -> impl IntoView {
    let State { settings, .. } = expect_context();
    let fractal = move || settings.read().fractal;
    let letters = move || match fractal().colours {
        Colours::Two => "A dark F also inverts its copy.",
        Colours::Three => "A dark F also moves its copy on a colour.",
        Colours::Grey => "A light F lightens its copy; a dark F does not.",
    };
    view! {
        <RecipeEditor previews />
        <Segments
            label="Colours"
            options=COLOURS.options()
            value=move || fractal().colours
            on_choose=move |colours| settings.write().fractal.colours = colours
        />
        <p class="hint">{letters}</p>
        <Select
            label="Palette"
            options=PALETTES.options()
            value=move || fractal().palette
            on_choose=move |palette| settings.write().fractal.palette = palette
        />
        <Segments
            label="The shuffle"
            options=LAYOUTS.options()
            value=move || fractal().layouts
            on_choose=move |layouts| settings.write().fractal.layouts = layouts
        />
        <Segments
            label="Overlay"
            options=OVERLAYS.options()
            value=move || fractal().overlay
            on_choose=move |overlay| settings.write().fractal.overlay = overlay
        />
    }
}
