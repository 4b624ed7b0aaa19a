//! Taking decks out of the pool, and putting them back.

use leptos::prelude::*;
use widgets::{Button, Feedback, FeedbackLine, Look};

use super::{
    entry::Entry,
    state::{Action, State},
    tested::Tested,
};

#[component]
pub fn Removal() -> impl IntoView {
    let (state, Entry { saved, .. }) = (expect_context::<RwSignal<State>>(), expect_context());
    let feedback = Feedback::default();
    let note = move |done: Result<Action, String>| match done {
        Ok(action) => {
            feedback.clear();
            state.write().apply(action);
        }
        Err(why) => feedback.fail(why),
    };
    let remove = move |most: usize, action: fn(Vec<Tested>) -> Action| {
        note(saved.try_update(|saved| Ok::<_, String>(action(saved.remove(most)))));
    };
    let put_back = move || {
        let decks = state.read().last_removed().to_vec();
        note(saved.try_update(|saved| {
            saved.decks.extend(decks);
            Ok::<_, String>(Action::PutBack)
        }));
    };
    let (has_none, none_removed) =
        (move || saved.with(|saved| saved.decks.is_empty()), move || state.read().last_removed().is_empty());
    view! {
        <div class="mixing-removal">
            <Button label="Remove last deck" look=Look::Quiet once=true disabled=has_none on_click=move || remove(1, Action::RemovedLast) />
            <Button label="Remove all decks" look=Look::Quiet once=true disabled=has_none on_click=move || remove(usize::MAX, Action::RemovedAll) />
            <Button label="Put decks back" look=Look::Quiet once=true disabled=none_removed on_click=put_back />
        </div>
        <FeedbackLine feedback />
    }
}
