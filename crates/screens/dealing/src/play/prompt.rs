//! The line under the calls: a question, what a repair has done, or else what to do.

use leptos::prelude::*;
use widgets::{Button, FeedbackLine};

use super::{game::use_game, question::Asking, repair::Repair, state::Action, words};

#[component]
pub fn Prompt(has_voice: Signal<bool>) -> impl IntoView {
    let game = use_game();
    let (is_open, asks) = (game.memo(|state| state.panel.is_none()), game.memo(|state| state.question().is_some()));
    let hint = game.memo(move |state| words::prompt(state, has_voice.get()));
    let has_caveat = game.memo(|state| state.news.is_some_and(|news| news.caveat.is_some()));
    let offers_undo = game.memo(|state| {
        let is_fresh = state.news.is_some_and(|news| news.repair != Repair::CallMore) || state.sitting.is_at_start();
        is_fresh && state.sitting.before.is_some() && state.usurper.is_none()
    });
    view! {
        <div class="deal-prompt">
            <Show when=move || is_open.get()>
                <FeedbackLine feedback=game.feedback />
                <Asking on_place=move |dealt| game.act(Action::Answer(dealt)) />
                <Show when=move || !asks.get() || has_caveat.get()>
                    <div class="deal-hint">
                        <p>{hint}</p>
                        <Show when=move || offers_undo.get()>
                            <Button label="Undo" once=true on_click=move || game.act(Action::Mend(Repair::Undo)) />
                        </Show>
                    </div>
                </Show>
            </Show>
        </div>
    }
}
