//! A joker in a pack that lacks a card may be a slip for it, as `JK` is for `JS`. Only the writer can say.

use itertools::Itertools;

use super::reading::{Basis, Jokers, Order};
use crate::{Card, Position};

/// A pack that lacks more than this is short on purpose, or not yet finished.
const MOST_MISSING: usize = 2;
const MOST_JOKERS: usize = 4;

/// The order with its jokers as the missing cards, in each possible way, and then as it is written.
pub(super) fn readings(order: Order) -> Vec<Order> {
    let cards = order.deck.cards();
    let jokers = cards.iter().positions(|&card| card == Card::Joker).map(Position::from_index).collect_vec();
    let missing = order.missing.len();
    let is_one_pack = cards.len() - jokers.len() + missing == Card::standard().count();
    if !is_one_pack || !(1..=MOST_MISSING).contains(&missing) || !(missing..=MOST_JOKERS).contains(&jokers.len()) {
        return vec![order];
    }
    let with = |jokers| Basis { jokers, ..order.basis.clone() };
    let mended = jokers.iter().permutations(missing).filter_map(|places| {
        let meant_at =
            |joker: &Position| Some((*joker, order.missing[places.iter().position(|&place| place == joker)?]));
        let meant = jokers.iter().filter_map(meant_at).collect_vec();
        let mut cards = cards.to_vec();
        meant.iter().for_each(|&(place, card)| cards[place.index()] = card);
        let (deck, basis) = (cards.try_into().ok()?, with(Jokers::Replaced(meant)));
        Some(Order { deck, missing: Vec::new(), basis, ..order.clone() })
    });
    mended.chain([Order { basis: with(Jokers::Kept), ..order.clone() }]).collect()
}
