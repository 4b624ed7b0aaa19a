use std::time::Duration;

use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use platform::{page, random};
use shuffle_core::{
    Deck,
    table::{Answer, Ask, Standing},
};
use store::{Stored, remembered, trainer::Records};
use widgets::{Button, Feedback, FeedbackLine, Look, TextField};

use super::{
    keypad::Keypad,
    question::QuestionCard,
    state::{State, Verdict},
};
use crate::words::the;

/// The question on the felt, and the ways to answer it.
#[component]
pub fn Quiz(state: RwSignal<State>) -> impl IntoView {
    let records = Stored::<Records>::open();
    let (typed, feedback) = (remembered(RwSignal::<String>::default), Feedback::default());
    let asked_at = StoredValue::new(page::now());
    let ask = move || {
        let drill = state.read_untracked().drill.clone();
        let progress = records.with(|records| records.of(&drill.stack));
        state.write().question = progress.next(&drill.asks(), drill.range(), &mut random::system());
        asked_at.set_value(page::now());
        typed.set(String::new());
        feedback.clear();
    };
    Effect::new(move || {
        if state.with(|state| state.question.is_none()) {
            untrack(ask);
        }
    });
    // Time spent away from the page is not slowness.
    let visibility = use_document_visibility();
    Effect::watch(move || visibility.get(), move |_, _, _| asked_at.set_value(page::now()), false);

    // No answer counts as a miss.
    let judge = move |answer: Option<Answer>| {
        let (Some(question), stack) = state.with(|state| (state.question, state.drill.stack.clone())) else { return };
        let right = answer.is_some_and(|answer| question.accepts(answer, &stack));
        let took = Duration::from_millis((page::now() - asked_at.get_value()) as u64);
        let standing = records.update(|records| {
            records.change(&stack, |progress| {
                progress.record(question, right, took);
                progress.standing(question)
            })
        });
        let typed = answer.map(|_| typed.read().trim().into());
        state.write().verdict = Some(Verdict { question, standing, typed });
        ask();
    };
    let check = move || match state.with(|state| (state.read_answer(&typed.read()), state.question)) {
        (Some(answer), _) => judge(Some(answer)),
        (None, Some(question)) => feedback.fail(advice(question.ask, state.read().wants_a_number())),
        (None, None) => {}
    };
    page::use_keys(|key| {
        // The key goes on to the field that it has focused.
        if matches!(key.as_bytes(), [key] if key.is_ascii_alphanumeric()) {
            page::focus(".table-quiz input");
        }
        false
    });
    let standing = move || state.read().verdict.as_ref().map(|verdict| verdict.standing);
    let verdict =
        move || state.with(|state| state.verdict.as_ref().map(|verdict| in_words(verdict, &state.drill.stack)));
    view! {
        <section class="felt table-quiz" aria-label="Question">
            <QuestionCard state />
            <div class="stack">
                <p
                    role="status"
                    class="table-verdict"
                    class:right=move || matches!(standing(), Some(Standing::Known | Standing::Slow))
                    class:wrong=move || standing() == Some(Standing::Missed)
                >
                    {verdict}
                </p>
                <div class="row table-line">
                    <TextField label="Your answer" text=typed on_enter=check />
                    <Button label="Check" look=Look::Primary once=true on_click=check />
                    <Button label="Show me" once=true on_click=move || judge(None) />
                </div>
                <Keypad state typed on_done=check />
                <FeedbackLine feedback />
            </div>
        </section>
    }
}

fn advice(ask: Ask, wants_a_number: bool) -> &'static str {
    match ask {
        Ask::Position => "Answer with a position, such as 17.",
        _ if wants_a_number => "Answer with a card’s number, such as 17.",
        _ => "Answer with a card, such as 4C or 10H.",
    }
}

/// The next question is on show by now, so a correction says which answer it is about.
fn in_words(Verdict { question, standing, typed }: &Verdict, stack: &Deck) -> String {
    let judgement = match (standing, typed) {
        (Standing::Known, _) => "Right.".into(),
        (Standing::Slow, _) => "Right, but slow.".into(),
        (_, Some(typed)) => format!("Your last answer, {typed}, was wrong."),
        (_, None) => "You passed on the last one.".into(),
    };
    let shown = the(stack.cards()[question.about.index()]);
    match (question.ask, question.answer(stack)) {
        (Ask::Next, Some(Answer::Card(card))) => format!("{judgement} After {shown} comes {}.", the(card)),
        (Ask::Previous, Some(Answer::Card(card))) => format!("{judgement} Before {shown} comes {}.", the(card)),
        _ => format!("{judgement} Position {} is {shown}.", question.about),
    }
}
