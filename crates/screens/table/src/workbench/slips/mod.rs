//! “It went wrong”: the slips that would leave the cards that are really seen, and the way on from there.

mod diagnosis;
mod looks;
mod words;

use diagnosis::Diagnosis;
use itertools::Itertools;
use leptos::{either::EitherOf3, prelude::*};
use looks::Looks;
use shuffle_core::{notation, table};
use store::{draft, remembered};
use widgets::{Alert, Button, Feedback, FeedbackLine, Look, TextField};

use super::answer::Answer;
use crate::handle::use_table;

const NO_CARDS: &str = "Type the top card or two of your real deck, such as AH 2H.";

#[component]
pub fn Slips() -> impl IntoView {
    let (table, feedback, text) = (use_table(), Feedback::default(), draft("table.found"));
    let found = Memo::new(move |_| table.read().setup().questions.found.clone());
    let sightings = Memo::new(move |_| table.read().setup().questions.sightings());
    let meant = Memo::new(move |_| table.read().setup().meant().to_vec());
    let is_played = Memo::new(move |_| table.read().setup().done > 0);
    let all = Memo::new(move |_| table::Slips::new(&table.start.read(), &meant.read()));
    // The field follows a link or a tapped card, but text that is unfinished outlasts a look at another tool.
    let shown = remembered(StoredValue::<Vec<_>>::default);
    Effect::new(move || {
        if found.read() != *shown.read_value() {
            shown.set_value(found.get());
            text.set(found.read().iter().join(" "));
        }
    });
    let ask = move || match notation::read_cards(&text.read()) {
        Ok(cards) if cards.is_empty() && sightings.read().is_empty() => feedback.fail(NO_CARDS),
        Ok(cards) => {
            feedback.clear();
            shown.set_value(cards.clone());
            table.ask(|questions| (questions.found, questions.seen) = (cards, Vec::new()));
        }
        Err(why) => feedback.fail(why),
    };
    let answer = move || {
        let (steps, seen) = (meant.get(), sightings.get());
        if steps.is_empty() || seen.is_empty() {
            return EitherOf3::A(view! { <p class="hint">{words::how_to_begin(steps.len(), is_played.get())}</p> });
        }
        let slips = all.with(|all| {
            all.as_ref().map(|all| all.given(&seen)).map_err(|why| format!("The list cannot be checked: {why}."))
        });
        match words::stranger(&seen, &table.start.read()).map_or(slips, Err) {
            Ok(slips) => EitherOf3::B(view! { <Diagnosis slips steps /> }),
            Err(why) => EitherOf3::C(view! { <Alert message=Some(why) /> }),
        }
    };
    view! {
        <div class="row table-line">
            <TextField label="Top cards that you see" text placeholder="AH 2H" on_enter=ask />
            <Button label="Find the slip" look=Look::Primary on_click=ask />
        </div>
        <FeedbackLine feedback />
        <Looks />
        <Answer>{answer}</Answer>
    }
}
