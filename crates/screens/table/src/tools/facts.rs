//! What is true of the deck as it lies, and the way to put a real deck into its order.

use itertools::Itertools;
use leptos::prelude::*;
use platform::{
    route::{Link, use_router},
    words::{counted, grouped},
};
use shuffle_core::{
    Deck, Stack,
    table::{is_stay_stack, repeats_to_restore},
};
use store::remembered;
use widgets::{Button, Select};

use crate::{handle::use_table, ready, real_deck::SortLink, state::Table, words};

#[component]
pub fn Facts() -> impl IntoView {
    let table = use_table();
    let known_as = move || table.own.with(|own| words::known_as(&table.deck.read(), own));
    view! {
        <dl class="table-facts">
            <dt>"Known as"</dt>
            <dd>{move || known_as().unwrap_or_else(|| "Not a known stack".into())}</dd>
            <dt>"Stay stack"</dt>
            <dd>{move || if is_stay_stack(table.read().deck()) { "Yes: the values mirror about the middle" } else { "No" }}</dd>
            <dt>"Rising sequences"</dt>
            <dd>{move || format!("{}, counted from the starting order", table.read().order().rising_sequences())}</dd>
            <dt>"Repeats to restore"</dt>
            <dd>{move || repeats(&table.read())}</dd>
        </dl>
        <RealDeck />
    }
}

fn repeats(table: &Table) -> String {
    match (table.setup().done, repeats_to_restore(table.order())) {
        (0, _) => "No steps yet".into(),
        (_, 1) => "1: every card is back where it started".into(),
        (1, repeats) => format!("{} times in all", grouped(repeats)),
        (steps, repeats) => format!("These {}, {} times in all", counted(steps, "step"), grouped(repeats)),
    }
}

/// Hands the order to Soft Shuffle, for a real deck that is shuffled or in a known order.
#[component]
fn RealDeck() -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let sources = Memo::new(move |_| sources(&table.start.read(), &table.deck.read()));
    let picked = remembered(|| RwSignal::new(None::<Deck>));
    let source = move || {
        let sources = sources.read();
        picked.get().filter(|picked| sources.contains(picked)).or_else(|| sources.first().cloned())
    };
    let option = move |source: Deck| {
        let in_order = Deck::numbered(source.cards().len()).as_ref() == Ok(&source);
        let unnamed = if in_order { words::NUMBER_ORDER } else { "The order before the steps" };
        let name = table.own.with(|own| own.name_of(&source)).unwrap_or(unnamed.into());
        (Some(source), name)
    };
    let options = move || sources.get().into_iter().map(option).collect_vec();
    let arrange = move || source().iter().for_each(|from| router.go(&Link::arrange(from, &table.deck.read())));
    view! {
        <div class="row table-real">{move || view! { <SortLink to=table.deck.get() /> }}</div>
        <Show when=move || !sources.read().is_empty()>
            <div class="row">
                <Select label="Or start from a known order" options value=source on_choose=move |deck| picked.set(deck) />
                <Button label="Deal a real deck into this order" on_click=arrange />
            </div>
        </Show>
    }
}

/// The orders that a real deck might be dealt from, to end as `deck` lies: the start, and new decks.
/// There are none for the new deck that the table opens with.
fn sources(start: &Deck, deck: &Deck) -> Vec<Deck> {
    if *start == ready::new_deck() && deck == start {
        return Vec::new();
    }
    let sorted = |deck: &Deck| deck.cards().iter().copied().sorted_unstable().collect_vec();
    let new = Stack::all()[..2].iter().map(Stack::deck).chain(Deck::numbered(deck.cards().len()));
    let others = new.filter(|new| new != start && sorted(new) == sorted(deck));
    [start.clone()].into_iter().chain(others).filter(|source| source != deck).collect()
}
