use itertools::Itertools;
use leptos::prelude::*;
use shuffle_core::{
    Deck, Position,
    table::deals::{cut_for, letters},
};
use widgets::Select;

use super::{link, state::State};
use crate::{
    position_field::PositionField,
    words::{how_to_cut, the},
};

/// The cut that brings a named card to a named number.
#[component]
pub fn AnyCard(state: RwSignal<State>, deck: Memo<Deck>) -> impl IntoView {
    let card = Memo::new(move |_| state.read().card());
    let number = Memo::new(move |_| state.read().number());
    let cards =
        move || deck.read().cards().iter().copied().sorted().dedup().map(|card| (card, card.name())).collect_vec();
    let answer = move || {
        let (deck, card, number) = (deck.read(), card.get(), number.get());
        cut_for(&deck, card, number).map(|(cut, from)| {
            view! {
                <p data-cut=cut>
                    <b>{how_to_cut(&deck, cut)}</b> " " {(cut > 0).then(|| format!("That takes {} from {from} to {number}.", the(card)))}
                </p>
                <a href=link::to_card(&deck, cut, from).to_string()>"See it on the Table"</a>
            }
        })
    };
    let spelt = move || {
        let (deck, letters) = (deck.read(), letters(card.get())?);
        let (cut, from) = cut_for(&deck, card.get(), Position::from_number(letters)?)?;
        let how = if cut == 0 { "do not cut".into() } else { format!("cut {cut}") };
        Some(
            view! { <a href=link::to_card(&deck, cut, from).to_string()>{format!("To spell it in {letters} letters, {how}")}</a> },
        )
    };
    view! {
        <section class="panel stack" aria-labelledby="deals-any">
            <h2 id="deals-any">"Any card at any number"</h2>
            <div class="row table-line">
                <Select label="Card" options=cards value=card on_choose=move |card| state.write().card = Some(card) />
                <PositionField label="Number" cards=move || deck.read().cards().len() value=number on_change=move |number| state.write().number = Some(number) />
            </div>
            <div class="deals-answer" aria-live="polite">{answer} {spelt}</div>
        </section>
    }
}
