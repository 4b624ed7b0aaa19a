//! What came of an act, said beside its control: that it is done, or that it failed.

use leptos::{html, prelude::*};
use platform::element;

#[derive(Clone, Copy, Default)]
pub struct Feedback(RwSignal<Option<Result<String, String>>>);

impl Feedback {
    /// Says what was done, or why it was not. Call it after the act, with the act's own result.
    pub fn report(self, outcome: Result<impl ToString, impl ToString>) {
        self.0.try_set(Some(outcome.map(|done| done.to_string()).map_err(|why| why.to_string())));
    }

    pub fn fail(self, why: impl ToString) {
        self.report(Err::<&str, _>(why));
    }

    /// For an act whose success speaks for itself, or is said beside its Undo.
    pub fn report_failure(self, outcome: Result<(), String>) {
        outcome.map_or_else(|why| self.fail(why), |()| self.clear());
    }

    pub fn has_outcome(self) -> bool {
        self.0.read().is_some()
    }

    pub fn clear(self) {
        self.0.try_maybe_update(|outcome| (outcome.take().is_some(), ()));
    }
}

#[component]
pub fn FeedbackLine(feedback: Feedback) -> impl IntoView {
    on_cleanup(move || feedback.clear());
    // Each outcome gets an element of its own, so that a second failure is scrolled to and read out like the first.
    let line = move || feedback.0.get().map(|outcome| move || view! { <Outcome outcome=outcome.clone() /> });
    view! { <div class="feedback-line" aria-live="polite">{line}</div> }
}

#[component]
fn Outcome(outcome: Result<String, String>) -> impl IntoView {
    let (line, failed) = (NodeRef::<html::P>::new(), outcome.is_err());
    if failed {
        line.on_load(|line| element::bring_into_view(&line));
    }
    view! {
        <p node_ref=line class="feedback" class:alert=failed role=failed.then_some("alert")>
            {outcome.unwrap_or_else(|why| why)}
        </p>
    }
}
