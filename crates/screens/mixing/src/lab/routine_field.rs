use leptos::prelude::*;
use shuffle_core::lab::Routine;
use store::draft;
use widgets::{Button, Feedback, FeedbackLine};

use super::state::{SLOTS, Slot, State};
use crate::parts::ParsedField;

fn rewrite(text: &str) -> Result<String, String> {
    text.parse::<Routine>().map(|routine| routine.to_string()).map_err(|why| why.to_string())
}

/// The routine that is being edited, as text. Each slot has its own drafts.
#[component]
pub fn RoutineField(state: RwSignal<State>, which: Slot) -> impl IntoView {
    let text = draft(&format!("lab.routine.{}", SLOTS.name(which)));
    // The unfinished texts that an edit has replaced, one to a line. A good text comes back with its routine, by Undo.
    let replaced = draft(&format!("lab.replaced.{}", SLOTS.name(which)));
    let (typed, feedback) = (move || text.read().parse::<Routine>(), Feedback::default());
    let replace = move |new: String| {
        if typed().is_err() {
            replaced.write().extend(["\n", &text.read()]);
        }
        feedback.clear();
        text.set(new);
    };
    let bring_back = move || {
        if let Some((earlier, last)) = replaced.get().rsplit_once('\n') {
            replaced.set(earlier.into());
            replace(last.into());
            feedback.report(Ok::<_, &str>("Your text is back."));
        }
    };
    view! {
        <ParsedField
            label="Routine"
            placeholder="3 riffles, box, riffle, cut"
            text
            value=move || state.read().routine(which).map(Routine::to_string).unwrap_or_default()
            rewrite
            on_finish=move || _ = typed().map(|routine| state.write().replace(routine))
            on_replace=replace
        />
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
