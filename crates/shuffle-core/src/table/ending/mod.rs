//! The order to start from, so that some steps end as wanted.

mod text;

use itertools::Itertools;

use super::{replay::Replay, step::Step, step_text::StepError};
use crate::{Card, Deck, Position};

/// The order that `steps` turn into `ending`.
///
/// ```
/// use shuffle_core::table::{Step, start_for};
///
/// let steps = Step::parse_list("out,out,out,out,reverse26,out18,cut9")?;
/// assert_eq!(start_for(&"mnemonica".parse()?, &steps)?.to_string(), "fournier");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn start_for(ending: &Deck, steps: &[Step]) -> Result<Deck, StepError> {
    Ok(ending.rearranged(&Replay::new(ending.cards().len(), steps)?.order().inverse()))
}

/// Why some text is not a [`PartialEnding`] of a deck. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndingError {
    /// These words are not cards followed by their positions.
    #[error("“{0}” needs cards and then their positions, such as “aces at 5, 10, 15, 20” or “KH on top”.")]
    Form(String),
    /// The reader of cards refused, for the reason in this sentence.
    #[error("{0}")]
    Cards(String),
    /// Some cards have too few positions or too many.
    #[error("Each card needs one position: “{words}” names {cards}, and {positions} are given.")]
    Count {
        /// The words for the cards.
        words: String,
        /// How many cards they name.
        cards: usize,
        /// How many positions follow.
        positions: usize,
    },
    /// These words name a kind of card that the deck has none of.
    #[error("The deck has no {0}.")]
    NoSuchKind(String),
    /// The deck lacks a card, or has fewer of it than are named.
    #[error("The ending names the {} more often than the deck holds it.", .0.name())]
    Lacks(Card),
    /// A position is not in the deck.
    #[error("A deck of {cards} cards has no position {number}.")]
    NoSuchPosition {
        /// The position, counted from 1.
        number: usize,
        /// The size of the deck.
        cards: usize,
    },
    /// Two cards have the same position.
    #[error("Two cards cannot both end at position {0}.")]
    Taken(Position),
}

/// Where a few cards of a deck should end up. The others may lie anywhere.
///
/// ```
/// use shuffle_core::table::{PartialEnding, Step};
///
/// let ending = PartialEnding::read("aces at 5, 10, 15, 20", &"bicycle".parse()?)?;
/// let (start, positions) = ending.set_up(&Step::parse_list("out, in")?)?;
/// assert_eq!(positions.iter().map(|position| position.number()).collect::<Vec<_>>(), [15, 3, 43, 31]);
/// assert_eq!(start.cards()[14].name(), "ace of clubs");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialEnding {
    places: Vec<(Card, Position)>,
    /// The rest of the deck, in its order.
    others: Vec<Card>,
}

impl PartialEnding {
    /// Reads cards of `deck` and then their positions, any number of times: `AS, KH at 1, 2; queens on the bottom`.
    ///
    /// Cards are written as in a deck, or as a value or suit in the plural. Positions are numbers, ranges such as
    /// `1-4`, `top` or `bottom`.
    pub fn read(text: &str, deck: &Deck) -> Result<Self, EndingError> {
        let places = text::read(text, deck)?;
        if let Some(position) = places.iter().map(|&(_, position)| position).duplicates().next() {
            return Err(EndingError::Taken(position));
        }
        let mut others = deck.cards().to_vec();
        for &(card, _) in &places {
            others.remove(others.iter().position(|&other| other == card).ok_or(EndingError::Lacks(card))?);
        }
        Ok(Self { places, others })
    }

    /// The order that `steps` turn into this ending, and where each named card lies in it.
    /// The other cards keep the order that they had in the deck.
    pub fn set_up(&self, steps: &[Step]) -> Result<(Deck, Vec<Position>), StepError> {
        let replay = Replay::new(self.places.len() + self.others.len(), steps)?;
        let starts = self.places.iter().map(|&(card, end)| (replay.order().source(end), card)).collect_vec();
        let mut cards = self.others.clone();
        starts.iter().sorted().for_each(|&(start, card)| cards.insert(start.index(), card));
        let deck = cards.try_into().expect("these are the deck's own cards");
        Ok((deck, starts.into_iter().map(|(start, _)| start).collect()))
    }
}
