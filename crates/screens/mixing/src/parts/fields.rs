use leptos::prelude::*;
use shuffle_core::Count;
use widgets::{Button, NumberField, icon};

use crate::settings::{SEEDS, fresh_seed};

/// The field of a number that is a signal of its own.
#[component]
pub fn NumberSetting(label: &'static str, limits: Count, value: RwSignal<u32>) -> impl IntoView {
    view! { <NumberField label limits value on_change=move |number| value.set(number) /> }
}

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
