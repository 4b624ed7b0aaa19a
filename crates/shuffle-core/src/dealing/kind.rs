//! What sets a deal apart from others with the same [`Goal`](super::Goal).

use serde::{Deserialize, Serialize};

use super::{DealError, Goal, Layout, Pile, Sections, require};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    /// The goal says it all.
    #[default]
    Plain,
    /// Top cards, where the rest are dealt only in the first pass.
    TopOnly,
    /// A shuffle that is planned for more cards than the deck is likely to have.
    Uncounted,
    /// Hands that take their cards evenly from these sections.
    Packs(Sections),
    /// One player's part of a deck, uncounted, with an independent call for each card and a hand for each player.
    Share,
}

impl Kind {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::Plain
    }

    pub(super) fn suits(&self, goal: Goal, cards: usize) -> Result<(), DealError> {
        let agrees = match (self, goal) {
            (Self::Packs(sections), Goal::Hands(packs, each)) => {
                sections.shares(packs, each)?;
                sections.cards() == cards
            }
            (Self::Plain, _)
            | (Self::TopOnly, Goal::Top(_))
            | (Self::Uncounted, Goal::Shuffle)
            | (Self::Share, Goal::Hands(_, 1)) => true,
            _ => false,
        };
        require(agrees, "The deal’s kind and goal do not agree.")?;
        goal.suits(cards)
    }

    pub(super) fn sections(&self) -> Option<&Sections> {
        if let Self::Packs(sections) = self { Some(sections) } else { None }
    }

    pub(super) fn rest(&self, goal: Goal, layout: Layout) -> Option<Pile> {
        if *self == Self::TopOnly { Some(Pile(layout.piles as u8 - 1)) } else { layout.rest(goal) }
    }

    /// How many of a deck's `cards` are dealt in the pass that has `before` others before it.
    pub(super) fn cards_in_pass(&self, goal: Goal, cards: usize, before: usize) -> usize {
        match (self, goal) {
            (Self::TopOnly, Goal::Top(top)) if before > 0 => top,
            _ => cards,
        }
    }
}
