//! A question about the table, with its answers.

use leptos::prelude::*;
use shuffle_core::dealing::Mat;
use widgets::{Button, Look};

use super::{
    call_picker::CallPicker,
    caller::use_caller,
    focus::{Focus, use_focus},
    state::{Action, Question},
    words,
};

/// Whatever question stands. `on_place` gets an answer about the place: how many cards of the pass are down.
#[component]
pub fn Asking(
    #[prop(into)] on_place: Callback<usize>,
    /// The answer that a single call was not dealt.
    #[prop(default = "Not yet")]
    denial: &'static str,
    /// Whether to show the calls that are in doubt, where the scene does not.
    #[prop(optional)]
    with_calls: bool,
) -> impl IntoView {
    let (caller, group) = (use_caller(), use_focus(Focus::Question));
    let asked = caller.memo(|state| {
        state.question().map(|question| (words::question(&question, &state.progress, Mat::label), question))
    });
    let change_order = move || caller.withdraw();
    let answers = move |question: &Question| -> [(&'static str, Callback<()>); 2] {
        let place = move |dealt: usize| Callback::new(move |()| on_place.run(dealt));
        let act = move |action: Action| Callback::new(move |()| caller.act(action.clone()));
        match question {
            Question::Dealt(cards) => [(denial, place(cards.start)), ("I dealt it", place(cards.end))],
            Question::LastDealt(cards) => [("None of them", place(cards.start)), ("All of them", place(cards.end))],
            Question::Gathered => [("Not yet", act(Action::NotGathered)), ("I have gathered", act(Action::Confirm))],
            Question::StartingOrder => [("No, change it", change_order.into()), ("Yes, it is", act(Action::Confirm))],
        }
    };
    move || {
        let ((title, check), question) = asked.get()?;
        let button = |(label, on_click)| view! { <Button label look=Look::Primary once=true on_click /> };
        let buttons = answers(&question).map(button);
        let calls = match question {
            Question::LastDealt(cards) if with_calls => Some(view! { <CallPicker cards on_pick=on_place /> }),
            Question::Dealt(cards) if with_calls && cards.len() == 1 => {
                Some(view! { <CallPicker cards on_pick=on_place /> })
            }
            _ => None,
        };
        Some(view! {
            <div node_ref=group class="deal-question" role="group" aria-label="Question" tabindex="-1">
                <p><b>{title}</b> " " {check}</p>
                {calls}
                <div class="deal-answers">{buttons}</div>
            </div>
        })
    }
}
