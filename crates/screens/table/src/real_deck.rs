//! The way into an order that needs no knowledge of how a real deck lies.

use leptos::prelude::*;
use platform::route::{Link, Screen};
use shuffle_core::Deck;

/// Leads to Soft Shuffle's face-up sort.
#[component]
pub fn SortLink(to: Deck) -> impl IntoView {
    let link = Link::to(Screen::Deal).with("from", "shuffled").with("to", to);
    view! { <a class="button" href=link.to_string()>"Sort a shuffled deck into it"</a> }
}
