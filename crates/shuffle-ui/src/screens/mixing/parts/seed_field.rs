use leptos::prelude::*;

use crate::{
    screens::mixing::settings::{SEEDS, fresh_seed},
    widgets::{Button, NumberField, icon},
};

/// The seed of a simulation, with a button that draws another.
#[component]
pub fn SeedField(#[prop(into)] value: Signal<u32>, #[prop(into)] on_change: Callback<u32>) -> impl IntoView {
    view! {
        <div class="row">
            <NumberField label="Seed" limits=SEEDS value on_change />
            <Button label="New seed" icon=icon::DICE on_click=move || on_change.run(fresh_seed()) />
        </div>
    }
}
