//! The way that always works: Soft Shuffle deals one order into another.

use leptos::prelude::*;
use platform::route::Link;
use shuffle_core::{
    Deck,
    dealing::{Layout, Request},
};

use super::words;

#[component]
pub fn DealOffer(from: Deck, to: Deck) -> impl IntoView {
    let layouts = Request::arrange(&from, &to).and_then(|request| Layout::choices(&request, None));
    let layout = layouts.ok()?.first().copied()?;
    Some(view! {
        <div class="workbench-line">
            <p>{words::dealing_works(layout)}</p>
            <a class="button" href=Link::arrange(&from, &to).to_string()>"Deal it with Soft Shuffle"</a>
        </div>
    })
}
