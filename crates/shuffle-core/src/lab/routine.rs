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
         parts2(riffle*7), or a step of the Table such as deal6."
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
    /// A bracket is not closed, or lies too deep.
    #[error("A bracket must be closed, as in (riffle, cut)*3, and brackets go at most two deep.")]
    OpenBracket,
    /// Parts are given no moves.
    #[error("What does each of the {0} parts get? Write it like parts{0}(riffle*4).")]
    EmptyParts(u32),
    /// Moves are for each part, but there is no number of parts.
    #[error("How many parts? Write it like “riffle each half”, “riffle each of 6 parts” or parts6(riffle).")]
    HowManyParts,
    /// A part is cut into parts.
    #[error("A part cannot be cut into parts again. Ask for more parts instead, as in parts4(riffle).")]
    NestedParts,
    /// There are more parts than cards.
    #[error("A deck of {cards} cards cannot be cut into {parts} parts.")]
    TooManyParts {
        /// The size of the deck.
        cards: u32,
        /// The parts that are asked for.
        parts: u32,
    },
    /// A fixed step does not suit a part.
    #[error("“{step}” does not fit a part of size {cards}.")]
    PartMisfit {
        /// The step, as links write it.
        step: String,
        /// The size of the part.
        cards: u32,
    },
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

    /// The number of moves, repeats included. A move that every part gets counts once.
    pub fn moves(&self) -> u32 {
        self.0.iter().fold(0, |sum, (one, times)| sum.saturating_add(times.saturating_mul(one.length())))
    }

    /// Whether the deck is ever shuffled in parts.
    pub fn has_parts(&self) -> bool {
        self.0.iter().any(|(one, _)| matches!(one, Move::Parts(..)))
    }

    /// Adds a move at the end, so many times.
    pub fn push(&mut self, next: Move, times: u32) {
        match self.0.last_mut() {
            Some((last, count)) if *last == next => *count = count.saturating_add(times),
            _ if times > 0 => self.0.push((next, times)),
            _ => {}
        }
    }

    /// Adds a move that each of so many parts gets, where one part is the whole deck. It joins the last move if that
    /// is made in the same parts.
    ///
    /// ```
    /// use shuffle_core::lab::{Move, Routine};
    ///
    /// let mut routine = Routine::default();
    /// [2, 2, 1].into_iter().for_each(|parts| routine.push_in_parts(parts, Move::RIFFLE, 1));
    /// assert_eq!(routine.to_string(), "parts2(riffle*2),riffle");
    /// assert_eq!(routine.without_one(0).to_string(), "parts2(riffle),riffle");
    /// ```
    pub fn push_in_parts(&mut self, parts: u32, next: Move, times: u32) {
        if parts == 1 {
            return self.push(next, times);
        }
        let mut each = match self.0.pop_if(|last| matches!(*last, (Move::Parts(same, _), 1) if same == parts)) {
            Some((Move::Parts(_, each), _)) => each,
            _ => Self::default(),
        };
        each.push(next, times);
        self.push(Move::Parts(parts, each), 1);
    }

    /// The routine with the run at an index made once fewer. Parts that are made once lose their last move.
    pub fn without_one(&self, index: usize) -> Self {
        let fewer = |(at, run): (usize, &(Move, u32))| match run {
            (Move::Parts(parts, each), 1) if at == index && each.moves() > 1 => {
                (Move::Parts(*parts, each.without_one(each.0.len() - 1)), 1)
            }
            (one, times) => (one.clone(), times - u32::from(at == index)),
        };
        self.0.iter().enumerate().map(fewer).collect()
    }

    /// The shortest list of runs that the routine repeats, and how many times it does.
    ///
    /// ```
    /// use shuffle_core::lab::Routine;
    ///
    /// let (round, rounds) = "(parts2(riffle*4), cut25) x3".parse::<Routine>().unwrap().rounds();
    /// assert_eq!((round.to_string().as_str(), rounds), ("parts2(riffle*4),cut25", 3));
    /// ```
    pub fn rounds(&self) -> (Self, u32) {
        let repeats = |&length: &usize| self.0.chunks(length).all(|round| *round == self.0[..length]);
        match (1..=self.0.len()).find(repeats) {
            Some(length) => (Self(self.0[..length].to_vec()), (self.0.len() / length) as u32),
            None => (Self::default(), 1),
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
