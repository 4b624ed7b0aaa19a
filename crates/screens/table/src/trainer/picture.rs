//! The cards on the felt: those of a lesson, a question or its correction.

use leptos::prelude::*;
use shuffle_core::{
    Deck, Position,
    table::trainer::{Answer, Ask, Question, Task},
};
use widgets::{CardBack, CardFace};

use super::words::card_at;

/// Cards over their positions. Those of the `solution` turn over, and stand out.
pub fn placed(cards: &[Position], solution: &[Position], stack: &Deck) -> AnyView {
    let placed = |at: &Position| {
        let (card, class) = (card_at(stack, *at), if solution.contains(at) { "solution" } else { "" });
        view! {
            <div class=class role="img" aria-label=format!("{at}: {}", card.name())>
                <CardFace card />
                <span>{at.to_string()}</span>
            </div>
        }
        .into_any()
    };
    row("placed", cards.iter().map(placed).collect())
}

/// What a question shows. Where two cards are exchanged, a press on one answers it.
pub fn asked(task: Task, stack: &Deck, answer: impl Fn(Answer, &str) + Copy + 'static) -> AnyView {
    let face = |at| {
        let card = card_at(stack, at);
        let press = move |_| answer(Answer::Card(card), &card.name());
        match task {
            Task::Exchanged(..) => {
                view! { <button type="button" aria-label=card.name() data-once on:click=press><CardFace card /></button> }
                    .into_any()
            }
            _ => view! { <div role="img" aria-label=card.name()><CardFace card /></div> }.into_any(),
        }
    };
    let mut cards: Vec<AnyView> = task.shown().into_iter().map(face).collect();
    if let Task::Recall(Question { ask: Ask::Card, about: at }) | Task::Cut(_, at) = task {
        cards.push(view! { <div aria-hidden="true"><CardBack /><b>{at.to_string()}</b></div> }.into_any());
    }
    row("", cards)
}

fn row(class: &str, cards: Vec<AnyView>) -> AnyView {
    // A phone lays the longer rows in two.
    let length = match cards.len() {
        ..5 => "",
        5 | 6 => "medium",
        _ => "long",
    };
    let class = format!("trainer-cards {class} {length}");
    let style = format!("--cards:{}", cards.len());
    view! { <div class=class style=style>{cards}</div> }.into_any()
}
