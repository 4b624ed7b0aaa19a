//! A checked deck of cards, and its short form for links.

use std::{fmt, num::NonZeroU16, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Card, NotACard, Permutation, Stack, count::excerpt};

/// From 2 to 416 cards, top first: playing cards and jokers, or else numbered cards.
///
/// It prints and parses in the form that links use: a stack's id, a number (cards
/// numbered 1 to N), cards run together, or numbers with dots.
///
/// ```
/// use shuffle_core::Deck;
///
/// for (text, cards) in [("mnemonica", 52), ("8", 8), ("4C2H7D", 3), ("3.1.2", 3)] {
///     let deck: Deck = text.parse().unwrap();
///     assert_eq!((deck.cards().len(), deck.to_string().as_str()), (cards, text));
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>")]
pub struct Deck(Vec<Card>);

/// Why some cards are not a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    /// There are too few cards or too many.
    #[error("a deck has from {min} to {max} cards, not {0}", min = Deck::MIN_CARDS, max = Deck::MAX_CARDS)]
    Size(usize),
    /// Numbered cards are mixed with others.
    #[error("numbered cards cannot be mixed with playing cards")]
    Mixed,
    /// A part of the text is not a card.
    #[error(transparent)]
    Card(#[from] NotACard),
    /// The text starts like no kind of deck.
    #[error("“{0}” is not a stack, a number of cards or a list of cards")]
    Unknown(String),
}

impl Deck {
    /// The fewest cards in a deck.
    pub const MIN_CARDS: usize = 2;
    /// The most cards in a deck: eight packs.
    pub const MAX_CARDS: usize = 416;

    /// Cards numbered from 1 to `cards`.
    pub fn numbered(cards: usize) -> Result<Self, DeckError> {
        check_size(cards)?;
        Ok(Self((1..).filter_map(NonZeroU16::new).take(cards).map(Card::Numbered).collect()))
    }

    /// The cards, top first.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// The deck after a rearrangement, which must be of as many cards.
    pub fn rearranged(&self, by: &Permutation) -> Self {
        Self(by.apply(&self.0))
    }
}

fn check_size(cards: usize) -> Result<(), DeckError> {
    match cards {
        Deck::MIN_CARDS..=Deck::MAX_CARDS => Ok(()),
        _ => Err(DeckError::Size(cards)),
    }
}

fn is_numbered(card: &Card) -> bool {
    matches!(card, Card::Numbered(_))
}

impl TryFrom<Vec<Card>> for Deck {
    type Error = DeckError;

    fn try_from(cards: Vec<Card>) -> Result<Self, DeckError> {
        check_size(cards.len())?;
        if cards.iter().any(|card| is_numbered(card) != is_numbered(&cards[0])) {
            return Err(DeckError::Mixed);
        }
        Ok(Self(cards))
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(stack) = Stack::all().iter().find(|stack| stack.deck() == *self) {
            return f.write_str(stack.id());
        }
        if Self::numbered(self.0.len()).as_ref() == Ok(self) {
            return write!(f, "{}", self.0.len());
        }
        let codes: Vec<String> = self.0.iter().map(Card::to_string).collect();
        f.write_str(&codes.join(if is_numbered(&self.0[0]) { "." } else { "" }))
    }
}

impl FromStr for Deck {
    type Err = DeckError;

    fn from_str(text: &str) -> Result<Self, DeckError> {
        let text = text.trim();
        if let Some(stack) = Stack::find(text) {
            return Ok(stack.deck());
        }
        if let Ok(cards) = text.parse() {
            return Self::numbered(cards);
        }
        let mut cards: Vec<Card> = Vec::new();
        for part in text.split(['.', ',', ' ']).filter(|part| !part.is_empty()) {
            let mut rest = part;
            while !rest.is_empty() {
                let (code, after) = rest.split_at(first_code_length(rest, rest == part));
                match code.parse() {
                    Ok(card) => cards.push(card),
                    Err(_) if cards.is_empty() => return Err(DeckError::Unknown(excerpt(text))),
                    Err(error) => return Err(error.into()),
                }
                rest = after;
            }
        }
        cards.try_into()
    }
}

/// The length in bytes of the first card's code. A number must stand `alone` between separators.
fn first_code_length(text: &str, alone: bool) -> usize {
    if alone && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.len();
    }
    let characters = if text.starts_with("10") { 3 } else { 2 };
    text.chars().take(characters).map(char::len_utf8).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_spellings_give_the_same_deck() {
        for text in ["thjk2c", "10HJK2C", "TH,JK,2C", " TH JK 2C "] {
            assert_eq!(text.parse::<Deck>().unwrap().to_string(), "THJK2C");
        }
        assert_eq!("1.2.3".parse::<Deck>().unwrap().to_string(), "3");
        assert_eq!("Aronson".parse::<Deck>().unwrap().to_string(), "aronson");
    }

    #[test]
    fn a_refusal_names_the_bad_part() {
        for (text, part) in [
            ("4C7F", "“7F”"),
            ("4Cé", "“é”"),
            ("tamariz", "“tamariz”"),
            ("417", "not 417"),
            ("AS", "not 1"),
            ("AS.3", "mixed"),
        ] {
            let message = text.parse::<Deck>().unwrap_err().to_string();
            assert!(message.contains(part), "{message}");
        }
    }
}
