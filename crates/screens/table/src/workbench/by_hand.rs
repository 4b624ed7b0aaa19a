//! What the two tools that undo steps share.

use leptos::prelude::*;
use shuffle_core::{
    Deck,
    table::{NoWayBack, ReverseFaros},
};
use widgets::Toggle;

use super::{deal_offer::DealOffer, words};
use crate::{handle::use_table, questions::Question};

#[component]
pub fn AllowReverseFaros() -> impl IntoView {
    let table = use_table();
    view! {
        <Toggle
            label="Allow reverse faros"
            on=move || table.read().setup().questions.reverse_faros == ReverseFaros::Allowed
            on_change=move |allowed| table.ask(|questions| questions.apply(Question::ReverseFaros(allowed)))
        />
    }
}

/// Says which step a hand cannot undo, and offers the deal.
#[component]
pub fn NoWayByHand(why: NoWayBack, from: Deck, to: Deck) -> impl IntoView {
    view! {
        <p data-route="none">{words::no_way_back(&why)}</p>
        <DealOffer from to />
    }
}
