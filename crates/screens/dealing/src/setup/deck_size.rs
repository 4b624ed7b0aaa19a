//! How many cards there are, if anybody knows.

use leptos::prelude::*;
use platform::words::grouped;
use shuffle_core::dealing::CARDS;
use store::{
    Stored,
    decks::{Decks, NamedDeck},
};
use widgets::{Button, NumberField, Toggle};

use super::{SetupForm, use_setup};
use crate::{
    afresh::Afresh,
    state::{State, Wish},
    words::isolated,
};

const PRESETS: [u32; 7] = [40, 52, 60, 99, 208, 360, 540];

#[component]
pub fn DeckSize() -> impl IntoView {
    let setup @ SetupForm { state, form, .. } = use_setup();
    let decks = Stored::<Decks>::open();
    let is_counted = Memo::new(move |_| state.read().counted);
    // A preset builds the field afresh, which clears refused text even if the number stays the same.
    let picks = RwSignal::new(0_usize);
    let pick = move |change: &dyn Fn(&mut State)| {
        setup.change(change);
        *picks.write() += 1;
    };
    let field = move || {
        let is_counted = is_counted.get();
        let label = if is_counted { "Number of cards" } else { "Roughly, at most" };
        let on_change = move |cards| setup.change(|state| state.set_size(cards, is_counted));
        view! { <NumberField label limits=CARDS value=move || state.read().size() as u32 on_change refused=form.watch() /> }
    };
    let is_size = move |cards: u32| state.with(|state| state.counted && state.cards == cards);
    let preset = move |cards: u32| {
        let on_click = move || pick(&|state| state.set_size(cards, state.counted));
        view! { <Button label=cards.to_string() pressed=move || is_size(cards) on_click /> }
    };
    let named = move |deck: NamedDeck| {
        let (label, cards) = (format!("{} · {}", isolated(&deck.name), grouped(deck.cards)), deck.cards);
        view! { <Button label pressed=move || is_size(cards) on_click=move || pick(&|state| state.set_deck(&deck)) /> }
    };
    let asks_size = Memo::new(move |_| state.read().asks_size());
    let takes_deck = Memo::new(move |_| state.read().wish != Wish::Arrange);
    view! {
        <div class="deal-cards">
            <Show when=move || asks_size.get()>
                <div class="deal-count">
                    <Afresh key=move || 2 * picks.get() + usize::from(is_counted.get())>{field()}</Afresh>
                    <Toggle label="I don’t know how many" on=move || !is_counted.get() on_change=move |on: bool| setup.change(|state| state.counted = !on) />
                </div>
            </Show>
            <div class="deal-presets" role="group" aria-label="Usual sizes">
                {move || asks_size.get().then(|| PRESETS.map(preset))}
                {move || takes_deck.get().then(|| decks.with(|decks| decks.0.clone()).into_iter().map(named).collect_view())}
            </div>
        </div>
    }
}
