use leptos::{either::Either, prelude::*};
use shuffle_core::{
    Card,
    table::{Ask, Question},
};
use widgets::{CardBack, CardFace};

use super::state::State;
use crate::words::the;

/// The question in words, over the card or the position that it is about.
#[component]
pub fn QuestionCard(state: RwSignal<State>) -> impl IntoView {
    let asked = Memo::new(move |_| {
        let state = state.read();
        state.question.map(|question| (question, state.drill.stack.cards()[question.about.index()]))
    });
    let picture = move || {
        asked.get().map(|(question, card)| match question.ask {
            Ask::Card => Either::Left(view! { <CardBack /> <b>{question.about.number()}</b> }),
            _ => Either::Right(view! { <CardFace card /> }),
        })
    };
    view! {
        <div class="table-question">
            <h2 aria-live="polite">{move || asked.get().map(|(question, card)| in_words(question, card))}</h2>
            <div aria-hidden="true">{picture}</div>
        </div>
    }
}

/// `card` is the one at the position that the question is about.
fn in_words(Question { ask, about }: Question, card: Card) -> String {
    match ask {
        Ask::Position => format!("Where is {}?", the(card)),
        Ask::Card => format!("Which card is at position {about}?"),
        Ask::Next => format!("What comes after {}?", the(card)),
        Ask::Previous => format!("What comes before {}?", the(card)),
    }
}
