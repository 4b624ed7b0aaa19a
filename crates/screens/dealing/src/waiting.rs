//! The way back to the saved deal, and the way to give it up.

use leptos::prelude::*;
use platform::page;
use store::{Stored, remembered};
use widgets::{Button, Dialog, Feedback, FeedbackLine, Look};

use super::{
    saved::Current,
    sitting::Sitting,
    state::{Action, State, View},
    words,
};

#[component]
pub fn WaitingDeal() -> impl IntoView {
    let (state, current) = (expect_context::<RwSignal<State>>(), Stored::<Current>::open());
    let (feedback, confirming) = (remembered(Feedback::default), RwSignal::new(false));
    let place = Memo::new(move |_| current.with(|current| current.unfinished().map(words::place)));
    let finished = Memo::new(move |_| {
        current.with(|current| {
            let sitting = current.0.as_ref().filter(|sitting| sitting.is_finished())?;
            let label = match sitting.deal.unshuffled() {
                ..2 => "See it",
                _ if sitting.is_of_hands() => "See it, or shuffle the rest",
                _ => "Shuffle more of it",
            };
            Some((words::result(sitting), label))
        })
    });
    let resume = move || state.write().apply(Action::Show(View::Now));
    let give_up = move || {
        confirming.set(false);
        match current.try_update(|current| current.0.take().ok_or("There is no deal to give up.")) {
            Ok(sitting) => {
                let what = format!("You gave up a deal ({}).", words::summary(&sitting));
                feedback.offer_undo(what, "Bring it back", move || bring_back(current, &sitting));
            }
            Err(why) => feedback.fail(why),
        }
        request_animation_frame(page::enter_screen);
    };
    view! {
        <Show when=move || place.read().is_some()>
            <div class="panel deal-waiting no-print">
                <p><b>"Your deal is waiting."</b> " " {place}</p>
                <div class="row">
                    <Button label="Resume" look=Look::Primary on_click=resume />
                    <Button label="Give up" on_click=move || confirming.set(true) />
                </div>
            </div>
            <GiveUpDialog open=confirming label="Give it up" on_confirm=give_up />
        </Show>
        {move || finished.get().map(|(result, label)| view! {
            <div class="deal-last no-print">
                <p class="hint">"Your last deal is done. " {result}</p>
                <Button label look=Look::Quiet on_click=resume />
            </div>
        })}
        <FeedbackLine feedback />
    }
}

fn bring_back(current: Stored<Current>, sitting: &Sitting) -> Result<String, String> {
    current.try_update(|current| match current.unfinished() {
        Some(_) => Err("Another deal is in progress. Finish it or give it up first."),
        None => {
            current.0 = Some(sitting.clone());
            Ok("The deal is back.".into())
        }
    })
}

/// Names the deal in progress before it is given up.
#[component]
pub fn GiveUpDialog(
    open: RwSignal<bool>,
    label: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let current = Stored::<Current>::open();
    let place = move || current.with(|current| current.unfinished().map(words::place));
    view! {
        <Dialog title="Give up the deal in progress?" open on_close=move || open.set(false)>
            <p>{place}</p>
            <div class="row">
                <Button label="Keep it" look=Look::Primary on_click=move || open.set(false) />
                <Button label once=true on_click=on_confirm />
            </div>
        </Dialog>
    }
}
