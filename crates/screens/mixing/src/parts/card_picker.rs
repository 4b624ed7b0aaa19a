use std::iter::successors;

use leptos::{ev, prelude::*, wasm_bindgen::JsCast};
use shuffle_core::Card;
use web_sys::{Element, HtmlElement};
use widgets::{CardFace, CardLabel};

/// The cards of a suit, which make one row.
const ROW: usize = 13;

/// A grid of cards to pick from. A taken card stays in its place, and keeps the focus. The arrow keys move among them.
#[component]
pub fn CardPicker(
    #[prop(into)] cards: Signal<Vec<Card>>,
    #[prop(into)] taken: Signal<Vec<Card>>,
    /// A card to put a ring round.
    #[prop(optional, into)]
    answer: Signal<Option<Card>>,
    #[prop(into)] on_pick: Callback<Card>,
) -> impl IntoView {
    let (cards, taken) = (Memo::new(move |_| cards.get()), Memo::new(move |_| taken.get()));
    let button = move |card: Card| {
        let is_taken = move || taken.read().contains(&card);
        let pick = move |_| {
            if !is_taken() {
                on_pick.run(card);
            }
        };
        view! {
            <button
                type="button"
                class:answer=move || answer.get() == Some(card)
                aria-label=card.name()
                aria-disabled=move || is_taken().to_string()
                data-once
                on:keydown=move_focus
                on:click=pick
            >
                <CardFace card />
                <CardLabel card />
            </button>
        }
    };
    view! { <div class="mixing-picker">{move || cards.get().into_iter().map(button).collect_view()}</div> }
}

fn move_focus(press: ev::KeyboardEvent) {
    let (neighbour, steps): (fn(&Element) -> Option<Element>, _) = match press.key().as_str() {
        "ArrowLeft" => (Element::previous_element_sibling, 1),
        "ArrowRight" => (Element::next_element_sibling, 1),
        "ArrowUp" => (Element::previous_element_sibling, ROW),
        "ArrowDown" => (Element::next_element_sibling, ROW),
        _ => return,
    };
    press.prevent_default();
    if let Some(card) = successors(Some(event_target(&press)), neighbour).nth(steps) {
        _ = card.unchecked_into::<HtmlElement>().focus();
    }
}
