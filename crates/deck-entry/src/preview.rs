use leptos::{html, prelude::*};
use platform::{
    element,
    words::{grouped, listed},
};
use shuffle_core::notation::Passage;
use widgets::{Button, Look};

use super::{card_list::CardList, choices::Choices, state::Outcome, text::DeckText, words};

/// The most passages that are named in a sentence. More are folded away.
const NAMED: usize = 3;
/// The most that the fold lists: a note for each card of the largest deck.
const LISTED: usize = 416;

/// The text as it is read: its cards and what was passed over, a choice of readings, or its fault.
#[component]
pub fn Preview(entry: DeckText, #[prop(into)] on_line: Callback<usize>) -> impl IntoView {
    let obstacle = move || {
        let (message, line) = match &*entry.outcome().read() {
            Outcome::Blank if entry.refusals() > 0 => (words::BLANK.into(), None),
            Outcome::Refused(problem) => (problem.to_string(), problem.line()),
            Outcome::Several(orders) => (words::choose(orders), None),
            _ => return None,
        };
        Some(view! { <Obstacle message line urgent={entry.refusals() > 0} on_line /> })
    };
    let choices = move || match &*entry.outcome().read() {
        Outcome::Several(orders) => Some(view! { <Choices entry orders=orders.clone() /> }),
        _ => None,
    };
    let order = Memo::new(move |_| entry.order());
    let cards = move || order.read().as_ref().map(|order| order.deck.cards().to_vec()).unwrap_or_default();
    let is_short = move || order.read().as_ref().is_some_and(|order| !order.missing.is_empty());
    view! {
        {obstacle}
        {choices}
        <Show when=move || order.read().is_some()>
            <div class="deck-reading">
                <p>
                    <b class:short=is_short>{move || order.read().as_ref().map(words::summary).unwrap_or_default()}</b>
                    " "
                    <span class="hint">{move || order.read().as_ref().and_then(words::unusual_basis).unwrap_or_default()}</span>
                </p>
                <CardList cards=Signal::derive(cards) label="As read, top card first" />
                {move || order.get().map(|order| view! { <PassedOver passages=order.passed_over /> })}
            </div>
        </Show>
    }
}

/// Text is often wrong only because it is half typed, so this is not `urgent` until the text has been submitted.
#[component]
fn Obstacle(message: String, line: Option<usize>, urgent: bool, on_line: Callback<usize>) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    if urgent {
        node.on_load(|node| element::bring_into_view(&node));
    }
    let to_line = |line: usize| {
        view! { <Button label=format!("Go to line {line}") look=Look::Quiet on_click=move || on_line.run(line) /> }
    };
    view! {
        <div node_ref=node class="deck-obstacle" class:alert=urgent>
            <p role=urgent.then_some("alert")>{message}</p>
            {line.map(to_line)}
        </div>
    }
}

#[component]
fn PassedOver(passages: Vec<Passage>) -> impl IntoView {
    let named = listed(passages.iter().take(NAMED).map(words::passage));
    let rest: Vec<String> = passages.iter().skip(NAMED).take(LISTED).map(words::passage).collect();
    let more = (!rest.is_empty()).then(|| {
        view! {
            <details>
                <summary>{format!("And {} more", grouped(passages.len() - NAMED))}</summary>
                <ul>{rest.into_iter().map(|passage| view! { <li>{passage}</li> }).collect_view()}</ul>
            </details>
        }
    });
    (!passages.is_empty()).then(|| {
        view! {
            <div class="hint deck-passed-over">
                <p>"Passed over: " {named} "."</p>
                {more}
            </div>
        }
    })
}
