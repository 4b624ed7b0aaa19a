//! A rehearsal: the next move, then its key card, with the cards following on a table of their own.

use leptos::{context::Provider, html, prelude::*};
use platform::element;
use store::draft;
use widgets::{Button, Feedback, FeedbackLine, Look, TextField};

use super::{
    list_link,
    quiz::{Question, questions},
    state::State,
    title,
};
use crate::{
    handle::TableHandle,
    spread::Spread,
    state::{Setup, Table},
};

#[component]
pub fn Rehearsal(routine: Setup, state: RwSignal<State>) -> impl IntoView {
    let (name, listed, on_the_table) = (title(&routine), routine.steps.len(), routine.link().to_string());
    let all = StoredValue::new(questions(&routine));
    let asked = move || all.read_value().get(state.read().answers.len()).copied();
    let made = move || asked().map_or(listed, Question::made);
    let table = TableHandle::new(Table::new(Setup { done: untrack(made), ..routine }));
    Effect::new(move || {
        let made = made();
        if made != table.read_untracked().setup().done {
            table.act(|table| table.seek(made));
        }
    });
    let (text, feedback) = (draft("table.rehearsal"), Feedback::default());
    let (field, again_button) = (NodeRef::<html::Label>::new(), NodeRef::<html::Button>::new());
    let record = move |right: bool| {
        text.set(String::new());
        feedback.clear();
        state.write().answers.push(right);
        if asked().is_none() {
            element::focus_soon(again_button);
        }
    };
    let answer = move |given: &str| match asked().map(|question| question.judge(table.read_untracked().setup(), given))
    {
        Some(Ok(right)) => record(right),
        Some(Err(why)) => feedback.fail(why),
        None => {}
    };
    let wants_a_card = move || asked().is_some_and(|question| question.key_card.is_some());
    let tap = move |card| {
        if wants_a_card() {
            let face = table.read_untracked().face_of(card);
            answer(&face.to_string());
        }
    };
    let check = move || answer(&text.get());
    let prompt = move || match asked() {
        Some(Question { at, key_card: None }) => format!("Step {} of {listed}: what is the move?", at + 1),
        Some(Question { at, .. }) => format!("Step {} of {listed}: what was its key card?", at + 1),
        None if listed == 0 => "This routine has no steps to rehearse.".into(),
        None => {
            let answers = &state.read().answers;
            format!("Your score: {} of {}", answers.iter().filter(|&&right| right).count(), answers.len())
        }
    };
    // The last answer's verdict while it goes on, and every miss at its end.
    let verdicts = move || {
        let (state, all, is_over, routine) =
            (state.read(), all.read_value(), asked().is_none(), table.read_untracked());
        let answered = all.iter().zip(&state.answers).enumerate();
        let told =
            answered.filter(|&(turn, (_, &right))| if is_over { !right } else { turn + 1 == state.answers.len() });
        let line = |(turn, (&question, &right)): (usize, (&Question, &bool))| {
            // A note may name its step's key card, so it waits until that has been asked for.
            let is_steps_last = all.get(turn + 1).is_none_or(|next| next.at != question.at);
            let note = if is_steps_last { routine.setup().note(question.at + 1) } else { "" };
            view! { <li class:missed=!right>{format!("{} {note}", verdict(routine.setup(), question, right))}</li> }
        };
        told.map(line).collect_view()
    };
    let again = move || {
        state.write().answers.clear();
        element::focus_soon(field);
    };
    let is_over = Memo::new(move |_| asked().is_none());
    let controls = move || match is_over.get() {
        true => view! {
            <div class="row">
                <Button look=Look::Primary on_click=again label="Rehearse again" {..} node_ref=again_button />
                <a class="button" href=on_the_table.clone()>"Open on the Table"</a>
                <a class="button" href=list_link().to_string()>"All routines"</a>
            </div>
        }
        .into_any(),
        false => view! {
            <div class="row table-line">
                <TextField label="Your answer" text on_enter=check placeholder="cut 9, or KH" {..} node_ref=field />
                <Button label="Check" look=Look::Primary once=true on_click=check />
            </div>
            <div class="routine-keys">
                <Button label="Out faro" once=true disabled=wants_a_card on_click=move || answer("out") />
                <Button label="In faro" once=true disabled=wants_a_card on_click=move || answer("in") />
                <Button label="Show me" once=true on_click=move || record(false) />
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="table-room">
            <header class="table-heading">
                <h1 dir="auto">{name}</h1>
                <p class="lede" id="table-keys">"From memory: give each move, then type or tap its key card."</p>
            </header>
            <section class="felt table-felt routine-rehearsal" aria-label="Rehearsal">
                <Provider value=table><Spread on_menu=tap fixed=true /></Provider>
                <div class="routine-quiz">
                    <div aria-live="polite">
                        <h2>{prompt}</h2>
                        <ul tabindex="0" aria-label="Verdict">{verdicts}</ul>
                    </div>
                    {controls}
                    <FeedbackLine feedback />
                </div>
            </section>
        </div>
    }
}

fn verdict(routine: &Setup, question: Question, right: bool) -> String {
    let (number, answer) = (question.at + 1, question.answer(routine));
    match (right, question.key_card) {
        (true, _) => format!("Right: {answer}."),
        (false, None) => format!("Missed: step {number} is {answer}."),
        (false, Some(_)) => format!("Missed: the key card of step {number} is {answer}."),
    }
}
