//! What every format is read into: cards as written, the numbers beside them, and all the other words.

use super::reading::Part;
use crate::Card;

#[derive(Clone, Default)]
pub(super) struct Listing {
    pub entries: Vec<Entry>,
    pub columns: Vec<Column>,
    pub asides: Vec<Aside>,
    pub part: Part,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub card: Card,
    pub line: usize,
    pub after_blank: bool,
    /// By the listing's columns. Those at the end may be left out.
    pub numbers: Vec<Option<u32>>,
}

/// Numbers beside the cards.
#[derive(Clone)]
pub(super) struct Column {
    pub claim: Claim,
    pub heading: Option<String>,
}

/// How good a claim some numbers have to be the cards' positions, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// They are known to be something else.
    None,
    /// If they could be positions, the person is asked.
    Doubtful,
    /// They are positions if they look it.
    Possible,
    /// They are positions unless they look nothing like it.
    Likely,
    Certain,
}

/// Words that are neither card nor position.
#[derive(Clone)]
pub(super) struct Aside {
    pub text: String,
    pub line: usize,
    /// How many cards are written before it.
    pub after: usize,
    pub setting: Setting,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    Comment,
    /// The heading of a column that was not used.
    Column,
    /// Beside a card, in a list where most cards have such a note.
    Note,
    /// On a line with cards, but set off from them.
    Label,
    /// A line to itself.
    Line,
    /// Where a card would be.
    AmongCards,
    Filler,
}

impl Entry {
    pub fn new(card: Card, line: usize) -> Self {
        Self { card, line, after_blank: false, numbers: Vec::new() }
    }

    pub fn number(&self, column: usize) -> Option<u32> {
        self.numbers.get(column).copied().flatten()
    }

    pub fn set_number(&mut self, column: usize, number: u32) {
        self.numbers.resize(self.numbers.len().max(column + 1), None);
        self.numbers[column] = Some(number);
    }
}

impl Listing {
    pub fn cards(&self) -> Vec<Card> {
        self.entries.iter().map(|entry| entry.card).collect()
    }

    /// Notes words that come after the cards so far.
    pub fn set_aside(&mut self, text: &str, line: usize, setting: Setting) {
        if !text.trim().is_empty() {
            self.asides.push(Aside { text: text.trim().into(), line, after: self.entries.len(), setting });
        }
    }

    /// Whether an aside follows a card on that card's line, and so belongs to it and not to the next.
    pub fn trails(&self, aside: &Aside) -> bool {
        let shares_line =
            |at: Option<usize>| at.and_then(|at| self.entries.get(at)).is_some_and(|entry| entry.line == aside.line);
        shares_line(aside.after.checked_sub(1)) && !shares_line(Some(aside.after))
    }
}
