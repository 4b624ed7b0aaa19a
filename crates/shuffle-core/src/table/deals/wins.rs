//! The cuts and numbers of hands at which the dealer wins.

use std::{array, cmp::Reverse, ops::RangeInclusive};

use super::poker::Strength;
use crate::{Card, Deck};

/// A cut, and then five cards each, dealt singly from the top. The dealer's hand is the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deal {
    /// How many hands are dealt, with the dealer's.
    pub hands: usize,
    /// How many cards go from the top to the bottom first.
    pub cut: usize,
}

/// A deal in which the dealer's hand beats every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Win {
    /// The cut and the number of hands.
    pub deal: Deal,
    /// The dealer's cards, as they are dealt.
    pub cards: [Card; 5],
    /// What they are worth.
    pub strength: Strength,
}

impl Deal {
    /// The numbers of hands that a deck of this size can fill: from 2 up to 10, or none under 10 cards.
    pub fn sizes(cards: usize) -> RangeInclusive<usize> {
        2..=(cards / 5).min(10)
    }

    /// Each hand's cards, or None if the deck is too small for the hands or the cut.
    ///
    /// ```
    /// use shuffle_core::{Deck, table::deals::Deal};
    ///
    /// let hands = Deal { hands: 2, cut: 3 }.dealt(&Deck::numbered(10).unwrap()).unwrap();
    /// assert_eq!(hands[1].map(|card| card.to_string()), ["5", "7", "9", "1", "3"]);
    /// ```
    pub fn dealt(self, deck: &Deck) -> Option<Vec<[Card; 5]>> {
        let cards = deck.cards();
        let hand = |seat| array::from_fn(|round| cards[(self.cut + round * self.hands + seat) % cards.len()]);
        let fits = Self::sizes(cards.len()).contains(&self.hands) && self.cut < cards.len();
        fits.then(|| (0..self.hands).map(hand).collect())
    }

    /// The dealer's win, if it is one. A tie is not, and nor is a deal with a joker in any hand.
    pub fn win(self, deck: &Deck) -> Option<Win> {
        let hands = self.dealt(deck)?;
        let (&cards, others) = hands.split_last()?;
        let strength = Strength::of(cards)?;
        let beats = |&hand: &[Card; 5]| Strength::of(hand).is_some_and(|other| other < strength);
        others.iter().all(beats).then_some(Win { deal: self, cards, strength })
    }
}

/// Every deal that the dealer wins, the best hand first. Among equals the fewest hands come first, then the least cut.
pub fn dealer_wins(deck: &Deck) -> Vec<Win> {
    let cards = deck.cards().len();
    let deals = Deal::sizes(cards).flat_map(|hands| (0..cards).map(move |cut| Deal { hands, cut }));
    let mut wins: Vec<Win> = deals.filter_map(|deal| deal.win(deck)).collect();
    wins.sort_by_key(|win| Reverse(win.strength));
    wins
}
