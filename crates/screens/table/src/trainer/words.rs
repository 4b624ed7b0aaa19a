//! The trainer's questions and verdicts.

use platform::words::Choices;
use shuffle_core::{
    Card, Deck,
    table::{Answer, Ask, Question, Standing},
};

use super::state::{Kind, Verdict};
use crate::words::the;

pub const KINDS: Choices<Kind> = Choices(&[
    (Kind::Only(Ask::Position), "position", "Card to position"),
    (Kind::Only(Ask::Card), "card", "Position to card"),
    (Kind::Only(Ask::Next), "next", "Next card"),
    (Kind::Only(Ask::Previous), "previous", "Previous card"),
    (Kind::Mixed, "mixed", "All four, mixed"),
]);

pub fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::Known => "known",
        Standing::Slow => "slow",
        Standing::Missed => "missed",
        Standing::New => "new",
    }
}

/// `card` is the one at the position that the question is about.
pub fn question(Question { ask, about }: Question, card: Card) -> String {
    match ask {
        Ask::Position => format!("Where is {}?", the(card)),
        Ask::Card => format!("Which card is at position {about}?"),
        Ask::Next => format!("What comes after {}?", the(card)),
        Ask::Previous => format!("What comes before {}?", the(card)),
    }
}

pub fn advice(ask: Ask, wants_a_number: bool) -> &'static str {
    match ask {
        Ask::Position => "Answer with a position, such as 17.",
        _ if wants_a_number => "Answer with a card’s number, such as 17.",
        _ => "Answer with a card, such as 4C or 10H.",
    }
}

/// The next question is on show by now, so a correction says which answer it is about.
pub fn verdict(Verdict { question, standing, typed }: &Verdict, stack: &Deck) -> String {
    let judgement = match (standing, typed) {
        (Standing::Known, _) => "Right.".into(),
        (Standing::Slow, _) => "Right, but slow.".into(),
        (_, Some(typed)) => format!("Your last answer, {typed}, was wrong."),
        (_, None) => "You passed on the last one.".into(),
    };
    let shown = the(stack.cards()[question.about.index()]);
    match (question.ask, question.answer(stack)) {
        (Ask::Next, Some(Answer::Card(card))) => format!("{judgement} After {shown} comes {}.", the(card)),
        (Ask::Previous, Some(Answer::Card(card))) => format!("{judgement} Before {shown} comes {}.", the(card)),
        _ => format!("{judgement} Position {} is {shown}.", question.about),
    }
}

pub fn forgotten(stack: Option<String>) -> String {
    format!("Your progress with {} was cleared.", stack.as_deref().unwrap_or("that deck"))
}
