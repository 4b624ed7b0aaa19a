//! The moves that a routine is made of.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Count, CountError, table::Step};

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

    /// Whether the move leaves nothing to chance.
    pub fn is_fixed(&self) -> bool {
        matches!(self, Self::Fixed(_))
    }

    /// Checks the move's number against its limits.
    pub(super) fn check(&self) -> Result<(), CountError> {
        match *self {
            Self::Riffle(neatness) => Self::NEATNESS.check(neatness).map(drop),
            Self::Overhand(packet) => Self::PACKET.check(packet).map(drop),
            Self::Box(packets) => Self::PACKETS.check(packets).map(drop),
            Self::Shelf(shelves) => Self::SHELVES.check(shelves).map(drop),
            Self::CutMiddle | Self::CutAnywhere | Self::Fixed(_) => Ok(()),
        }
    }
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
        }
    }
}
