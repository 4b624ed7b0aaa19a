//! The controls of a fractal.

use leptos::prelude::*;
use platform::work::Work;
use shuffle_core::patterns::Colours;
use shuffle_worker::patterns::Thumbnails;

use super::{
    choices::{COLOURS, LAYOUTS, OVERLAYS, PALETTES},
    controls::{segments, select},
    recipe::RecipeEditor,
    state::State,
};

#[component]
pub fn FractalPanel(previews: Work<Thumbnails>) -> impl IntoView {
    let State { settings, .. } = expect_context();
    let letters = move || match settings.read().fractal.colours {
        Colours::Two => "A dark F also inverts its copy.",
        Colours::Three => "A dark F also moves its copy on a colour.",
        Colours::Grey => "A light F lightens its copy; a dark F does not.",
    };
    view! {
        <RecipeEditor previews />
        {segments("Colours", COLOURS, |it| &mut it.fractal.colours)}
        <p class="hint">{letters}</p>
        {select("Palette", PALETTES, |it| &mut it.fractal.palette)}
        {segments("The shuffle", LAYOUTS, |it| &mut it.fractal.layouts)}
        {segments("Overlay", OVERLAYS, |it| &mut it.fractal.overlay)}
    }
}
