//! The seed of a simulation.

use leptos::prelude::*;
use rand::RngExt;
use shuffle_core::Count;

use crate::{
    platform::random,
    widgets::{Button, NumberField, icon},
};

pub const SEED: Count = Count::new("The seed", 0, u32::MAX);
/// The seed that a link means by naming none.
pub const USUAL_SEED: u32 = 1;

#[component]
pub fn SeedField(#[prop(into)] value: Signal<u32>, #[prop(into)] on_change: Callback<u32>) -> impl IntoView {
    view! {
        <div class="row">
            <NumberField label="Seed" limits=SEED value on_change />
            <Button label="New seed" icon=icon::DICE on_click=move || on_change.run(random::system().random_range(0..1_000_000)) />
        </div>
    }
}
