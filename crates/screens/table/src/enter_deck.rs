//! “Enter a deck”: an order that is pasted, typed or opened.

use deck_entry::{DeckEntry, DeckText};
use leptos::prelude::*;
use platform::page;
use shuffle_core::notation::Order;
use widgets::Dialog;

use super::desk::use_desk;

#[component]
pub fn EnterDeck(open: RwSignal<bool>) -> impl IntoView {
    let (desk, entry) = (use_desk(), DeckText::named("table.deck"));
    Effect::new(move || {
        if open.get() {
            request_animation_frame(|| page::focus(".table-entry textarea"));
        }
    });
    let lay = move |order: Order| {
        let shortfall = order.shortfall();
        open.set(false);
        desk.lay(order.deck);
        match shortfall {
            // A short deck may be a slip, so its text stays to be mended.
            Some(shortfall) => desk.remark.set(Some(Ok(shortfall))),
            None => entry.clear(),
        }
    };
    view! {
        <Dialog title="Your deck" open on_close=move || open.set(false) class="table-entry">
            <DeckEntry entry present=desk.deck on_use=lay />
        </Dialog>
    }
}
