use itertools::Itertools;
use leptos::prelude::*;
use shuffle_core::{
    Deck, Position,
    table::deals::{cut_for, letters},
};
use widgets::{NumberField, Select};

use super::{
    super::words::positions,
    link,
    state::{Action, State},
    words,
};

/// The cut that brings a named card to a named number.
#[component]
pub fn AnyCard(deck: Memo<Deck>) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let card = Memo::new(move |_| state.read().settings.card());
    let number = Memo::new(move |_| state.read().settings.number());
    let cards =
        move || deck.read().cards().iter().copied().sorted().dedup().map(|card| (card, card.name())).collect_vec();
    let set_number = move |number: u32| {
        Position::from_number(number as usize)
            .into_iter()
            .for_each(|number| state.write().apply(Action::Number(number)));
    };
    let answer = move || {
        let (deck, card, number) = (deck.read(), card.get(), number.get());
        cut_for(&deck, card, number).map(|(cut, from)| {
            view! {
                <p data-cut=cut>
                    <b>{words::cut(&deck, cut)}</b> " " {(cut > 0).then(|| words::whereabouts(card, from, number))}
                </p>
                <a href=link::to_card(&deck, cut, from).to_string()>"See it on the Table"</a>
            }
        })
    };
    let spelt = move || {
        let (deck, letters) = (deck.read(), letters(card.get())?);
        let (cut, from) = cut_for(&deck, card.get(), Position::from_number(letters)?)?;
        Some(view! { <a href=link::to_card(&deck, cut, from).to_string()>{words::to_spell(cut, letters)}</a> })
    };
    view! {
        <section class="panel stack" aria-labelledby="deals-any">
            <h2 id="deals-any">"Any card at any number"</h2>
            <div class="row table-line">
                <Select label="Card" options=cards value=card on_choose=move |card| state.write().apply(Action::Card(card)) />
                <NumberField
                    label="Number"
                    limits=move || positions(deck.read().cards().len())
                    value=move || number.get().number() as u32
                    on_change=set_number
                />
            </div>
            <div class="deals-answer" aria-live="polite">{answer} {spelt}</div>
        </section>
    }
}
