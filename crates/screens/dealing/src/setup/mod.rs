//! The set-up: the deck, what the player wants of it, and on what layout.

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

use deck_size::DeckSize;
use layout::OfferedLayout;
use leptos::prelude::*;
use lesson::Lesson;
use own_mat::OwnMat;
use packs::Packs;
use shuffle_core::dealing::Goal;
use start::Start;
use store::deals::Deals;
use widgets::{Alert, Fold, NumberField};
use wishes::Wishes;

use super::{
    form::Form,
    offer::{Obstacle, Offer},
    state::{State, Wish},
};

/// What the parts of the set-up share.
#[derive(Clone, Copy)]
struct SetupForm {
    state: RwSignal<State>,
    form: Form,
    offer: Memo<Result<Offer, Obstacle>>,
}

impl SetupForm {
    fn change(self, change: impl FnOnce(&mut State)) {
        self.state.write().change(change);
    }
}

fn use_setup() -> SetupForm {
    expect_context()
}

#[component]
pub fn Setup(deals: Deals) -> impl IntoView {
    let (state, form) = (expect_context::<RwSignal<State>>(), Form::default());
    let offer = Memo::new(move |_| Offer::of(&state.read()));
    let setup = SetupForm { state, form, offer };
    provide_context(setup);
    let wish = Memo::new(move |_| state.read().wish);
    // The list of sections shows it under its own field.
    let obstacle =
        move || offer.read().as_ref().err().filter(|_| !state.read().uses_sections()).map(ToString::to_string);
    let is_host = move || wish.get() == Wish::Together && state.read().seat() == Some(1);
    let top = move || {
        let (value, on_change) = (move || state.read().top, move |top| setup.change(|state| state.top = top));
        view! { <NumberField label="How many on top" limits=Goal::TOP value on_change refused=form.watch() /> }
    };
    view! {
        <div class="deal-title">
            <h1>"Soft Shuffle"</h1>
            <p class="lede">{move || lede(wish.get())}</p>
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

fn lede(wish: Wish) -> &'static str {
    match wish {
        Wish::All => "Deal a real deck to a few piles as called, and gather them. It ends perfectly random.",
        Wish::Top => "The top cards end perfectly random. The rest are dealt once, and can be shuffled later.",
        Wish::Hands => "One pass and no gather: each pile is a hand or pack of randomly chosen cards.",
        Wish::Together => "Share one deck out, with a phone each. It ends perfectly random, far sooner.",
        Wish::Arrange => "Deal a real deck to a few piles as called, and gather them. It ends in your chosen order.",
    }
}
