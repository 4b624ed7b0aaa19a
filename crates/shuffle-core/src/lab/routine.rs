//! A list of moves.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Experiment, Move};
use crate::{Count, CountError, table::StepError};

/// Moves in order, each with the number of times in a row that it is made.
///
/// It prints as links write it, and parses that or what people type.
///
/// ```
/// use shuffle_core::lab::Routine;
///
/// let routine: Routine = "Two riffles, strip, riffle, then cut".parse().unwrap();
/// assert_eq!(routine.to_string(), "riffle*2,box4,riffle,cut-middle");
/// assert_eq!(routine.moves(), 5);
///
/// let mistake = "riffle,rifle".parse::<Routine>().unwrap_err();
/// assert!(mistake.to_string().starts_with("“rifle” is not a move."));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Routine(Vec<(Move, u32)>);

/// Why a routine cannot be read or tried, as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoutineError {
    /// A word names no move.
    #[error(
        "“{0}” is not a move. Try riffle, riffle80, overhand5, box4, cut-middle, cut-anywhere, shelf10, \
         or a step of the Table such as deal6."
    )]
    Unknown(String),
    /// A number after a move could be its setting or its repeats.
    #[error(
        "“{name} {number}” could mean two things. Write {name}*{number} to repeat it, or {name}{number} for {}.",
        if .name == "overhand" { "packets of that size" } else { "one of that neatness, in per cent" }
    )]
    Ambiguous {
        /// The move's word.
        name: String,
        /// The number after it.
        number: u32,
    },
    /// A repeat lacks its move or its number.
    #[error("“{0}” needs a move and a number, as in riffle*7.")]
    LoneRepeat(String),
    /// A pile shuffle lacks its number of piles.
    #[error("How many piles? Write it like “6 piles”.")]
    HowManyPiles,
    /// A faro is not said to be in or out.
    #[error("Is the faro in or out? Write “in faro” or “out faro”.")]
    WhichFaro,
    /// A bracket is not closed, or is within another.
    #[error("A bracket must be closed before another is opened, as in (riffle, cut)*3.")]
    OpenBracket,
    /// A number is outside its limits.
    #[error(transparent)]
    Count(#[from] CountError),
    /// A fixed step does not suit the deck.
    #[error("{0}.")]
    Misfit(#[from] StepError),
    /// Cards times moves is over [`Experiment::MOST_WORK`].
    #[error(
        "Cards times moves can be at most {}, and {} cards times {} moves is more.",
        Count::grouped(Experiment::MOST_WORK.into()),
        Count::grouped((*.cards).into()),
        Count::grouped((*.moves).into())
    )]
    TooMuch {
        /// The size of the deck.
        cards: u32,
        /// The length of the routine.
        moves: u32,
    },
}

impl Routine {
    /// The limits on a routine's length, repeats included.
    pub const MOVES: Count = Count::new("The number of moves", 0, 5000);

    /// One move, made so many times.
    pub fn of(one: Move, times: u32) -> Self {
        Self::from_iter([(one, times)])
    }

    /// Each move with its repeats. Neighbours differ, and no count is 0.
    pub fn runs(&self) -> &[(Move, u32)] {
        &self.0
    }

    /// The number of moves, repeats included.
    pub fn moves(&self) -> u32 {
        self.0.iter().fold(0, |sum, &(_, times)| sum.saturating_add(times))
    }

    /// Adds a move at the end, so many times.
    pub fn push(&mut self, next: Move, times: u32) {
        match self.0.last_mut() {
            Some((last, count)) if *last == next => *count = count.saturating_add(times),
            _ if times > 0 => self.0.push((next, times)),
            _ => {}
        }
    }

    /// The whole routine, made so many times over.
    pub fn repeated(&self, times: u32) -> Self {
        (0..times).flat_map(|_| self.0.iter().cloned()).collect()
    }

    /// The fixed moves at the start, the moves between, and the fixed moves at the end.
    pub(super) fn split_ends(&self) -> [&[(Move, u32)]; 3] {
        let is_fixed = |run: &&(Move, u32)| run.0.is_fixed();
        let (before, rest) = self.0.split_at(self.0.iter().take_while(is_fixed).count());
        let (between, after) = rest.split_at(rest.len() - rest.iter().rev().take_while(is_fixed).count());
        [before, between, after]
    }
}

impl FromIterator<(Move, u32)> for Routine {
    fn from_iter<I: IntoIterator<Item = (Move, u32)>>(runs: I) -> Self {
        let mut routine = Self::default();
        runs.into_iter().for_each(|(next, times)| routine.push(next, times));
        routine
    }
}

impl fmt::Display for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = |(one, times): &(Move, u32)| if *times == 1 { one.to_string() } else { format!("{one}*{times}") };
        self.0.iter().map(write).format(",").fmt(f)
    }
}
