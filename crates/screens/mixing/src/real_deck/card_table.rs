//! The cards to tap in their shuffled order.

use deck_entry::DeckText;
use leptos::prelude::*;
use platform::page;
use widgets::{Button, icon};

use super::entry::Entry;
use crate::parts::CardPicker;

#[component]
pub fn CardTable(entry: Entry) -> impl IntoView {
    let (cards, taken) = (move || entry.cards_to_tap(), move || entry.shuffled.cards());
    let pick = move |card| {
        entry.change_cards(|text| text.push(card));
        page::announce(&card.name());
    };
    let entered = move || match (taken().len(), cards().len()) {
        (_, 0) => "Give your starting order, and its cards will be here to tap.".into(),
        (0, _) => "Tap the cards in their shuffled order, top card first.".into(),
        (entered, all) => format!("{entered} of {all} entered"),
    };
    view! {
        <div class="felt stack">
            <div class="mixing-entered">
                <p>{entered}</p>
                <Button
                    label="Take back"
                    icon=icon::BACK
                    disabled=move || entry.shuffled.text().read().trim().is_empty()
                    on_click=move || entry.change_cards(DeckText::take_back)
                />
            </div>
            <CardPicker cards taken on_pick=pick />
        </div>
    }
}
