//! Deck orders as people write them.
//!
//! Reading has four stages: text into words, words into cards and numbers, those into one
//! order, and a census of the order. What can be read in two ways is refused, never guessed.

mod census;
mod items;
mod order;
mod reading;
mod words;

pub use reading::{Basis, Order, Part, Passage, Sequence};

use serde::{Deserialize, Serialize};

use crate::{Card, Deck};

/// The longest text that [`read_deck`] takes, in bytes.
pub const MAX_BYTES: usize = 100_000;

/// A deck that was read from text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The cards, top first.
    pub deck: Deck,
    /// What the writer should know, such as that a card is missing.
    pub notice: Option<String>,
}

/// Why text is not a deck, as a sentence that names the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

/// Reads a deck, top card first, from codes, suit symbols, words, ranges or plain numbers.
///
/// Titles and comments are passed over. A list's own position numbers decide the order, except
/// in a StackView file. Jokers may repeat, and so may cards if each appears equally often.
///
/// ```
/// use shuffle_core::notation::read_deck;
///
/// let reading = read_deck("My packet\n2. 10♥\n1. Ace of Spades").unwrap();
/// assert_eq!(reading.deck.to_string(), "ASTH");
/// assert_eq!(read_deck("3, 1, 2").unwrap().notice, None);
/// assert_eq!(read_deck("4C 2H 7F").unwrap_err().to_string(), "“7F”, the 3rd card, is not a card.");
/// ```
pub fn read_deck(text: &str) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError("The text is over the limit of 100 kB.".into()));
    }
    if text.contains('\0') {
        return Err(ReadError("This is not plain UTF-8 text. Save it as UTF-8, or paste the cards.".into()));
    }
    let text: String = text.trim_start_matches('\u{feff}').chars().map(words::narrowed).collect();
    let lines = words::lines(&text);
    let from_stackview = text.to_ascii_lowercase().contains("backdesign=");
    let read = |style| order::of(&items::of(&lines, style), from_stackview);
    let order = read(items::Style::RankFirst).or_else(|error| read(items::Style::SuitFirst).map_err(|_| error))?;
    let deck = Deck::try_from(order.cards).map_err(|why| ReadError(format!("That is not a deck: {why}.")))?;
    let notice = census::check(deck.cards())?.map(|short| match order.passed_over {
        Some(words) => format!("{short} {words}"),
        None => short,
    });
    Ok(Reading { deck, notice })
}

/// Writes a deck as codes, thirteen to a line, in a form that [`read_deck`] reads back.
///
/// ```
/// assert_eq!(shuffle_core::notation::write_deck(&"ASTHJK".parse().unwrap()), "AS 10H Joker\n");
/// ```
pub fn write_deck(deck: &Deck) -> String {
    write_cards(deck.cards())
}

/// As [`write_deck`], for cards that need not be a deck.
pub fn write_cards(cards: &[Card]) -> String {
    let mut text = String::new();
    for (at, card) in cards.iter().enumerate() {
        match card {
            Card::Playing(rank, suit) if rank.value() == 10 => text.extend(['1', '0', suit.letter()]),
            Card::Joker => text.push_str("Joker"),
            _ => text.push_str(&card.to_string()),
        }
        text.push(if at % 13 == 12 || at + 1 == cards.len() { '\n' } else { ' ' });
    }
    text
}

/// 1st, 2nd, 3rd and so on.
fn ordinal(number: usize) -> String {
    let ending = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// Where a text came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Typed, pasted, or a file of no special kind.
    #[default]
    Typed,
    /// A StackView file.
    StackView,
}

impl Source {
    /// The kind of a file with this name.
    pub fn of_file(name: &str) -> Self {
        if name.to_ascii_lowercase().ends_with(".svf") { Self::StackView } else { Self::Typed }
    }
}

/// Why text is not a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Problem(ReadError);

impl Problem {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.0.split_once("(line ")?.1.split_once(')')?.0.parse().ok()
    }
}

/// Every way to read a text as a deck.
pub fn read_orders(text: &str, source: Source) -> Result<Vec<Order>, Problem> {
    let mark = if source == Source::StackView { "\n#BackDesign=" } else { "" };
    let deck = read_deck(&format!("{text}{mark}")).map_err(Problem)?.deck;
    let is_numbered = matches!(deck.cards()[0], Card::Numbered(_));
    let missing = Card::standard().filter(|card| !is_numbered && !deck.cards().contains(card)).collect();
    Ok(vec![Order { deck, missing, passed_over: Vec::new(), basis: Basis::default() }])
}

/// Reads cards that need not be a deck.
pub fn read_cards(text: &str) -> Result<Vec<Card>, Problem> {
    let lines = words::lines(text);
    if lines.is_empty() {
        return Ok(Vec::new());
    }
    let read = |style| order::of(&items::of(&lines, style), false).map(|order| order.cards);
    read(items::Style::RankFirst).or_else(|error| read(items::Style::SuitFirst).map_err(|_| Problem(error)))
}

/// Reads one card as people type it.
pub fn read_card(text: &str) -> Option<Card> {
    read_cards(text).ok().filter(|cards| cards.len() == 1)?.pop()
}
