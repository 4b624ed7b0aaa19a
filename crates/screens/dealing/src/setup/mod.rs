//! The set-up: the deck, what the player wants of it, and on what layout.

mod context;
mod deck_size;
mod invitation;
mod layout;
mod lesson;
mod named_decks;
mod orders;
mod own_mat;
mod packs;
mod start;
mod wishes;
mod words;

use context::SetupForm;
use deck_size::DeckSize;
use layout::OfferedLayout;
use leptos::prelude::*;
use lesson::Lesson;
use own_mat::OwnMat;
use packs::Packs;
use shuffle_core::dealing::Goal;
use start::Start;
use store::deals::Deals;
use widgets::{Alert, Fold};
use wishes::Wishes;

use super::{
    form::Number,
    state::{Action, Wish},
};

#[component]
pub fn Setup(deals: Deals) -> impl IntoView {
    let setup = context::provide_setup();
    let SetupForm { state, form, offer } = setup;
    let wish = Memo::new(move |_| state.read().wish);
    // The list of sections shows it under its own field.
    let obstacle =
        move || offer.read().as_ref().err().filter(|_| !state.read().uses_sections()).map(ToString::to_string);
    let is_host = move || wish.get() == Wish::Together && state.read().seat() == Some(1);
    let top = move || {
        let (value, on_change) = (move || state.read().top, move |top| setup.act(Action::Top(top)));
        view! { <Number form label="How many on top" limits=Goal::TOP value on_change /> }
    };
    view! {
        <div class="deal-title">
            <h1>"Soft Shuffle"</h1>
            <p class="lede">{move || words::lede(wish.get())}</p>
        </div>
        <div class="deal-setup">
            <div class="panel stack deal-form">
                <DeckSize />
                <Wishes />
                {move || match wish.get() {
                    Wish::All => ().into_any(),
                    Wish::Top => top().into_any(),
                    Wish::Hands => view! { <Packs /> }.into_any(),
                    Wish::Together => invitation::players(),
                    Wish::Arrange => orders::orders(),
                }}
                <Alert message=obstacle />
                {move || is_host().then(|| view! { <p class="hint">"Before you start, let the others open the invitation."</p> })}
                <Start deals />
            </div>
            {move || if wish.get() == Wish::Together { invitation::invitation() } else { view! { <OfferedLayout /> }.into_any() }}
            <div class="stack deal-extras">
                <OwnMat />
                <Fold title="Your named decks">{named_decks::named_decks()}</Fold>
            </div>
        </div>
        <Lesson />
    }
}
