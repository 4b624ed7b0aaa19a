//! “It went wrong”: the slips that would leave the cards that are really seen, and the way on from there.

mod diagnosis;
mod looks;

use diagnosis::Diagnosis;
use itertools::Itertools;
use leptos::{either::EitherOf3, prelude::*};
use looks::Looks;
use platform::words::counted;
use shuffle_core::{
    Deck, notation,
    table::{Sighting, Slips},
};
use store::{draft, remembered};
use widgets::{Alert, Button, Feedback, FeedbackLine, Look, TextField};

use super::answer::AnswerBox;
use crate::handle::use_table;

const NO_CARDS: &str = "Type the top card or two of your real deck, such as AH 2H.";

#[component]
pub fn FindSlip() -> impl IntoView {
    let (table, feedback, text) = (use_table(), Feedback::default(), draft("table.found"));
    let found = Memo::new(move |_| table.read().setup().questions.found.clone());
    let sightings = Memo::new(move |_| table.read().setup().questions.sightings());
    let meant = Memo::new(move |_| table.read().setup().meant().to_vec());
    let is_played = Memo::new(move |_| table.read().setup().done > 0);
    let all = Memo::new(move |_| Slips::new(&table.start.read(), &meant.read()));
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
    let frame = NodeRef::new();
    let answer = move || {
        let (steps, seen) = (meant.get(), sightings.get());
        if steps.is_empty() || seen.is_empty() {
            return EitherOf3::A(view! { <p class="hint">{how_to_begin(steps.len(), is_played.get())}</p> });
        }
        let slips = all.with(|all| {
            all.as_ref().map(|all| all.given(&seen)).map_err(|why| format!("The list cannot be checked: {why}."))
        });
        match impossible_card(&seen, &table.start.read()).map_or(slips, Err) {
            Ok(slips) => EitherOf3::B(view! { <Diagnosis slips steps frame /> }),
            Err(why) => EitherOf3::C(view! { <Alert message=Some(why) /> }),
        }
    };
    view! {
        <div class="row table-line">
            <TextField label="Top cards that you see" text placeholder="AH 2H" on_enter=ask />
            <Button label="Find the slip" look=Look::Primary on_click=ask />
        </div>
        <FeedbackLine feedback />
        <Looks frame />
        <AnswerBox node=frame>{answer}</AnswerBox>
    }
}

fn how_to_begin(steps: usize, is_played: bool) -> String {
    match steps {
        0 => "First make the steps that you meant to, here on the table. Then type the top card or two of your real deck."
            .into(),
        _ if !is_played => format!(
            "Make the {} in the list on your real deck. If it ends wrong, type its top card or two.",
            counted(steps, "step")
        ),
        _ => format!(
            "Your real deck should look like this one after the {} in the list. If it does not, type its top card or two.",
            counted(steps, "step")
        ),
    }
}

/// Names a card that cannot have been seen in this deck.
fn impossible_card(seen: &[Sighting], deck: &Deck) -> Option<String> {
    let (held, named) = (deck.cards().iter().counts(), seen.iter().unique().map(|(_, card)| card).counts());
    let (_, card) = seen.iter().find(|(_, card)| held.get(card) < named.get(card))?;
    Some(match held.get(card) {
        None => format!("This deck has no {}.", card.name()),
        Some(_) => format!("The {} is named more often than this deck holds it.", card.name()),
    })
}

#[cfg(test)]
mod tests {
    use shuffle_core::Position;

    use super::*;

    #[test]
    fn a_card_that_cannot_have_been_seen_is_named() {
        let seen = |cards: &str| {
            let seen = (0..).map(Position::from_index).zip(cards.split(' ').flat_map(str::parse)).collect_vec();
            impossible_card(&seen, &"ASKHKH".parse().unwrap())
        };
        assert_eq!(seen("KH KH AS"), None);
        assert_eq!(seen("JK").as_deref(), Some("This deck has no joker."));
        assert!(seen("AS AS").unwrap().contains("ace of spades is named more often"));
    }
}
