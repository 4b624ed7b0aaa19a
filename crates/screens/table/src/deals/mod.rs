//! What a stack deals: winning poker hands, the cards that spell, and any card at any number.

mod any_card;
mod dealt_hands;
mod link;
mod spelling;
mod state;
mod winning_deals;

use any_card::AnyCard;
use leptos::prelude::*;
use platform::route::{Link, Linked, use_address};
use spelling::Spelling;
use state::State;
use store::remembered;
use winning_deals::WinningDeals;

use super::{handle::use_table, stack_menu::StackMenu};

fn use_state() -> RwSignal<State> {
    remembered(RwSignal::default)
}

/// The way to this view, which turns to each new order of the deck on the table.
pub fn use_link() -> Signal<Link> {
    let (state, deck) = (use_state(), use_table().deck);
    let follow = move || state.write().follow(deck.get());
    untrack(follow);
    Effect::new(follow);
    Signal::derive(move || state.read().link())
}

#[component]
pub fn Deals() -> impl IntoView {
    platform::page::use_styles(include_str!("../../style/deals.css"));
    let state = use_state();
    use_address(state);
    let deck = Memo::new(move |_| state.read().deck.clone());
    view! {
        <div class="stack table-deals">
            <header>
                <div>
                    <h1>"What this stack deals"</h1>
                    <p class="lede">"All of it takes one cut at most, so the stack stays in order."</p>
                </div>
                <StackMenu label="Stack" value=deck on_choose=move |deck| state.write().choose(deck) />
            </header>
            <div class="split">
                <WinningDeals state deck />
                <div class="stack">
                    <AnyCard state deck />
                    <Spelling deck />
                </div>
            </div>
        </div>
    }
}
