use leptos::{either::Either, prelude::*};
use shuffle_core::table::Ask;
use widgets::{CardBack, CardFace};

use super::{state::State, words};

/// The question in words, over the card or the position that it is about.
#[component]
pub fn QuestionCard() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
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
            <h2 aria-live="polite">{move || asked.get().map(|(question, card)| words::question(question, card))}</h2>
            <div aria-hidden="true">{picture}</div>
        </div>
    }
}
