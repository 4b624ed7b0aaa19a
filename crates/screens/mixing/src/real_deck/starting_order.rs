//! The order that the next deck starts in. Earlier decks keep their own, unless they are counted again.

use deck_entry::DeckEntry;
use itertools::Itertools;
use leptos::prelude::*;
use platform::{route::Link, words::counted_as};
use shuffle_core::{Card, Deck, Stack};
use store::{Offer, Undos};
use widgets::{Button, Feedback, FeedbackLine, Select};

use super::{entry::Entry, removal::FORMATS};

pub const OWN_ORDER: &str = "My own order";
const UNDO: &str = "Undo the recount";

#[component]
pub fn StartingOrder(entry: Entry) -> impl IntoView {
    let Entry { saved, own, stack, start, .. } = entry;
    let stacks = Stack::all().iter().map(|stack| (Some(stack), stack.name().into()));
    let options: Vec<_> = stacks.chain([(None, OWN_ORDER.into())]).collect();
    let own_order =
        move || view! { <DeckEntry entry=own label=OWN_ORDER file_label="Open a starting order" rows=3 hint=false /> };
    view! {
        <Select label="Starting order" options value=stack on_choose=move |stack| saved.update(|saved| saved.choose_stack(stack)) />
        <Show when=move || stack.get().is_some() fallback=own_order>
            <p class="mixing-start">{move || start.read().as_ref().map(described)}</p>
            <a href=move || start.read().as_ref().map(|start| Link::table(start).to_string())>"See this order on the Table"</a>
        </Show>
        <Recount entry />
    }
}

/// Offers to correct decks that were added under the wrong starting order, and then to take that back.
#[component]
fn Recount(entry: Entry) -> impl IntoView {
    let Entry { saved, start, .. } = entry;
    let (recounts, feedback) = (Undos::open("dovetail.undo.recounts", FORMATS), Feedback::default());
    let others =
        Memo::new(move |_| start.read().as_ref().map_or(0, |start| saved.with(|saved| saved.recountable(start))));
    let is_offer = move || others.get() > 0;
    let last = move || recounts.latest().filter(|_| saved.with(|saved| !saved.decks.is_empty()));
    let recount = move |start| {
        let done =
            format!("{} counted again, from a new starting order.", counted_as(others.get(), "deck was", "decks were"));
        saved.try_update(|saved| {
            saved.recount(&start);
            Ok::<_, String>(Offer::new(done, UNDO, "The recount is undone."))
        })
    };
    let press = move || {
        feedback.report_failure(match start.get().filter(|_| is_offer()) {
            Some(start) => recounts.record(|| recount(start)),
            None => recounts.take_back().map(drop),
        });
    };
    let words = move || match last().filter(|_| !is_offer()) {
        Some((offer, _)) => offer.done,
        None => {
            let kept = counted_as(others.get(), "earlier deck keeps its", "earlier decks keep their");
            format!("{kept} own starting order. Recount only if that order was a mistake.")
        }
    };
    view! {
        <Show when=move || is_offer() || last().is_some()>
            <div class="feedback undo mixing-recount">
                <p>{words}</p>
                <Button label=move || if is_offer() { "Recount from this order" } else { UNDO } once=true on_click=press />
            </div>
            <FeedbackLine feedback />
        </Show>
    }
}

/// An order as its runs, such as "ace to king of hearts", if it is all long runs; or else card by card.
fn described(order: &Deck) -> String {
    let neighbours = |a: &Card, b: &Card| match (a, b) {
        (Card::Playing(a, suit), Card::Playing(b, other)) => suit == other && a.value().abs_diff(b.value()) == 1,
        _ => false,
    };
    let run = |run: &[Card]| match run {
        [Card::Playing(first, _), _, .., last] => Some(format!("{} to {}", first.name(), last.name())),
        _ => None,
    };
    let runs: Option<Vec<String>> = order.cards().chunk_by(neighbours).map(run).collect();
    let cards = runs.map_or_else(|| order.cards().iter().join(" "), |runs| runs.join(", "));
    format!("Before you shuffle, from the top: {cards}.")
}
