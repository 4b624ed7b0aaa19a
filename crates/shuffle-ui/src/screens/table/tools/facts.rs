//! What is true of the deck now.

use leptos::prelude::*;
use shuffle_core::{Card, Count, Deck, Stack, table};

use super::super::{button, desk::Desk, state::Table};
use crate::legacy::{
    route::{Link, Router},
    widgets::{CardLabel, NumberField, When, dynamic},
};

pub fn view(desk: Desk) -> AnyView {
    let fact = move |name: &'static str, tell: fn(&Table) -> String| {
        view! { <dt>{name}</dt> <dd>{move || tell(&desk.lagging())}</dd> }.into_any()
    };
    // A link's address would have to be written out afresh after every move.
    let arrange = move || {
        let table = desk.table.read_untracked();
        source(&table).inspect(|from| Router::open(&Link::arrange(from, table.deck())));
    };
    view! {
        <section class="panel stack" aria-labelledby="table-facts">
            <h2 id="table-facts">"This deck now"</h2>
            <dl class="table-facts">
                <dt>"Known as"</dt>
                <dd>{move || Some(desk.known_as.get()).filter(|names| !names.is_empty()).unwrap_or_else(|| "Not a known stack".into())}</dd>
                {fact("Stay stack", stay_stack)}
                {fact("Rising sequences", rising_sequences)}
                {fact("Repeats to restore", repeats)}
            </dl>
            <When when=move || source(&desk.lagging()).is_some()>
                <div class="row">{button("Deal a real deck into this order", arrange.into())}</div>
            </When>
        </section>
    }
    .into_any()
}

/// The order that a real deck would be dealt from: the start or, if that is still the order, a new deck.
fn source(table: &Table) -> Option<Deck> {
    let (start, deck) = (&table.setup().start, table.deck());
    if start != deck {
        return Some(start.clone());
    }
    let new = match deck.cards()[0] {
        Card::Numbered(_) => Deck::numbered(deck.cards().len()).ok()?,
        _ => Stack::all()[0].deck(),
    };
    let same_cards = new.cards().len() == deck.cards().len() && new.cards().iter().all(|it| deck.cards().contains(it));
    (same_cards && new != *deck).then_some(new)
}

fn stay_stack(table: &Table) -> String {
    if table::is_stay_stack(table.deck()) { "Yes: the values mirror about the middle" } else { "No" }.into()
}

fn rising_sequences(table: &Table) -> String {
    format!("{}, counted from the starting order", table.order().rising_sequences())
}

fn repeats(table: &Table) -> String {
    match (table.setup().done, table::repeats_to_restore(table.order())) {
        (0, _) => "No steps yet".into(),
        (_, 1) => "1: every card is back where it started".into(),
        (1, repeats) => format!("{} times in all", Count::grouped(repeats)),
        (steps, repeats) => format!("{} rounds of these {steps} steps in all", Count::grouped(repeats)),
    }
}

pub fn hands(desk: Desk) -> AnyView {
    const PLAYERS: Count = Count::new("The number of players", 2, 10);
    const EACH: Count = Count::new("The cards in a hand", 1, Deck::MAX_CARDS as u32 / 2);
    let (players, each) = (RwSignal::new(5), RwSignal::new(5));
    let dealt = move || {
        let hands = table::hands(desk.table.read().deck(), players.get() as u8, each.get() as usize);
        let dealer = hands.len();
        let hand = |(cards, seat): (Vec<_>, usize)| {
            let cards: Vec<AnyView> = cards.into_iter().map(|card| view! { <CardLabel card /> }.into_any()).collect();
            let name = if seat == dealer { "Dealer".into() } else { format!("Player {seat}") };
            view! { <dt>{name}</dt> <dd>{cards}</dd> }.into_any()
        };
        hands.into_iter().zip(1..).map(hand).collect::<Vec<_>>().into_any()
    };
    view! {
        <div class="row">
            <NumberField label="Players" limits=PLAYERS value=move || players.get() on_change=move |count| players.set(count) />
            <NumberField label="Cards each" limits=EACH value=move || each.get() on_change=move |count| each.set(count) />
        </div>
        <dl class="table-facts table-hands">{dynamic(dealt)}</dl>
    }
    .into_any()
}
