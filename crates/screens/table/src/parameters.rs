//! The kinds of value that the links of the Table's views share.

use platform::route::{Link, LinkError, Param};
use shuffle_core::{Deck, Position};

pub fn deck(link: &Link, param: impl Param) -> Result<Option<Deck>, LinkError> {
    link.read(param, |text| text.parse().map_err(|why| format!("It is no deck: {why}.")))
}

/// The parts of a value, which has commas or spaces between them.
pub fn list(link: &Link, param: impl Param) -> impl Iterator<Item = &str> {
    link.text(param).unwrap_or_default().split([',', ' ']).filter(|part| !part.is_empty())
}

pub fn position(text: &str, cards: usize) -> Option<Position> {
    Position::from_number(text.parse().ok()?).filter(|position| position.index() < cards)
}

/// Reads such text as `9:52` or `1-13`.
pub fn two_positions(text: &str, between: char, cards: usize) -> Option<[Position; 2]> {
    let (first, second) = text.split_once(between)?;
    Some([position(first, cards)?, position(second, cards)?])
}

/// A value to write, which is left out if it is empty.
pub fn unless_empty(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}
