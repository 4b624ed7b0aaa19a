//! What a search for a route finds, and what it knows on the way.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::step::Step;
use crate::Position;

/// The result of [`Goal::search`](super::Goal::search) or [`OrderSearch::run`](super::OrderSearch::run).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// No route is shorter than this.
    Route(Vec<Step>),
    /// There is no route of any length.
    Impossible(Obstacle),
    /// The search reached its limit. There is no route of this many moves or fewer, but there may be a longer one.
    NoneWithin(usize),
}

/// How far a search has gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Searched {
    /// There is no route of this many moves or fewer.
    pub moves: usize,
    /// How much of the search for one move more is done, from 0 to 1.
    pub share: f64,
}

/// Why no route exists. It prints as the reason, in sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// Perfect faros of an even deck cannot make or break a pair that lies equally far from the top and the bottom.
    MirrorPair {
        /// Where two cards are.
        from: [Position; 2],
        /// Where they should go.
        to: [Position; 2],
        /// Whether they are such a pair now.
        is_paired: bool,
    },
    /// As [`MirrorPair`](Self::MirrorPair), for a whole order: the cards at these positions would have to part.
    PartedPair([Position; 2]),
    /// Every placement that faros, and cuts if they are allowed, can reach was tried.
    NoPlacement {
        /// The size of the deck.
        cards: usize,
        /// Whether cuts were allowed.
        cuts: bool,
    },
    /// Every order that the moves can reach was tried.
    NoOrder,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MIRROR: &str =
            "Faros keep mirror pairs together: two cards equally far from the top and the bottom stay so.";
        match *self {
            Self::MirrorPair { from: [a, b], to: [c, d], is_paired } => {
                let (now, then) = if is_paired { ("are", "are not") } else { ("are not", "are") };
                write!(
                    f,
                    "{MIRROR} The cards at {a} and {b} {now} such a pair, but positions {c} and {d} {then}. \
                     Allow cuts to break the pairs."
                )
            }
            Self::PartedPair([a, b]) => write!(f, "{MIRROR} The cards at {a} and {b} would have to part."),
            Self::NoPlacement { cards, cuts } => {
                if cards % 2 == 1 {
                    f.write_str(
                        "In an odd deck a faro doubles every gap between cards and a cut keeps it, \
                         so few orders can be reached. ",
                    )?;
                } else if cards.is_power_of_two() && !cuts {
                    f.write_str("When the number of cards is a power of two, faros reach few orders. ")?;
                }
                let moves = if cuts { "faros and cuts" } else { "faros" };
                write!(f, "Every placement that {moves} can reach was ruled out.")
            }
            Self::NoOrder => f.write_str("Every order that these moves can reach was ruled out."),
        }
    }
}
