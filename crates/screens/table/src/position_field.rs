//! A field that names a position in the deck.

use leptos::prelude::*;
use shuffle_core::{Count, Position};
use widgets::NumberField;

pub fn positions(cards: usize) -> Count {
    Count::new("A position", 1, cards as u32)
}

#[component]
pub fn PositionField(
    label: &'static str,
    #[prop(into)] cards: Signal<usize>,
    #[prop(into)] value: Signal<Position>,
    #[prop(into)] on_change: Callback<Position>,
    #[prop(optional)] refused: RwSignal<bool>,
) -> impl IntoView {
    let change = move |number: u32| on_change.run(Position::from_index(number as usize - 1));
    view! { <NumberField label limits=move || positions(cards.get()) refused value=move || value.get().number() as u32 on_change=change /> }
}
