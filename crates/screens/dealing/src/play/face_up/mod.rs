//! What a face-up deal adds to the screen. It is all in a part of its own.

pub(super) mod charts;
mod keypad;
mod keys;
mod piles;
mod tapped;

use leptos::prelude::*;
use shuffle_core::{Card, Suit};
use widgets::CardLabel;

use super::caller::use_caller;

/// The suits of a chart, whose colours take turns.
const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

widgets::lazy! { deal_sort, pub fn styles() { platform::page::use_styles(include_str!("../../../style/faces.css")) } }
widgets::lazy! { deal_sort, pub fn label(card: Card) { view! { <CardLabel card /> } } }
widgets::lazy! { deal_sort, pub fn tapped() { view! { <tapped::Tapped /> } } }
widgets::lazy! { deal_sort, pub fn piles() { view! { <piles::Piles /> } } }
widgets::lazy! { deal_sort, pub fn charts() { view! { <charts::Charts /> } } }
widgets::lazy! {
    deal_sort,
    pub fn keys() {
        match is_numbered(&use_caller().state.read_untracked().progress.faces()) {
            true => view! { <keypad::Keypad /> }.into_any(),
            false => view! { <keys::Keys /> }.into_any(),
        }
    }
}

fn is_numbered(faces: &[Card]) -> bool {
    matches!(faces.first(), Some(Card::Numbered(_)))
}
