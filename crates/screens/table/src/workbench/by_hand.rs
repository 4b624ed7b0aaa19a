//! What a hand can undo, and the way that always works: Soft Shuffle deals one order into another.

use leptos::prelude::*;
use platform::{
    route::Link,
    words::{counted, counted_as},
};
use shuffle_core::{
    Deck,
    dealing::{Layout, Request},
    table::{NoWayBack, ReverseFaros, Step},
};
use widgets::Toggle;

use crate::{handle::use_table, real_deck::SortLink};

#[component]
pub fn AllowReverseFaros() -> impl IntoView {
    let table = use_table();
    let on = move || table.read().setup().questions.reverse_faros == ReverseFaros::Allowed;
    let allow = move |on: bool| {
        let choice = if on { ReverseFaros::Allowed } else { ReverseFaros::Unwanted };
        table.ask(|questions| questions.reverse_faros = choice);
    };
    view! { <Toggle label="Allow reverse faros" on on_change=allow /> }
}

/// Says which step a hand cannot undo, and offers the deal.
#[component]
pub fn NoWayByHand(why: NoWayBack, from: Deck, to: Deck) -> impl IntoView {
    let why = match why {
        NoWayBack::Stuck(Step::Riffle(_)) => {
            "A riffle falls by chance, so no moves of the hand undo it or repeat it.".into()
        }
        _ => format!("{why}."),
    };
    view! {
        <p data-route="none">{why}</p>
        <DealOffer from to />
    }
}

#[component]
pub fn DealOffer(from: Deck, to: Deck) -> impl IntoView {
    let layouts = Request::arrange(&from, &to).and_then(|request| Layout::choices(&request, None));
    let layout = layouts.ok()?.first().copied()?;
    let (passes, piles) = (counted_as(layout.passes(), "pass", "passes"), counted(layout.piles(), "pile"));
    Some(view! {
        <div class="workbench-line">
            <p>{format!("Dealing always works. From the order that it is in, that takes {passes} on {piles}.")}</p>
            <SortLink to=to.clone() />
            <a class="button" href=Link::arrange(&from, &to).to_string()>"Deal it with Soft Shuffle"</a>
        </div>
    })
}
