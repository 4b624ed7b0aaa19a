//! A board's hands, round a compass.

use leptos::prelude::*;
use shuffle_core::{
    Card, Suit,
    bridge::{Board, SUITS, Seat},
};
use widgets::SuitSign;

use super::list::conditions;

fn holding(hand: &[Card], suit: Suit) -> String {
    let rank = |card: &Card| match *card {
        Card::Playing(rank, own) if own == suit => Some(rank.letter()),
        _ => None,
    };
    let ranks = hand.iter().filter_map(rank).collect::<String>().replace('T', "10");
    if ranks.is_empty() { "—".into() } else { ranks }
}

#[component]
pub fn HandRecord(board: Board) -> impl IntoView {
    let hands = board.hands.as_ref().ok()?;
    let hand = |seat: Seat| {
        let cards: Vec<Card> = hands.of(seat).collect();
        let line = |suit| view! { <p><SuitSign suit /> " " {holding(&cards, suit)}</p> };
        view! { <div role="group" aria-label=seat.name()><i>{seat.name()}</i> {SUITS.map(line)}</div> }
    };
    let (hands, conditions) = (Seat::ALL.map(hand), conditions(&board).map(|words| view! { <p>{words}</p> }));
    Some(view! { <div class="deal-record">{hands} <div><b>"Board " {board.number}</b> {conditions}</div></div> })
}
