//! A routine on one printed page: the starting order, each step with its key card and note, and the final order.

use deck_entry::CardList;
use leptos::prelude::*;
use platform::{address, page, words::counted};
use shuffle_core::{Deck, Position, table::Step};
use widgets::{Button, CardLabel, CopyButton, Look};

use super::{
    page_fit::{Fit, fit},
    title,
};
use crate::{handle::use_table, state::Setup};

/// All the routine's steps are made.
#[component]
pub fn Crib(routine: Setup) -> impl IntoView {
    let (table, replay, link) = (use_table(), routine.replay(), routine.link());
    let Fit { points, columns, cards_in_a_row, fits } = fit(&routine);
    let face = |card: Position| routine.start.cards()[card.index()];
    let note = |number: usize| {
        Some(routine.note(number).to_owned())
            .filter(|note| !note.is_empty())
            .map(|note| view! { <p dir="auto">{note}</p> })
    };
    let order = |label: &'static str, deck: &Deck| {
        let name = table.own.with(|own| own.name_of(deck)).map(|name| format!(": {name}"));
        view! {
            <h2>{label} {name}</h2>
            <CardList cards=deck.cards().to_vec() label />
        }
    };
    let step = |((step, key), number): ((&Step, &Option<Position>), usize)| {
        view! {
            <li data-step=step.to_string()>
                <b>{step.name()}</b>
                {key.map(|key| view! { <span>" key " <CardLabel card=face(key) /></span> })}
                {note(number)}
            </li>
        }
    };
    let places = replay.order().inverse();
    let journey =
        |&card: &Position| view! { " " <CardLabel card=face(card) /> {format!(" {card} to {}.", places.source(card))} };
    let marks = (!routine.marks.is_empty())
        .then(|| view! { <p>"Marked cards go from:" {routine.marks.iter().map(journey).collect_view()}</p> });
    let lede = format!(
        "{} with {}. Orders are listed top card first.",
        counted(routine.steps.len(), "step"),
        counted(routine.cards(), "card")
    );
    let on_the_table = link.to_string();
    view! {
        <article class="routine-crib" style=format!("--points:{points}pt;--columns:{columns};--cards:{cards_in_a_row}")>
            <header>
                <h1 dir="auto">{title(&routine)}</h1>
                <p class="lede">{lede}</p>
            </header>
            <div class="row no-print">
                <Button label="Print the crib" look=Look::Primary on_click=page::print />
                <a class="button" href=on_the_table>"Open on the Table"</a>
                <CopyButton label="Copy link" text=move || address::absolute(&link) />
                {(!fits).then(|| view! { <p class="hint">"This routine is too long for one page, even in the smallest type."</p> })}
            </div>
            {note(0)}
            {order("Starting order", &routine.start)}
            <h2>"Steps"</h2>
            <ol class="routine-steps">{routine.steps.iter().zip(replay.key_cards()).zip(1..).map(step).collect_view()}</ol>
            {order("Final order", &routine.start.rearranged(replay.order()))}
            {marks}
        </article>
    }
}
