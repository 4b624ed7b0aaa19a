//! What came of an act, said beside its control: that it is done, that it failed, or how to take it back.

use std::sync::Arc;

use leptos::{html, prelude::*};
use platform::{element, words::counted};

use super::button::Button;

/// Wrap it in `remembered` if it offers an Undo, so that the offer outlasts a look at another view.
#[derive(Clone, Copy, Default)]
pub struct Feedback {
    outcome: RwSignal<Option<Result<String, String>>>,
    /// Counts the outcomes, so that a second failure is scrolled to and read out like the first.
    turn: StoredValue<u32>,
    /// The latest is last. Each is offered once those after it have been taken back.
    undos: RwSignal<Vec<Undo>>,
}

#[derive(Clone)]
struct Undo {
    what: String,
    label: String,
    take_back: Arc<dyn Fn() -> Result<String, String> + Send + Sync>,
}

impl Feedback {
    /// Says what was done, or why it was not. Call it after the act, with the act's own result.
    pub fn report(self, outcome: Result<impl ToString, impl ToString>) {
        let outcome = outcome.map(|done| done.to_string()).map_err(|why| why.to_string());
        self.turn.try_update_value(|turn| *turn += 1);
        self.outcome.try_set(Some(outcome));
    }

    pub fn fail(self, why: impl ToString) {
        self.report(Err::<&str, _>(why));
    }

    /// For an act whose success speaks for itself, or is said beside its Undo.
    pub fn report_failure(self, outcome: Result<(), String>) {
        outcome.map_or_else(|why| self.fail(why), |()| self.clear());
    }

    pub fn has_outcome(self) -> bool {
        self.outcome.read().is_some()
    }

    pub fn clear(self) {
        self.outcome.try_set(None);
    }

    /// Says `what` was done, beside a button that takes it back. `take_back` gives the sentence that says it has.
    /// It may run after its component has gone, so it should hold only `Stored` and `remembered` handles.
    pub fn offer_undo(
        self,
        what: impl ToString,
        label: impl ToString,
        take_back: impl Fn() -> Result<String, String> + Send + Sync + 'static,
    ) {
        self.clear();
        self.undos.write().push(Undo {
            what: what.to_string(),
            label: label.to_string(),
            take_back: Arc::new(take_back),
        });
    }

    fn undo(self) {
        let Some(undo) = self.undos.read_untracked().last().cloned() else { return };
        let outcome = (undo.take_back)();
        if outcome.is_ok() {
            self.undos.write().pop();
        }
        self.report(outcome);
    }
}

#[component]
pub fn FeedbackLine(feedback: Feedback) -> impl IntoView {
    on_cleanup(move || feedback.clear());
    let last_undo = move || feedback.undos.read().last().cloned();
    // Beside a failure, an earlier success would be read as this act's.
    let claim = move || last_undo().filter(|_| !matches!(*feedback.outcome.read(), Some(Err(_)))).map(|undo| undo.what);
    let earlier = move || {
        let count = feedback.undos.read().len().saturating_sub(1);
        (count > 0).then(|| format!(" {} can be taken back next.", counted(count, "earlier change")))
    };
    view! {
        <div class="feedback-line" aria-live="polite">
            <For each=move || feedback.outcome.get() key=move |_| feedback.turn.get_value() let:outcome>
                <Outcome outcome />
            </For>
            <Show when=move || last_undo().is_some()>
                <div class="feedback undo">
                    <p>{claim} <span class="hint">{earlier}</span></p>
                    <Button
                        label=move || last_undo().map(|undo| undo.label).unwrap_or_default()
                        once=true
                        on_click=move || feedback.undo()
                    />
                </div>
            </Show>
        </div>
    }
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
