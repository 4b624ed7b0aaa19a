//! The hands that the deck would deal from the top.

use leptos::prelude::*;
use shuffle_core::{Card, table};
use widgets::{CardLabel, NumberField};

use crate::{
    handle::use_table,
    state::{Action, Game},
    words,
};

#[component]
pub fn Hands() -> impl IntoView {
    let table = use_table();
    let game = Memo::new(move |_| table.read().game());
    let dealt = move || {
        let Game { players, each } = game.get();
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
            <NumberField
                label="Players"
                limits=Game::PLAYERS
                value=move || game.get().players
                on_change=move |players| table.act(Action::Deal(Game { players, ..game.get() }))
            />
            <NumberField
                label="Cards each"
                limits=Game::EACH
                value=move || game.get().each
                on_change=move |each| table.act(Action::Deal(Game { each, ..game.get() }))
            />
        </div>
        <dl class="table-facts table-hands">{dealt}</dl>
    }
}
