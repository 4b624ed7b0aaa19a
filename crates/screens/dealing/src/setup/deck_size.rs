//! How many cards there are, if anybody knows.

use leptos::prelude::*;
use platform::words::grouped;
use shuffle_core::dealing::CARDS;
use store::Stored;
use widgets::{Button, Toggle};

use super::context::{Desk, use_desk};
use crate::{
    decks::{Decks, NamedDeck},
    form::Number,
    state::Action,
    words::isolated,
};

const PRESETS: [u32; 7] = [40, 52, 60, 99, 208, 360, 540];

#[component]
pub fn DeckSize() -> impl IntoView {
    let desk @ Desk { state, form, .. } = use_desk();
    let decks = Stored::<Decks>::open();
    let is_counted = Memo::new(move |_| state.read().counted);
    // A preset builds the field afresh, which clears refused text even if the number stays the same.
    let picks = RwSignal::new(0_usize);
    let pick = move |action| {
        desk.act(action);
        *picks.write() += 1;
    };
    let field = move |(_, is_counted)| {
        let label = if is_counted { "Number of cards" } else { "Roughly, at most" };
        let on_change = move |cards| desk.act(if is_counted { Action::Cards(cards) } else { Action::Most(cards) });
        view! { <Number form label limits=CARDS value=move || state.read().size() as u32 on_change /> }
    };
    let is_size = move |cards: u32| state.with(|state| state.counted && state.cards == cards);
    let preset = move |cards: u32| {
        let action = move || if is_counted.get() { Action::Cards(cards) } else { Action::Most(cards) };
        view! { <Button label=cards.to_string() pressed=move || is_size(cards) on_click=move || pick(action()) /> }
    };
    let named = move |deck: NamedDeck| {
        let (label, cards) = (format!("{} · {}", isolated(&deck.name), grouped(deck.cards)), deck.cards);
        view! { <Button label pressed=move || is_size(cards) on_click=move || pick(Action::Named(deck.clone())) /> }
    };
    let asks_size = move || state.read().asks_size();
    view! {
        <div class="deal-cards">
            <Show when=asks_size>
                <div class="deal-count">
                    <For each=move || [(picks.get(), is_counted.get())] key=|key| *key children=field />
                    <Toggle label="I don’t know how many" on=move || !is_counted.get() on_change=move |on: bool| desk.act(Action::Counted(!on)) />
                </div>
            </Show>
            <div class="deal-presets" role="group" aria-label="Usual sizes">
                <Show when=asks_size>{PRESETS.map(preset)}</Show>
                <Show when=move || asks_size() || state.read().uses_sections()>
                    <For each=move || decks.with(|decks| decks.0.clone()) key=NamedDeck::clone children=named />
                </Show>
            </div>
        </div>
    }
}
