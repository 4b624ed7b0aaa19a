use leptos::prelude::*;
use shuffle_core::lab::Routine;
use store::draft;
use widgets::{Alert, Button, Feedback, FeedbackLine, use_typing};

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
    // The unfinished texts that an edit has replaced, one to a line. A good text comes back with its routine, by Undo.
    let replaced = draft(&format!("lab.replaced.{}", SLOTS.name(which)));
    let (typed, feedback) = (move || text.read().parse::<Routine>(), Feedback::default());
    let take = move |typed| state.write().apply(Action::Replace(which, typed));
    let typing = use_typing(move || untrack(typed).into_iter().for_each(take));
    let replace = move |new: String| {
        if typed().is_err() {
            replaced.write().extend(["\n", &text.read()]);
        }
        text.set(new);
    };
    Effect::new(move |earlier: Option<()>| {
        let (routine, typed) = (routine.get(), untrack(typed));
        let was_left_unfinished = earlier.is_none() && typed.is_err();
        if !was_left_unfinished && typed.as_ref() != Ok(&routine) {
            feedback.clear();
            untrack(|| replace(routine.to_string()));
        }
    });
    let bring_back = move || {
        if let Some((earlier, last)) = replaced.get().rsplit_once('\n') {
            replaced.set(earlier.into());
            replace(last.into());
            feedback.report(Ok::<_, &str>("Your text is back."));
        }
    };
    let problem = typing.problem(move || typed().err().map(|why| why.to_string()));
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
        <div class="feedback-line" aria-live="polite">
            <Show when=move || !replaced.read().is_empty()>
                <div class="feedback undo">
                    <p>"Your unfinished text was replaced."</p>
                    <Button label="Bring my text back" once=true on_click=bring_back />
                </div>
            </Show>
        </div>
    }
}
