use leptos::{ev, prelude::*};
use platform::page;
use shuffle_core::Card;
use widgets::{CardFace, CardLabel};

/// The cards of a suit, which make one row.
const ROW: isize = 13;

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
    let button = move |(at, card): (usize, Card)| {
        let is_taken = move || taken.read().contains(&card);
        let press = move |event: ev::KeyboardEvent| {
            let step = match event.key().as_str() {
                "ArrowLeft" => -1,
                "ArrowRight" => 1,
                "ArrowUp" => -ROW,
                "ArrowDown" => ROW,
                _ => return,
            };
            event.prevent_default();
            page::focus(&format!(".mixing-picker > :nth-child({})", (at + 1).saturating_add_signed(step)));
        };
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
                on:keydown=press
                on:click=pick
            >
                <CardFace card />
                <CardLabel card />
            </button>
        }
    };
    view! {
        <div class="mixing-picker">
            <For each=move || cards.get().into_iter().enumerate() key=|&place| place children=button />
        </div>
    }
}
