//! Ways to name a whole order other than the one on the table.

use deck_entry::{DeckEntry, DeckText};
use leptos::prelude::*;
use shuffle_core::{Deck, notation::Order};
use widgets::{Button, Dialog};

use crate::{handle::use_table, stack_menu::StackMenu};

/// A stack from the menu, or an order that is entered. `draft` names the text that is kept.
#[component]
pub fn OrderPicker(
    label: &'static str,
    draft: &'static str,
    #[prop(into)] value: Signal<Deck>,
    #[prop(into)] on_choose: Callback<Deck>,
) -> impl IntoView {
    view! {
        <div class="row table-line">
            <StackMenu label value on_choose />
            <EnterOrder label="Enter an order" title=label draft on_enter=on_choose />
        </div>
    }
}

/// A button that opens the deck entry.
#[component]
pub fn EnterOrder(
    label: &'static str,
    title: &'static str,
    draft: &'static str,
    #[prop(into)] on_enter: Callback<Deck>,
) -> impl IntoView {
    let (table, entry, open) = (use_table(), DeckText::named(draft), RwSignal::new(false));
    // The text stays, since an order that does not match the deck will need mending.
    let take = move |order: Order| {
        open.set(false);
        on_enter.run(order.deck);
    };
    view! {
        <Button label on_click=move || open.set(true) />
        <Dialog title open on_close=move || open.set(false)>
            <DeckEntry entry present=table.deck on_use=take use_label="Use this order" autofocus=true />
        </Dialog>
    }
}
