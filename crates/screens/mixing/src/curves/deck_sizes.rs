//! A field for each deck's size. The first has the button that adds another, and the rest one that removes them.

use leptos::{either::Either, prelude::*};
use platform::page;
use shuffle_core::mixing::RiffleModel;
use widgets::{Button, Look, NumberField, icon};

use super::{
    state::{Action, MOST_SIZES, State},
    words::DECKS,
};

#[component]
pub fn DeckSizes() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let decks = Memo::new(move |_| state.read().sizes.len());
    view! {
        <For each=move || 0..decks.get() key=|&deck| deck let:deck>
            <DeckSize deck />
        </For>
    }
}

#[component]
fn DeckSize(deck: usize) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let remove = move || {
        page::focus(".mixing-add");
        act(Action::RemoveDeck(deck));
    };
    let button = if deck == 0 {
        let is_full = move || state.read().sizes.len() == MOST_SIZES;
        Either::Left(
            view! { <Button label="Add a deck" class="mixing-add" disabled=is_full on_click=move || act(Action::AddDeck) /> },
        )
    } else {
        let label = format!("Remove the {}", DECKS[deck].to_lowercase());
        Either::Right(view! { <Button label icon=icon::CLOSE look=Look::Icon once=true on_click=remove /> })
    };
    view! {
        <div class="mixing-size">
            <NumberField
                label=DECKS[deck]
                limits=RiffleModel::CARDS
                value=move || state.read().sizes.get(deck).copied().unwrap_or_default()
                on_change=move |cards| act(Action::Resize { deck, cards })
            />
            {button}
        </div>
    }
}
