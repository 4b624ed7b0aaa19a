use leptos::prelude::*;
use widgets::{Button, NumberField, icon};

use crate::settings::{SEEDS, fresh_seed};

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
