//! The line under the calls: a question, what a repair has done, or else what to do.

use leptos::prelude::*;
use widgets::{Button, FeedbackLine};

use super::{
    caller::{While, use_caller},
    question::Asking,
    repair::Repair,
    state::{Action, State},
    words,
};

#[component]
pub fn Prompt(has_voice: Signal<bool>) -> impl IntoView {
    let caller = use_caller();
    let has_hint = |state: &State| state.question().is_none() || state.news.is_some_and(|news| news.caveat.is_some());
    let offers_undo = |state: &State| {
        let is_fresh = state.news.is_some_and(|news| news.repair != Repair::CallMore) || state.progress.is_at_start();
        is_fresh && state.progress.before.is_some() && !state.is_lost()
    };
    view! {
        <div class="deal-prompt">
            <While holds=|state| state.panel.is_none()>
                <FeedbackLine feedback=caller.feedback />
                <Asking on_place=move |dealt| caller.act(Action::Answer(dealt)) />
                <While holds=has_hint>
                    <div class="deal-hint">
                        <p>{move || words::prompt(&caller.state.read(), has_voice.get())}</p>
                        <While holds=offers_undo>
                            <Button label="Undo" once=true on_click=move || caller.mend(Repair::Undo) />
                        </While>
                    </div>
                </While>
            </While>
        </div>
    }
}
