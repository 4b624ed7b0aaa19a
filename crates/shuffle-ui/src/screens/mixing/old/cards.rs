//! A grid of cards to pick from.

use leptos::{ev, prelude::*};
use shuffle_core::Card;

use super::group;
use crate::legacy::{
    platform::page,
    widgets::{CardFace, CardLabel, dynamic},
};

/// What a view does with its cards, each of which is given with its index.
pub trait Picking: Send + Sync + 'static {
    fn is_taken(&self, at: usize, card: Card) -> bool;
    fn pick(&self, at: usize, card: Card);
}

/// A taken card stays in its place, and keeps the focus. The arrow keys move among the cards.
pub fn picker(cards: Memo<Vec<Card>>, picking: Box<dyn Picking>) -> AnyView {
    let picking = StoredValue::new(picking);
    let button = move |(at, card): (usize, Card)| {
        let is_taken = move || picking.read_value().is_taken(at, card);
        let press = move |event: ev::KeyboardEvent| {
            let step = match event.key().as_str() {
                "ArrowLeft" => -1,
                "ArrowRight" => 1,
                "ArrowUp" => -13,
                "ArrowDown" => 13,
                _ => return,
            };
            event.prevent_default();
            page::focus(&format!(".mixing-picker > :nth-child({})", (at + 1).saturating_add_signed(step)));
        };
        view! {
            <button
                type="button"
                aria-label=card.name()
                aria-disabled=move || is_taken().to_string()
                on:keydown=press
                on:click=move |_| {
                    if !is_taken() {
                        picking.read_value().pick(at, card);
                    }
                }
            >
                <CardFace card />
                <CardLabel card />
            </button>
        }
        .into_any()
    };
    dynamic(move || group("mixing-picker", cards.get().into_iter().enumerate().map(button).collect()))
}
