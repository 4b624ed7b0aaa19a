//! Deck orders as people write them: codes, symbols, names, ranges, numbered lists, spreadsheets, JSON and program
//! code.
//!
//! A misread stack is worse than a refused one. So every word is a card, a position or something that is reported as
//! passed over; a word that may be a mistyped card is not passed over while that card is missing; and a text that can
//! be read in two ways gives both.
//!
//! ```
//! use shuffle_core::notation::{Source, read_orders};
//!
//! let orders = read_orders("Before: AS KH QD\nAfter: KH AS QD", Source::Typed).unwrap();
//! assert_eq!(orders[1].basis.to_string(), "“After”, in the order written");
//! assert_eq!(orders[1].deck.to_string(), "KHASQD");
//! ```

// `reader` runs the stages. Text becomes words, and words become rows of cards:
mod items;
mod markup;
mod ranges;
mod row;
mod spelling;
mod vocabulary;
mod words;

// Each format is read into a listing:
mod code;
mod code_fields;
mod delimited;
mod formats;
mod grid;
mod headings;
mod json;
mod json_tree;
mod list;
mod listing;
mod numbered;
mod numbering;
mod prose;
mod rivals;
mod sheet;

// A listing is checked and put in order:
mod census;
mod direction;
mod jokers;
mod positions;
mod problem;
mod reader;
mod reading;
mod several;
mod slips;

pub use problem::{Fault, Problem};
pub use reader::MAX_BYTES;
pub use reading::{Basis, Jokers, Order, Part, Passage, Sequence, Source};

use crate::{Card, Deck};

/// Every way to read a text as a deck: one, or several if only its writer can say which is meant.
///
/// A list's own position numbers decide the order. A short deck is valid. Jokers may repeat, and so may cards if each
/// appears equally often.
///
/// ```
/// use shuffle_core::notation::{Source, read_orders};
///
/// let text = "2\nAS\n1\nKH";
/// assert_eq!(read_orders(text, Source::Typed).unwrap().len(), 2);
/// assert_eq!(read_orders(text, Source::of_file("mine.svf")).unwrap()[0].deck.to_string(), "ASKH");
///
/// let order = read_orders("My packet\nBottom to top: 2-4♠", Source::Typed).unwrap().remove(0);
/// assert_eq!((order.deck.to_string().as_str(), order.missing.len()), ("4S3S2S", 49));
/// assert_eq!(order.passed_over[0].text, "My packet");
/// ```
pub fn read_orders(text: &str, source: Source) -> Result<Vec<Order>, Problem> {
    reader::orders(text, source)
}

/// Reads cards that need not be a deck: none, one, or some that repeat.
///
/// ```
/// use shuffle_core::notation::{read_cards, write_cards};
///
/// assert_eq!(write_cards(&read_cards("ah; 2♥; ah").unwrap()), "AH 2H AH\n");
/// assert_eq!(read_cards(""), Ok(vec![]));
/// ```
pub fn read_cards(text: &str) -> Result<Vec<Card>, Problem> {
    reader::cards(text)
}

/// Reads one card as people type it.
///
/// ```
/// use shuffle_core::notation::read_card;
///
/// for text in ["2s", "♠2", "2 spade", "the two of spades", "deux de pique"] {
///     assert_eq!(read_card(text), "2S".parse().ok());
/// }
/// assert_eq!(read_card("2S 3S"), None);
/// ```
pub fn read_card(text: &str) -> Option<Card> {
    match items::only(&words::tidied(text), vocabulary::ENGLISH)? {
        row::Kind::Card(card) => Some(card),
        row::Kind::Number(number) => numbered::card(number),
        _ => None,
    }
}

/// Writes a deck as codes, thirteen to a line, in a form that [`read_orders`] reads back.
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
