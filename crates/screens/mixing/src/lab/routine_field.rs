use leptos::prelude::*;
use shuffle_core::lab::Routine;
use store::draft;
use widgets::{Alert, Feedback, FeedbackLine, use_typing};

use super::{
    state::{Action, Slot, State},
    words::SLOTS,
};

/// A routine as text. It is taken on Enter, on leaving the field, or after a pause. A bad one stays, with its message.
#[component]
pub fn RoutineField(which: Slot) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let routine = Memo::new(move |_| state.read().routine(which).cloned().unwrap_or_default());
    let text = draft(&format!("lab.routine.{}", SLOTS.name(which)));
    let typed = Memo::new(move |_| text.read().parse::<Routine>());
    let feedback = Feedback::default();
    let take = move |typed| state.write().apply(Action::Replace(which, typed));
    let typing = use_typing(move || typed.get_untracked().into_iter().for_each(take));
    Effect::new(move |earlier: Option<()>| {
        let (routine, typed) = (routine.get(), typed.get_untracked());
        let was_left_unfinished = earlier.is_none() && typed.is_err();
        if !was_left_unfinished && typed.as_ref() != Ok(&routine) {
            let old = text.get_untracked();
            text.set(routine.to_string());
            // A good text comes back with the routine, by Undo.
            if typed.is_err() {
                feedback.offer_undo("Your unfinished text was replaced.", "Bring my text back", move || {
                    text.set(old.clone());
                    Ok("Your text is back.".into())
                });
            }
        }
    });
    let problem = typing.problem(move || typed.get().err().map(|why| why.to_string()));
    view! {
        <label class="field lab-text">
            <span>"Routine"</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                placeholder="3 riffles, box, riffle, cut"
                aria-invalid=move || problem.read().is_some().then_some("true")
                prop:value=text
                on:input:target=move |event| {
                    text.set(event.target().value());
                    typing.go_on();
                }
                on:change=move |_| typing.finish()
            />
        </label>
        <Alert message=problem reveal=true />
        <FeedbackLine feedback />
    }
}
