//! A line as cards, numbers and other words.

use itertools::Itertools;

use super::words::Line;
use crate::{Card, Rank};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Card(Card),
    Number(u32),
    /// The numbers from one to the other, upwards or downwards.
    Span(u32, u32),
    /// “The” or “and”, before a card.
    Filler,
    Word,
    /// This and the next two may be parts of a range. They last only until ranges are expanded.
    Rank(Rank),
    Dash,
    To,
}

/// The cards of a range all have the range's bytes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Item {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

pub(super) struct Row<'a> {
    pub line: &'a Line<'a>,
    pub items: Vec<Item>,
}

impl Item {
    pub fn card(&self) -> Option<Card> {
        if let Kind::Card(card) = self.kind { Some(card) } else { None }
    }

    pub fn is_card(&self) -> bool {
        self.card().is_some()
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Span(..))
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        let ends = match self.kind {
            Kind::Number(number) => Some((number, number)),
            Kind::Span(from, to) => Some((from, to)),
            _ => None,
        };
        ends.into_iter().flat_map(|(from, to)| between(from, to))
    }
}

impl<'a> Row<'a> {
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.items.iter().filter_map(Item::card)
    }

    pub fn first_card(&self) -> Option<usize> {
        self.items.iter().position(Item::is_card)
    }

    /// The text of some neighbouring items.
    pub fn text(&self, items: &[Item]) -> &'a str {
        items.first().zip(items.last()).map_or("", |(first, last)| &self.line.text[first.start..last.end])
    }

    /// The spaces and marks before the item at `at`, or after the last.
    pub fn gap(&self, at: usize) -> &'a str {
        let start = at.checked_sub(1).map_or(0, |before| self.items[before].end);
        self.line.text.get(start..self.items.get(at).map_or(self.line.text.len(), |item| item.start)).unwrap_or("")
    }

    /// Whether more than a space or a comma comes before the item at `at`.
    pub fn is_set_off(&self, at: usize) -> bool {
        self.gap(at).contains(|mark: char| ":=()[]{}<>-–—".contains(mark))
    }

    /// Whether a card may just as well be a word, such as “as” or “St”.
    pub fn is_wordlike(&self, item: &Item) -> bool {
        let text = &self.line.text[item.start..item.end];
        item.card() != Some(Card::Joker)
            && text.len() == 2
            && text.chars().all(|c| c.is_ascii_alphabetic())
            && text.contains(char::is_lowercase)
    }
}

/// How many cards are written among some items. A range is one.
pub(super) fn written_cards(items: &[Item]) -> usize {
    items.iter().filter(|item| item.is_card()).dedup_by(|one, next| one.start == next.start).count()
}

/// Whether some items have as many other words as cards.
pub(super) fn is_wordy(items: &[Item]) -> bool {
    items.iter().filter(|item| item.is_word()).count() >= written_cards(items).max(1)
}

/// Both ends and all between, upwards or downwards.
pub(super) fn between(from: u32, to: u32) -> impl Iterator<Item = u32> {
    (0..=from.abs_diff(to)).map(move |step| if from < to { from + step } else { from - step })
}
