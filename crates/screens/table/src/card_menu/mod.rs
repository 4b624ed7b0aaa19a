//! A card's menu: the moves made at it, its mark, and the faros that take it elsewhere.

mod routes;

use leptos::{either::Either, prelude::*};
use shuffle_core::{
    Deck, Position,
    table::{Faros, Step},
};
use widgets::{Button, CardFace, Dialog, icon};

use super::{
    card_moves::{CARD_MOVES, CardMove},
    handle::use_table,
    position_field::PositionField,
    state::{CardId, Outcome, Table},
};

/// It is open while there is a `card`.
#[component]
pub fn CardMenu(card: RwSignal<Option<CardId>>) -> impl IntoView {
    let table = use_table();
    let close = Callback::new(move |()| card.set(None));
    // What the menu says is true only of the order that it was opened on.
    Effect::new(move |before: Option<Option<Deck>>| {
        let deck = card.get().map(|_| table.read_at_once().deck().clone())?;
        if before.flatten().is_some_and(|before| before != deck) {
            card.set(None);
        }
        Some(deck)
    });
    let title = move || {
        let table = table.read_untracked();
        let title = |card| format!("Position {}: {}", table.place_of(card), table.card_name(card));
        card.get().map(title).unwrap_or_default()
    };
    view! {
        <Dialog title open=move || card.read().is_some() on_close=close class="table-menu">
            {card.get_untracked().map(|card| view! {
                <Moves card close />
                <Routes here=table.read_untracked().place_of(card) close />
            })}
        </Dialog>
    }
}

#[component]
fn Moves(card: CardId, close: Callback<()>) -> impl IntoView {
    let table = use_table();
    let state = table.read_untracked();
    let (here, face, marked, backs) =
        (state.place_of(card), state.face_of(card), state.is_marked(card), state.shows_backs());
    let act = move |act: &dyn Fn(&mut Table) -> Outcome| {
        close.run(());
        table.act(act);
    };
    let make = move |step: Step| act(&|table| table.make(vec![step.clone()]));
    let at_card = move |&CardMove { label, step, .. }| {
        view! { <Button label disabled={here == Position::TOP} on_click=move || make(step(here.index())) /> }
    };
    view! {
        <div class="table-menu-top">
            <CardFace card=face />
            <div>
                {CARD_MOVES.iter().map(at_card).collect_view()}
                <Button label=if marked { "Remove its mark" } else { "Mark it" } on_click=move || act(&|table| table.toggle_mark(card)) />
                <Button label="Riffle the deck" on_click=move || make(table.draw_riffle()) />
                {backs.then(|| view! { <Button label="Turn it face down" on_click=move || act(&|table| table.turn(card)) /> })}
            </div>
        </div>
    }
}

#[component]
fn Routes(here: Position, close: Callback<()>) -> impl IntoView {
    let table = use_table();
    let cards = table.read_untracked().cards();
    let there = RwSignal::new(if here.number() == cards { Position::TOP } else { Position::from_index(cards - 1) });
    let refused = RwSignal::new(false);
    let route = move |(faros, source)| view! { <Route faros source close /> };
    let onward = move || {
        let routes = if refused.get() { Vec::new() } else { routes::between(cards, here, there.get()) };
        routes.into_iter().map(route).collect_view()
    };
    let carry = move || {
        close.run(());
        table.make(Step::Move(here, there.get()));
    };
    view! {
        <p class="hint">"I is an in faro, and O an out faro. Press a route to play it."</p>
        <h3>"Faros from the top to here"</h3>
        {routes::from_top(cards, here).map(route)}
        <h3>"Faros from here to the top"</h3>
        {routes::to_top(cards, here).map(route)}
        <h3>"From here to anywhere"</h3>
        <div class="row">
            <PositionField label="To position" cards refused value=there on_change=move |to| there.set(to) />
            <Button label="Just move it there" disabled=move || refused.get() || there.get() == here on_click=carry />
        </div>
        {onward}
    }
}

/// A route's letters, which play it, and where it comes from.
#[component]
fn Route(faros: Faros, source: String, close: Callback<()>) -> impl IntoView {
    let (table, steps) = (use_table(), faros.steps());
    if steps.is_empty() {
        return Either::Left(view! { <p class="hint">"It is there already."</p> });
    }
    let play = move || {
        close.run(());
        table.play(steps.clone());
    };
    Either::Right(view! {
        <p class="table-route">
            <Button label=faros.to_string() icon=icon::PLAY on_click=play />
            <span>{source}</span>
        </p>
    })
}
