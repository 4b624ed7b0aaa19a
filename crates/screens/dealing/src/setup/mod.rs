//! The set-up: which deck and what for, then the mat and Start. The rest unfolds.

mod deck;
mod invitation;
mod layout;
mod more;
mod orders;
mod sections;
pub mod start;
pub mod way;
mod wishes;

use deck::WhichDeck;
use layout::OfferedLayout;
use leptos::prelude::*;
use start::StartSetup;
use store::{deals::Deals, draft};
use way::WayOfDealing;
use widgets::{Alert, Feedback, Fold, Form};
use wishes::WhatFor;

use super::{
    link,
    offer::{Obstacle, Offer},
    state::{State, View, Wish},
    waiting::{self, WaitingDeals},
};

/// What the parts of the set-up share.
#[derive(Clone, Copy)]
struct SetupForm {
    state: RwSignal<State>,
    form: Form,
    offer: Memo<Result<Offer, Obstacle>>,
    wish: Memo<Wish>,
    /// What has been said about the waiting deals.
    news: Feedback,
}

impl SetupForm {
    fn change(self, change: impl FnOnce(&mut State)) {
        self.news.clear();
        self.state.write().change(change);
    }
}

fn use_setup() -> SetupForm {
    expect_context()
}

#[component]
pub fn Setup(deals: Deals) -> impl IntoView {
    let (state, form) = (expect_context::<RwSignal<State>>(), Form::default());
    let (offer, wish) = (Memo::new(move |_| Offer::of(&state.read())), Memo::new(move |_| state.read().wish));
    provide_context(SetupForm { state, form, offer, wish, news: waiting::use_feedback() });
    // The fold may hold unfinished text, so it stays open through a reload.
    let unfolded = draft("deal.unfolded");
    let open = RwSignal::new(!unfolded.read().is_empty());
    Effect::new(move || unfolded.set(if open.get() { "yes" } else { "" }.into()));
    let more = move || String::from(if wish.get() == Wish::Packs { "Sections, mat and more" } else { "Mat and more" });
    view! {
        <div class="deal-setup">
            <div class="deal-title">
                <h1>"Soft Shuffle"</h1>
                <a href=move || link::to_view(&state.read(), View::Decks).to_string()>"My decks"</a>
                <p class="lede">{move || lede(wish.get())}</p>
            </div>
            <WaitingDeals deals />
            <div class="deal-form">
                <WhichDeck />
                <WhatFor />
                <Alert message=move || offer.read().as_ref().err().map(ToString::to_string) />
            </div>
            {move || if wish.get() == Wish::Together { invitation::invitation() } else { view! { <OfferedLayout /> }.into_any() }}
            <div class="deal-go">
                <WayOfDealing />
                <StartSetup deals />
            </div>
            <Fold title=more open>{more::more()}</Fold>
        </div>
    }
}

fn lede(wish: Wish) -> &'static str {
    match wish {
        Wish::All => "Deal a real deck to a few piles as called, and it ends perfectly random.",
        Wish::Top => "The top cards end perfectly random, and the rest can be shuffled later.",
        Wish::Hands => "One pass deals each hand its own randomly chosen cards.",
        Wish::Packs => "One pass deals each pack its own randomly chosen cards.",
        Wish::Together => "Share one deck out, with a phone each, and it ends perfectly random far sooner.",
        Wish::Arrange => "Deal a real deck to a few piles as called, and it ends in your chosen order.",
    }
}
