//! A routine that has been checked against a deck.

use serde::{Deserialize, Serialize};

use super::{Move, Routine, RoutineError};
use crate::Count;

/// The most decks that a verdict is worth: its margin is then about 0.015 at worst.
const MOST_DECKS: u64 = 100_000;
const FEWEST_DECKS: u64 = 2000;
/// The cards that one verdict may handle, over all its moves and decks.
const BUDGET: u64 = 1_000_000_000;
/// Scoring a deck and its random rival takes about as long as this many moves.
const SCORING: u64 = 20;

/// A routine that suits a deck of one size, and is within the lab's limits.
///
/// ```
/// use shuffle_core::lab::Experiment;
///
/// let tried = |cards, routine: &str| Experiment::new(cards, routine.parse().unwrap()).map_err(|why| why.to_string());
/// assert!(tried(52, "overhand5*2500").is_ok());
/// assert_eq!(tried(8, "cut9").unwrap_err(), "“cut9” does not fit a deck of 8 cards.");
/// assert!(tried(1000, "riffle*201").unwrap_err().contains("at most 200,000"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(u32, Routine)")]
pub struct Experiment {
    cards: u32,
    routine: Routine,
}

impl Experiment {
    /// The limits on the size of the deck. The learned scores keep a number for each pair of cards.
    pub const CARDS: Count = Count::new("The number of cards", 2, 1000);

    /// The limit on cards times moves.
    pub const MOST_WORK: u32 = 200_000;

    /// Checks the deck's size, the routine's length, and each move.
    pub fn new(cards: u32, routine: Routine) -> Result<Self, RoutineError> {
        let moves = Routine::MOVES.check(routine.moves())?;
        if Self::CARDS.check(cards)? * moves > Self::MOST_WORK {
            return Err(RoutineError::TooMuch { cards, moves });
        }
        for (one, _) in routine.runs() {
            one.check()?;
            one.fit(cards)?;
        }
        Ok(Self { cards, routine })
    }

    /// The size of the deck.
    pub fn cards(&self) -> u32 {
        self.cards
    }

    /// The routine.
    pub fn routine(&self) -> &Routine {
        &self.routine
    }

    /// How many decks can be shuffled in a few seconds: 100,000, or fewer for a long routine or a large deck.
    pub fn decks(&self) -> u32 {
        let cards = u64::from(self.cards);
        let each_deck = SCORING * cards + handled(&self.routine, cards, 1);
        (BUDGET / each_deck / 1000 * 1000).clamp(FEWEST_DECKS, MOST_DECKS) as u32
    }
}

/// The work of a routine on a deck that is in so many parts, as a number of cards handled.
fn handled(routine: &Routine, cards: u64, parts: u64) -> u64 {
    let once = |one: &Move| match *one {
        Move::Box(piles) | Move::Shelf(piles) => cards + 8 * parts * u64::from(piles),
        Move::Parts(parts, ref each) => 2 * cards + handled(each, cards + 8 * u64::from(parts), parts.into()),
        _ => cards,
    };
    routine.runs().iter().map(|(one, times)| u64::from(*times) * once(one)).sum()
}

impl TryFrom<(u32, Routine)> for Experiment {
    type Error = RoutineError;

    fn try_from((cards, routine): (u32, Routine)) -> Result<Self, RoutineError> {
        Self::new(cards, routine)
    }
}
