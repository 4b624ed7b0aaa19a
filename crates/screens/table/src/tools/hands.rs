//! The hands that the deck would deal from the top.

use leptos::prelude::*;
use shuffle_core::{Card, table};
use widgets::{CardLabel, NumberField};

use crate::{
    handle::use_table,
    state::{CARDS_EACH, PLAYERS},
    words,
};

#[component]
pub fn Hands() -> impl IntoView {
    let table = use_table();
    let game = Memo::new(move |_| (table.read().players, table.read().cards_each));
    let set_players = move |players| table.update(|table| table.set_game(players, table.cards_each));
    let set_each = move |each| table.update(|table| table.set_game(table.players, each));
    let dealt = move || {
        let (players, each) = game.get();
        let hand = |(index, cards): (usize, Vec<Card>)| {
            view! {
                <dt>{words::seat(index, players as usize)}</dt>
                <dd>{cards.into_iter().map(|card| view! { <CardLabel card /> }).collect_view()}</dd>
            }
        };
        table::hands(&table.deck.read(), players as u8, each as usize).into_iter().enumerate().map(hand).collect_view()
    };
    view! {
        <div class="row">
            <NumberField label="Players" limits=PLAYERS value=move || game.get().0 on_change=set_players />
            <NumberField label="Cards each" limits=CARDS_EACH value=move || game.get().1 on_change=set_each />
        </div>
        <dl class="table-facts table-hands">{dealt}</dl>
    }
}
