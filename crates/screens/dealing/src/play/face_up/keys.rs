//! Every face in one fixed place, to tap. A screen with no room for them all takes a rank and then a suit.

use leptos::prelude::*;
use platform::page;
use shuffle_core::{Card, Rank, Suit};
use widgets::{CardLabel, SuitSign};

use super::SUITS;
use crate::play::{caller::use_caller, state::State};

/// The cards that are still to come.
fn to_come(state: &State) -> Vec<Card> {
    let unseen = |(at, card)| (!state.progress.seen.contains(&at)).then_some(card);
    state.progress.faces().into_iter().enumerate().filter_map(unseen).collect()
}

#[component]
pub fn Keys() -> impl IntoView {
    let (caller, chosen) = (use_caller(), RwSignal::new(None::<Rank>));
    let to_come = caller.memo(to_come);
    let tap = move |card| {
        chosen.set(None);
        caller.change(&|state| state.tap(card));
    };
    let tap_suit = move |suit| chosen.get_untracked().into_iter().for_each(|rank| tap(Card::Playing(rank, suit)));
    page::use_keys(move |key| {
        let code = if key == "1" { "T".into() } else { key.to_ascii_uppercase() };
        let is = |letter: char| code.len() == 1 && code.starts_with(letter);
        match (Rank::all().find(|rank| is(rank.letter())), SUITS.into_iter().find(|suit| is(suit.letter()))) {
            (Some(rank), _) => chosen.set(Some(rank)),
            (_, Some(suit)) => tap_suit(suit),
            _ if is('X') => tap(Card::Joker),
            _ => return false,
        }
        true
    });
    let is_seen = move |card| !to_come.read().contains(&card);
    let face = move |card: Card| {
        let is_of_rank = move || matches!(card, Card::Playing(rank, _) if chosen.get() == Some(rank));
        view! {
            <button type="button" data-card=card.to_string() data-deals class:seen=move || is_seen(card) class:picked=is_of_rank on:click=move |_| tap(card)>
                <CardLabel card />
            </button>
        }
    };
    let row = move |suit| view! { <div>{Rank::all().map(|rank| face(Card::Playing(rank, suit))).collect_view()}</div> };
    let rank = move |rank: Rank| {
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.get() == Some(rank)).to_string()
                class:seen=move || SUITS.into_iter().all(|suit| is_seen(Card::Playing(rank, suit)))
                on:click=move |_| chosen.set(Some(rank))
            >
                {if rank.value() == 10 { "10".into() } else { rank.letter().to_string() }}
            </button>
        }
    };
    let suit = move |suit: Suit| {
        let is_seen = move || chosen.get().is_some_and(|rank| is_seen(Card::Playing(rank, suit)));
        view! { <button type="button" class:seen=is_seen on:click=move |_| tap_suit(suit)><SuitSign suit /></button> }
    };
    view! {
        <div class="deal-keys" role="group" aria-label="The card that is showing">
            <div class="deal-faces">{SUITS.map(row)}</div>
            <div class="deal-ranks">{Rank::all().map(rank).collect_view()}</div>
            {face(Card::Joker)}
            <div class="deal-suits">{SUITS.map(suit)}</div>
        </div>
    }
}
