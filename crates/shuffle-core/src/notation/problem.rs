//! Why a text is not a deck, and the sentences that say so.

use std::fmt;

use itertools::Itertools;

use super::reading::{Basis, Jokers, Order};
use crate::{Card, Deck, DeckError, Position, count::excerpt};

/// The most cards that a message lists.
const LISTED: usize = 4;

/// A fault and its place. It prints as a sentence that names both.
///
/// ```
/// use shuffle_core::notation::{Fault, read_cards};
///
/// let problem = read_cards("4C\n7F\n2H").unwrap_err();
/// assert!(matches!(problem.fault(), Fault::NotACard { .. }));
/// assert_eq!(problem.line(), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    fault: Fault,
    line: Option<usize>,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is longer than [`MAX_BYTES`](super::MAX_BYTES).
    TooLong,
    /// It is not UTF-8 text.
    NotText,
    /// It has no cards. These are its first words.
    NoCards(String),
    /// Something stands where a card should.
    NotACard {
        /// What is written.
        text: String,
        /// Its place among the cards as written.
        place: Position,
        /// The one missing card that it resembles, where it might have been taken for a title or a remark.
        likely: Option<Card>,
    },
    /// There are too few cards, or too many.
    Deck(DeckError),
    /// This range has more cards than a deck may.
    RangeTooLong(String),
    /// Some cards appear more or less often than the rest.
    Uneven {
        /// Those cards, with their places.
        cards: Vec<(Card, Vec<Position>)>,
        /// How often the rest appear.
        usual: usize,
        /// The cards that do not appear at all.
        missing: Vec<Card>,
    },
    /// Two cards have the same position.
    PositionTwice {
        /// As the text numbers it.
        position: u32,
        /// The two cards.
        cards: [Card; 2],
    },
    /// A numbered list skips this position.
    NoCardAt(u32),
    /// This card of a numbered list has no position.
    NoPosition(Card),
    /// This line has not as many positions as cards.
    Unnumbered(String),
    /// Of two columns of numbers, neither is the positions.
    TwoColumns,
    /// The column of cards, which has this heading, has nothing in it.
    EmptyColumn(String),
    /// It is a sheet with positions and no cards.
    NoCardColumn,
    /// Two columns could each be the ranks.
    TwoRankColumns,
    /// Beside a card that is made of two words, a third names another suit or rank.
    Rival {
        /// The card, as it is written.
        taken: String,
        /// The third word.
        passed_over: String,
    },
    /// It is a bridge record, which holds hands.
    BridgeRecord,
    /// It is JSON or code that stops short.
    CutOff,
    /// It has all these readings, where only one can be given.
    Ambiguous(Vec<Basis>),
}

impl Fault {
    pub(super) fn at(self, line: usize) -> Problem {
        Problem { fault: self, line: Some(line) }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self { fault, line: None }
    }
}

