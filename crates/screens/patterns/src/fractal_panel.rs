//! The controls of a fractal.

use leptos::prelude::*;
use widgets::{Segments, Select};

use super::{
    recipe::RecipeEditor,
    state::{Action, State},
    words::{self, COLOURS, LAYOUTS, OVERLAYS, PALETTES},
};

#[component]
pub fn FractalPanel() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let fractal = Memo::new(move |_| state.read().fractal);
    view! {
        <RecipeEditor />
        <Segments
            label="Colours"
            options=COLOURS.options()
            value=move || fractal.get().colours
            on_choose=move |colours| act(Action::Colours(colours))
        />
        <p class="hint">{move || words::dark_letters(fractal.get().colours)}</p>
        <Select
            label="Palette"
            options=PALETTES.options()
            value=move || fractal.get().palette
            on_choose=move |palette| act(Action::Palette(palette))
        />
        <Segments
            label="The shuffle"
            options=LAYOUTS.options()
            value=move || fractal.get().layouts
            on_choose=move |layouts| act(Action::Layouts(layouts))
        />
        <Segments
            label="Overlay"
            options=OVERLAYS.options()
            value=move || fractal.get().overlay
            on_choose=move |overlay| act(Action::Overlay(overlay))
        />
    }
}
