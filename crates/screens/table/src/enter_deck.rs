//! “Enter a deck”: an order that is pasted, typed or opened.

use deck_entry::{DeckEntry, DeckText};
use leptos::prelude::*;
use shuffle_core::notation::Order;

use super::handle::use_table;

#[component]
pub fn EnterDeck(open: RwSignal<bool>) -> impl IntoView {
    let (table, entry) = (use_table(), DeckText::named("table.deck"));
    let lay = move |order: Order| {
        let shortfall = order.shortfall();
        open.set(false);
        table.lay(order.deck);
        match shortfall {
            // A short deck may be a slip, so its text stays to be mended.
            Some(shortfall) => table.remark.set(Some(Ok(shortfall))),
            None => entry.clear(),
        }
    };
    view! { <DeckEntry entry present=table.deck on_use=lay autofocus=true /> }
}
