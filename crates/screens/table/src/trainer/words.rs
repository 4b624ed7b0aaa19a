//! The trainer's sentences.

use platform::{
    calendar,
    words::{counted, quoted},
};
use shuffle_core::{
    Card, Deck, Position,
    table::trainer::{Ask, Day, Drill, Progress, Question, Run, Score, Task},
};

use crate::words::the;

/// What is on show is replaced a moment after the stack is, so a position may be past the bottom.
pub fn card_at(stack: &Deck, at: Position) -> Card {
    stack.cards()[at.index() % stack.cards().len()]
}

pub fn lesson(cards: &[Position]) -> String {
    match cards {
        [_] => "Learn this card and its position".into(),
        _ => format!("Learn these {} cards and their positions", cards.len()),
    }
}

pub fn question(task: Task, stack: &Deck) -> String {
    let card = |at| the(card_at(stack, at));
    match task {
        Task::Recall(Question { ask: Ask::Position, about }) => format!("Where is {}?", card(about)),
        Task::Recall(Question { ask: Ask::Card, about }) => format!("Which card is at position {about}?"),
        Task::Recall(Question { ask: Ask::Next, about }) => format!("What comes after {}?", card(about)),
        Task::Recall(Question { ask: Ask::Previous, about }) => format!("What comes before {}?", card(about)),
        Task::Cut(from, to) => format!("How many do you cut to bring {} to position {to}?", card(from)),
        Task::Distance(first, second) => format!("From {}, how far down is {}?", card(first), card(second)),
        Task::Missing(Run(first, last), _) => format!("Which card is missing from positions {first} to {last}?"),
        Task::Exchanged(Run(first, last), ..) => {
            format!("Two cards are swapped in positions {first} to {last}. Pick either.")
        }
    }
}

/// The right answer, after the wrong one if any was `given`.
pub fn correction(task: Task, stack: &Deck, given: Option<&str>) -> String {
    let (card, solution) = (|at| the(card_at(stack, at)), task.solution(stack)[0]);
    let fact = match (task, task.subtraction(stack)) {
        (_, Some((from, take, answer))) => {
            let round = if from < take { format!(" + {}", stack.cards().len()) } else { String::new() };
            format!("The answer is {from} − {take}{round} = {answer}.")
        }
        (Task::Recall(Question { ask: Ask::Next, about }), _) => {
            format!("After {} comes {}.", card(about), card(solution))
        }
        (Task::Recall(Question { ask: Ask::Previous, about }), _) => {
            format!("Before {} comes {}.", card(about), card(solution))
        }
        (Task::Exchanged(_, one, other), _) => format!("They were {} and {}.", card(one), card(other)),
        _ => format!("Position {solution} is {}.", card(solution)),
    };
    given.map(|given| format!("{} is wrong. ", quoted(given.trim()))).unwrap_or_default() + &fact
}

/// A median, to a tenth of a second.
pub fn seconds(score: Score) -> String {
    let tenths = (score.median.as_millis() as u64 + 50) / 100;
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// How many cards are due today, or else when the next are.
pub fn due(drill: &Drill, progress: &Progress, today: Day) -> Option<String> {
    let day = drill.first_due(progress)?.max(today);
    let when = match day.0 - today.0 {
        0 => "today".into(),
        1 => "tomorrow".into(),
        _ => format!("on {}", calendar::date(day)),
    };
    Some(format!("{} due {when}", counted(drill.due(progress, day).len(), "card")))
}
