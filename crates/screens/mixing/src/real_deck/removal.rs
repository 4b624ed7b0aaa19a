//! Taking decks out of the pool, and putting them back.

use leptos::prelude::*;
use store::{
    Format, Offer, Stored, Undos,
    shuffle_tests::{ShuffleTests, Tested},
};
use widgets::{Button, Feedback, FeedbackLine, Look};

/// What an undo here may change.
pub const FORMATS: &[Format] = &[Format::of::<ShuffleTests>()];

const PUT_BACK: &str = "Put decks back";

/// Runs `remove`, which says what it did, and keeps the way back.
pub fn remove_decks(feedback: Feedback, remove: fn(&mut Vec<Tested>) -> String) {
    let act = || Stored::<ShuffleTests>::open().try_update(|saved| Ok::<_, String>(remove(&mut saved.decks)));
    feedback.report_failure(removals().record(|| Ok(Offer::new(act()?, PUT_BACK, "The decks are back."))));
}

#[component]
pub fn Removal() -> impl IntoView {
    let (saved, removals, feedback) = (Stored::<ShuffleTests>::open(), removals(), Feedback::default());
    let count = move || saved.with(|saved| saved.decks.len());
    let remove_last = move || {
        remove_decks(feedback, |decks| {
            decks.pop();
            removed_after(decks.len())
        });
    };
    let remove_all = move || {
        remove_decks(feedback, |decks| {
            decks.clear();
            "All decks were removed.".into()
        });
    };
    // Decks that were removed one after another are put back together.
    let put_back = move || {
        let is_next = |left| removals.latest().is_some_and(|(offer, _)| offer.done == removed_after(left));
        let mut left = count();
        let is_run = is_next(left);
        let mut outcome = removals.take_back();
        while is_run && outcome.is_ok() && is_next(left + 1) {
            (outcome, left) = (removals.take_back(), left + 1);
        }
        feedback.report_failure(outcome.map(drop));
    };
    let has_none = move || count() == 0;
    view! {
        <div class="mixing-removal" hidden=move || has_none() && removals.latest().is_none()>
            <Button label="Remove last deck" look=Look::Quiet once=true disabled=has_none on_click=remove_last />
            <Button label="Remove all decks" look=Look::Quiet once=true disabled=has_none on_click=remove_all />
            <Button label=PUT_BACK look=Look::Quiet once=true disabled=move || removals.latest().is_none() on_click=put_back />
        </div>
        <FeedbackLine feedback />
    }
}

fn removals() -> Undos {
    Undos::open("dovetail.undo.tested-decks", FORMATS)
}

fn removed_after(left: usize) -> String {
    format!("Deck {} was removed.", left + 1)
}
