//! What comes of reading: an order, how it was arrived at, and what was left out of it.

use std::fmt;

use itertools::Itertools;

use crate::{Card, Deck, Position, count::excerpt};

/// Where a text came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// Typed, pasted, or a file of no special kind.
    #[default]
    Typed,
    /// A StackView file, whose numbers are stack values and not positions.
    StackView,
}

impl Source {
    /// The kind of a file with this name.
    pub fn of_file(name: &str) -> Self {
        if name.to_ascii_lowercase().ends_with(".svf") { Self::StackView } else { Self::Typed }
    }
}

/// One way to read a text as a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// The cards, top first.
    pub deck: Deck,
    /// The cards of a full pack that the deck lacks. A numbered pack runs up to the deck's highest number.
    pub missing: Vec<Card>,
    /// Whatever in the text is neither a card of this deck nor its position.
    pub passed_over: Vec<Passage>,
    /// What sets this reading apart from any other of the same text.
    pub basis: Basis,
}

/// A title, a remark or a column that has no part in the order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// Counted from 1.
    pub line: usize,
    /// The words, or a column's heading.
    pub text: String,
    /// Whether this stands for the whole column under it.
    pub is_column: bool,
}

/// How a text was taken. It prints as a phrase, such as `“Before”, read from the bottom up`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Basis {
    /// Which of the text's cards were taken.
    pub part: Part,
    /// What put them in order.
    pub sequence: Sequence,
    /// The language of the cards' letters, if it is not English.
    pub letters: Option<&'static str>,
    /// What was made of the jokers.
    pub jokers: Jokers,
}

/// What is made of jokers in a pack that lacks a card or two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Jokers {
    /// None is in doubt.
    #[default]
    Certain,
    /// They are jokers, and the pack is short.
    Kept,
    /// Those at these places are slips for these cards.
    Replaced(Vec<(Position, Card)>),
}

/// Which of a text's cards make a deck.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// The text has one deck.
    #[default]
    Whole,
    /// The deck under this heading.
    Headed(String),
    /// One of several decks that have no headings, counted from 1.
    Nth(usize),
    /// Several decks as one.
    Together,
}

/// What puts a list's cards in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Sequence {
    /// The first card written is the top one.
    #[default]
    Written,
    /// The first card written is the bottom one.
    Reversed,
    /// The numbers beside the cards are their positions.
    Numbered {
        /// The heading of the numbers' column.
        column: Option<String>,
        /// Whether they count from the bottom.
        from_bottom: bool,
    },
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.part {
            Part::Whole => {}
            Part::Headed(heading) => write!(f, "“{}”, ", excerpt(heading))?,
            Part::Nth(nth) => write!(f, "deck {nth}, ")?,
            Part::Together => f.write_str("all as one deck, ")?,
        }
        match &self.sequence {
            Sequence::Written => f.write_str("in the order written")?,
            Sequence::Reversed => f.write_str("written from the bottom up")?,
            Sequence::Numbered { column, from_bottom } => {
                match column {
                    Some(column) => write!(f, "with “{}” as positions", excerpt(column))?,
                    None => f.write_str("with the numbers as positions")?,
                }
                f.write_str(if *from_bottom { " from the bottom" } else { "" })?;
            }
        }
        self.letters.map_or(Ok(()), |language| write!(f, ", in {language} letters"))?;
        match &self.jokers {
            Jokers::Certain => Ok(()),
            Jokers::Kept => f.write_str(", with each joker as a joker"),
            Jokers::Replaced(meant) => {
                let one = |(place, card): &(Position, Card)| format!("the {} for the joker at {place}", card.name());
                write!(f, ", with {}", meant.iter().map(one).join(" and "))
            }
        }
    }
}