impl Problem {
    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The line at fault, counted from 1. There is none for a fault of the whole text, or in a text of one line.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl std::error::Error for Problem {}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        match &self.fault {
            Fault::TooLong => f.write_str("The text is over the limit of 100 kB."),
            Fault::NotText => f.write_str("This is not plain UTF-8 text. Save it as UTF-8, or paste the cards."),
            Fault::NoCards(start) if start.is_empty() => {
                f.write_str("There are no cards in the text. Write them like AS 10H 4C.")
            }
            Fault::NoCards(start) => {
                write!(f, "There are no cards in the text. It starts “{}”. Write them like AS 10H 4C.", excerpt(start))
            }
            Fault::NotACard { text, place, likely } => {
                write!(f, "“{}”, the {} card{line}, is not a card.", excerpt(text), ordinal(place.number()))?;
                match likely {
                    _ if text.contains(['\u{fffd}', '?']) => {
                        f.write_str(" If it came from a file, save that as UTF-8.")
                    }
                    _ if text.parse::<u32>().is_ok_and(|number| !(1..1000).contains(&number)) => {
                        f.write_str(" Numbered cards go from 1 to 999.")
                    }
                    Some(card) => write!(f, " It may be a slip for {}, which is missing.", the(*card)),
                    None => Ok(()),
                }
            }
            Fault::Deck(why) => write!(f, "That is not a deck: {why}."),
            Fault::RangeTooLong(range) => {
                write!(f, "“{}”{line} makes more cards than the limit of {}.", excerpt(range), Deck::MAX_CARDS)
            }
            Fault::Uneven { cards, usual, missing } => {
                let whereabouts = |(card, places): &(Card, Vec<Position>)| {
                    format!("{} is {}", the(*card), list(places.iter().take(9).map(|place| format!("at {place}"))))
                };
                let others = (*usual > 1).then(|| format!("the other cards appear {usual} times each"));
                let faults =
                    cards.iter().take(LISTED).map(whereabouts).chain(others).chain(absence(missing)).join("; ");
                write!(f, "Cards must not repeat unless all do: {faults}.")?;
                self.line.map_or(Ok(()), |line| write!(f, " See line {line}."))
            }
            Fault::PositionTwice { position, cards: [one, other] } => {
                write!(f, "Position {position} is given to both {} and {}{line}.", the(*one), the(*other))
            }
            Fault::NoCardAt(position) => write!(f, "The list has no card at position {position}{line}."),
            Fault::NoPosition(card) => write!(f, "The list gives no position for {}{line}.", the(*card)),
            Fault::Unnumbered(text) => write!(f, "“{}”{line} does not have one position for each card.", excerpt(text)),
            Fault::TwoColumns => {
                write!(f, "There are two columns of numbers{line}, and neither counts the positions from 1 in order.")
            }
            Fault::EmptyColumn(heading) => write!(f, "The card column, “{}”{line}, is empty.", excerpt(heading)),
            Fault::NoCardColumn => {
                write!(f, "No column holds cards. If one holds numbered cards, give it the heading “Card”{line}.")
            }
            Fault::TwoRankColumns => {
                write!(f, "Two columns could be the ranks{line}. Give the right one the heading “Rank”.")
            }
            Fault::Rival { taken, passed_over } => write!(
                f,
                "“{}”{line} looks like a card, but “{}” beside it names another suit or rank. Write cards like AS 10H 4C.",
                excerpt(taken),
                excerpt(passed_over)
            ),
            Fault::BridgeRecord => write!(f, "This is a bridge record{line}, which holds hands and not an order."),
            Fault::CutOff => {
                write!(f, "The text ends{line} before its brackets are closed, so cards may have been lost.")
            }
            Fault::Ambiguous(readings) => {
                write!(
                    f,
                    "The text can be read in {} ways: {}.",
                    readings.len(),
                    readings.iter().take(LISTED).join("; or ")
                )
            }
        }
    }
}

impl Order {
    /// What to ask, if this is the reading that keeps a joker which may be a slip for a missing card.
    pub fn joker_question(&self) -> Option<String> {
        let absence = absence(&self.missing).filter(|_| self.basis.jokers == Jokers::Kept)?;
        let question = if self.missing.len() == 1 { "Is a joker meant for it?" } else { "Are jokers meant for them?" };
        Some(format!("{}. {question}", absence.replacen("the", "The", 1)))
    }

    /// A sentence that says what a short deck lacks.
    pub fn shortfall(&self) -> Option<String> {
        let (cards, missing) = (self.deck.cards(), self.missing.len());
        let pack = missing + cards.iter().copied().filter(|&card| card != Card::Joker).unique().count();
        let absence = absence(&self.missing).unwrap_or_else(|| format!("{missing} of the full {pack} are missing"));
        (missing > 0).then(|| format!("{} cards; {absence}.", cards.len()))
    }
}

/// A clause that names the missing cards, if they are few enough to name.
fn absence(missing: &[Card]) -> Option<String> {
    match missing.len() {
        1 => Some(format!("{} is missing", the(missing[0]))),
        2..=LISTED => Some(format!("{} are missing", list(missing.iter().map(|&card| the(card))))),
        _ => None,
    }
}

/// A card's name within a sentence.
fn the(card: Card) -> String {
    if matches!(card, Card::Numbered(_)) { card.name() } else { format!("the {}", card.name()) }
}

fn list(parts: impl Iterator<Item = String>) -> String {
    let mut parts = parts.collect_vec();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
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
