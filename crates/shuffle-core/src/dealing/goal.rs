//! What a deal is for.

use super::{CARDS, DealError, Sections, check, require};
use crate::Count;

/// What a deal is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A uniformly random order of the whole deck.
    Shuffle,
    /// A shuffle that is planned for more cards than the deck is likely to have.
    Uncounted,
    /// So many random hands, of so many cards each. The order within a hand is not random.
    Hands(usize, usize),
    /// So many hands, of so many cards each, that take their cards evenly from these sections.
    Packs(usize, usize, Sections),
    /// One player's part of a deck, uncounted, with an independent call for each card and a hand for each of so many
    /// players.
    Share(usize),
    /// So many random cards on top, in random order. The rest stay unshuffled.
    Top(usize),
    /// The same, where the rest are dealt only in the first pass.
    TopOnly(usize),
    /// A chosen order.
    Arrange,
    /// A chosen order, from a shuffled deck that is dealt face up.
    Sort,
    /// Four given hands, on a compass.
    Board,
}

impl Goal {
    /// The limits on the number of hands.
    pub const HANDS: Count = Count::new("The number of hands", 1, 100);
    /// The limits on the size of a hand.
    pub const EACH: Count = Count::new("The number of cards in a hand", 1, CARDS.max() - 1);
    /// The limits on the number of top cards.
    pub const TOP: Count = Count::new("The number of top cards", 1, CARDS.max() - 1);

    /// Whether every card has its own place in the target, so that the rest of a deal can be planned again.
    pub fn orders_every_card(&self) -> bool {
        matches!(self, Self::Shuffle | Self::Uncounted | Self::Arrange)
    }

    /// The number of hands, packs or shares, if the deal is of piles that are never gathered.
    pub fn hands(&self) -> Option<usize> {
        match *self {
            Self::Hands(hands, _) | Self::Packs(hands, ..) | Self::Share(hands) => Some(hands),
            Self::Board => Some(4),
            Self::Shuffle | Self::Uncounted | Self::Top(_) | Self::TopOnly(_) | Self::Arrange | Self::Sort => None,
        }
    }

    pub(super) fn sections(&self) -> Option<&Sections> {
        if let Self::Packs(.., sections) = self { Some(sections) } else { None }
    }

    /// How many of a deck's `cards` are dealt in the pass that has `before` others before it.
    pub(super) fn cards_in_pass(&self, cards: usize, before: usize) -> usize {
        match *self {
            Self::TopOnly(top) if before > 0 => top,
            _ => cards,
        }
    }

    pub(super) fn suits(&self, cards: usize) -> Result<(), DealError> {
        if let Self::Packs(packs, each, sections) = self {
            sections.shares(*packs, *each)?;
            require(sections.cards() == cards, "The deal’s sections and deck do not agree.")?;
        }
        check(CARDS, cards)?;
        match *self {
            Self::Shuffle | Self::Uncounted | Self::Arrange | Self::Sort => Ok(()),
            Self::Board => require(cards <= 52, "A board has 52 cards."),
            Self::Hands(hands, each) | Self::Packs(hands, each, _) => check_hands(hands, each, cards),
            Self::Share(players) => check_hands(players, 1, cards),
            Self::Top(top) | Self::TopOnly(top) => {
                check(Self::TOP, top)?;
                require(top < cards, &format!("The top cards must be fewer than the deck’s {cards}."))
            }
        }
    }
}

fn check_hands(hands: usize, each: usize, cards: usize) -> Result<(), DealError> {
    check(Goal::HANDS, hands)?;
    check(Goal::EACH, each)?;
    let needed = Count::grouped((hands * each) as u128);
    require(hands * each <= cards, &format!("You would need {needed} cards, and the deck has {cards}."))?;
    require(each < cards, "One pile of the whole deck needs no dealing.")
}
