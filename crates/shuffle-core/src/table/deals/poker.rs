//! The ranking of five-card poker hands.

use std::cmp::Reverse;

use crate::{Card, Rank};

/// An ace's value, except at the foot of a straight.
const ACE_HIGH: u8 = 14;

/// The kinds of hand, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// None of the others.
    HighCard,
    /// Two cards of one rank.
    Pair,
    /// Two cards of one rank, and two of another.
    TwoPairs,
    /// Three cards of one rank.
    ThreeOfAKind,
    /// Five ranks in a row. An ace is high or low.
    Straight,
    /// Five cards of one suit.
    Flush,
    /// Three cards of one rank, and two of another.
    FullHouse,
    /// Four cards of one rank.
    FourOfAKind,
    /// A straight in one suit.
    StraightFlush,
    /// Five cards of one rank, which takes more than one pack.
    FiveOfAKind,
}

/// What a hand is worth. The greater wins, and suits break no ties.
///
/// ```
/// use shuffle_core::{Card, table::deals::{Category, Strength}};
///
/// let of = |codes: [&str; 5]| Strength::of(codes.map(|code| code.parse::<Card>().unwrap())).unwrap();
/// let wheel = of(["AS", "2H", "3H", "4C", "5D"]);
/// assert_eq!((wheel.category(), wheel.ranks()[0].name()), (Category::Straight, "five"));
/// assert!(wheel < of(["2H", "3H", "4C", "5D", "6S"]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength {
    category: Category,
    /// In the order in which they break a tie.
    values: [u8; 5],
}

impl Strength {
    /// None if the hand has a joker or a numbered card.
    pub fn of(hand: [Card; 5]) -> Option<Self> {
        let (mut values, mut counts, mut suits) = ([0; 5], [0_u8; ACE_HIGH as usize + 1], 0_u8);
        for (value, card) in values.iter_mut().zip(hand) {
            let Card::Playing(rank, suit) = card else { return None };
            *value = if rank.value() == 1 { ACE_HIGH } else { rank.value() };
            counts[usize::from(*value)] += 1;
            suits |= 1 << suit as u8;
        }
        values.sort_unstable_by_key(|&value| Reverse((counts[usize::from(value)], value)));
        let shape = values.map(|value| counts[usize::from(value)]);
        if values == [ACE_HIGH, 5, 4, 3, 2] {
            values = [5, 4, 3, 2, 1];
        }
        let (is_flush, is_straight) = (suits.count_ones() == 1, shape[0] == 1 && values[0] - values[4] == 4);
        let category = match shape {
            [5, ..] => Category::FiveOfAKind,
            _ if is_straight && is_flush => Category::StraightFlush,
            [4, ..] => Category::FourOfAKind,
            [3, .., 2] => Category::FullHouse,
            _ if is_flush => Category::Flush,
            _ if is_straight => Category::Straight,
            [3, ..] => Category::ThreeOfAKind,
            [2, _, 2, ..] => Category::TwoPairs,
            [2, ..] => Category::Pair,
            _ => Category::HighCard,
        };
        // With several packs a flush can hold a pair, which counts for nothing.
        if category == Category::Flush {
            values.sort_unstable_by_key(|&value| Reverse(value));
        }
        Some(Self { category, values })
    }

    /// The kind of hand.
    pub fn category(self) -> Category {
        self.category
    }

    /// The five ranks in the order in which they break a tie: a full house's three come before its two.
    pub fn ranks(self) -> [Rank; 5] {
        self.values.map(|value| Rank::try_from(if value == ACE_HIGH { 1 } else { value }).expect("it came from a rank"))
    }
}
