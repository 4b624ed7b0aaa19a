//! What the entry says about a text.

use platform::words::{counted, quoted};
use shuffle_core::{
    Stack,
    notation::{Basis, Order, Passage},
};

pub const FORMS: &str = "Top card first, written your way: 4C 10H, 4♣, four of clubs, A-KH, a numbered list, \
    plain numbers, a spreadsheet, JSON or a StackView file.";
pub const BLANK: &str = "There are no cards yet. Type or paste them, or open a file.";

pub fn choose(readings: &[Order]) -> String {
    let question = readings.iter().find_map(Order::joker_question);
    let doubt = question.unwrap_or_else(|| format!("This can be read in {}.", counted(readings.len(), "way")));
    format!("{doubt} Choose the one that you mean.")
}

/// How many cards there are, and which stack they make or what they lack.
pub fn summary(order: &Order) -> String {
    let cards = counted(order.deck.cards().len(), "card");
    let stack = Stack::all().iter().find(|stack| stack.deck() == order.deck);
    order.shortfall().unwrap_or_else(|| match stack {
        Some(stack) => format!("{cards}: {}.", stack.name()),
        None => format!("{cards}."),
    })
}

pub fn basis(basis: &Basis) -> String {
    let phrase = basis.to_string();
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// How the only reading was arrived at, unless that goes without saying.
pub fn unusual_basis(order: &Order) -> Option<String> {
    (order.basis != Basis::default()).then(|| format!("{}.", basis(&order.basis)))
}

/// What stands beside the button that brings back the latest of `count` texts. Beside a later outcome, the act's
/// own words would be read as part of that.
pub fn replaced(count: usize, has_outcome: bool) -> String {
    match count {
        _ if has_outcome => "An earlier change can still be taken back.".into(),
        0 | 1 => "Your text was replaced.".into(),
        _ => format!("Your text was replaced. {} can be taken back next.", counted(count - 1, "earlier change")),
    }
}

pub fn passage(passage: &Passage) -> String {
    let text = quoted(&passage.text);
    if passage.is_column { format!("the column {text}") } else { format!("{text} (line {})", passage.line) }
}
