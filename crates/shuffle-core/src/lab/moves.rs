//! The moves that a routine is made of.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Routine, RoutineError};
use crate::{Count, count::excerpt, table::Step};

/// One move of a routine. It prints as links write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// `riffle`, `riffle80`: either packet fills the top place, and each later place changes packet with this chance
    /// in a hundred. A neatness of 50 is exactly the Gilbert-Shannon-Reeds riffle, and 100 is a faro.
    Riffle(u32),
    /// `overhand5`: each gap is a break with one chance in so many, and the packets' order is reversed.
    Overhand(u32),
    /// `box4`: so many packets of multinomial sizes, whose order is reversed.
    Box(u32),
    /// `cut-middle`: a binomial cut.
    CutMiddle,
    /// `cut-anywhere`: any card is as likely as any other to become the top one.
    CutAnywhere,
    /// `shelf10`: cards come off the bottom, each onto the top or the bottom of one of so many shelves.
    Shelf(u32),
    /// A step of the Table, which leaves nothing to chance.
    Fixed(Step),
    /// `parts2(riffle*7)`: the deck is cut into so many parts, as equal as can be with the larger first. Each gets the
    /// routine on its own, and they are stacked as they were. It does not nest.
    Parts(u32, Routine),
}

impl Move {
    /// The Gilbert-Shannon-Reeds riffle.
    pub const RIFFLE: Self = Self::Riffle(50);
    /// What `mash` means: sleeved cards, pushed together, alternate more neatly than a riffle's.
    pub const MASH: Self = Self::Riffle(80);
    /// What `overhand` means without a number.
    pub const OVERHAND: Self = Self::Overhand(5);
    /// What `box` and `strip` mean without a number.
    pub const BOX: Self = Self::Box(4);
    /// What `shelf` means without a number: the machine that Diaconis, Fulman and Holmes studied.
    pub const SHELF: Self = Self::Shelf(10);

    /// The limits on a riffle's neatness.
    pub const NEATNESS: Count = Count::new("A riffle’s neatness", 0, 100);
    /// The limits on the usual size of an overhand shuffle's packets.
    pub const PACKET: Count = Count::new("An overhand shuffle’s packet", 1, 1000);
    /// The limits on a box's packets.
    pub const PACKETS: Count = Count::new("The number of packets in a box", 2, 100);
    /// The limits on a machine's shelves.
    pub const SHELVES: Count = Count::new("The number of shelves", 1, 1000);
    /// The limits on the parts that a deck is shuffled in.
    pub const PARTS: Count = Count::new("The number of parts", 2, 100);

    /// Whether the move leaves nothing to chance.
    pub fn is_fixed(&self) -> bool {
        match self {
            Self::Parts(_, each) => each.runs().iter().all(|(one, _)| one.is_fixed()),
            _ => matches!(self, Self::Fixed(_)),
        }
    }

    /// How many moves it counts as: one, or as many as each part gets.
    pub(super) fn length(&self) -> u32 {
        match self {
            Self::Parts(_, each) => each.moves(),
            _ => 1,
        }
    }

    /// Checks what does not depend on the deck.
    pub(super) fn check(&self) -> Result<(), RoutineError> {
        let (limits, number) = match *self {
            Self::Riffle(neatness) => (Self::NEATNESS, neatness),
            Self::Overhand(packet) => (Self::PACKET, packet),
            Self::Box(packets) => (Self::PACKETS, packets),
            Self::Shelf(shelves) => (Self::SHELVES, shelves),
            Self::Parts(_, ref each) if each.has_parts() => return Err(RoutineError::NestedParts),
            Self::Parts(parts, ref each) if each.runs().is_empty() => return Err(RoutineError::EmptyParts(parts)),
            Self::Parts(parts, ref each) => {
                each.runs().iter().try_for_each(|(one, _)| one.check())?;
                (Self::PARTS, parts)
            }
            Self::CutMiddle | Self::CutAnywhere | Self::Fixed(_) => return Ok(()),
        };
        Ok(limits.check(number).map(drop)?)
    }

    /// Checks that a deck of so many cards can take it.
    pub(super) fn fit(&self, cards: u32) -> Result<(), RoutineError> {
        match *self {
            Self::Fixed(ref step) => Ok(step.permutation(cards as usize).map(drop)?),
            Self::Parts(parts, _) if parts > cards => Err(RoutineError::TooManyParts { cards, parts }),
            Self::Parts(parts, ref each) => [cards / parts, cards.div_ceil(parts)].into_iter().try_for_each(|cards| {
                let misfit = each.runs().iter().find(|(one, _)| one.fit(cards).is_err());
                misfit
                    .map_or(Ok(()), |(one, _)| Err(RoutineError::PartMisfit { step: excerpt(&one.to_string()), cards }))
            }),
            _ => Ok(()),
        }
    }
}

/// The sizes of a deck's parts, from the top.
pub(super) fn part_sizes(cards: usize, parts: u32) -> impl Iterator<Item = usize> {
    let parts = parts as usize;
    (0..parts).map(move |part| cards / parts + usize::from(part < cards % parts))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            plain if *plain == Self::RIFFLE => f.write_str("riffle"),
            Self::Riffle(neatness) => write!(f, "riffle{neatness}"),
            Self::Overhand(packet) => write!(f, "overhand{packet}"),
            Self::Box(packets) => write!(f, "box{packets}"),
            Self::CutMiddle => f.write_str("cut-middle"),
            Self::CutAnywhere => f.write_str("cut-anywhere"),
            Self::Shelf(shelves) => write!(f, "shelf{shelves}"),
            Self::Fixed(step) => step.fmt(f),
            Self::Parts(parts, each) => write!(f, "parts{parts}({each})"),
        }
    }
}
