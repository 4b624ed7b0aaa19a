//! Counts the cards of an order: which are repeated, and which are missing.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{numbered, problem::Fault};
use crate::{Card, Position};

/// Whether the usual 52 are all there, equally often.
pub(super) fn is_complete(cards: &[Card]) -> bool {
    highest(cards).is_none() && wanting(cards).is_empty()
}

/// The highest of some numbered cards.
pub(super) fn highest(cards: &[Card]) -> Option<u32> {
    cards
        .iter()
        .filter_map(|card| if let Card::Numbered(number) = card { Some(number.get().into()) } else { None })
        .max()
}

/// The cards of the full pack that are not there at all.
pub(super) fn missing(cards: &[Card]) -> Vec<Card> {
    counts(cards).into_iter().filter(|&(_, count)| count == 0).map(|(card, _)| card).collect()
}

/// The cards of the full pack that are there less often than the rest.
pub(super) fn wanting(cards: &[Card]) -> Vec<Card> {
    let counts = counts(cards);
    let usual = usual(&counts);
    counts.into_iter().filter(|&(_, count)| count < usual).map(|(card, _)| card).collect()
}

/// Refuses uneven repeats, and says where the last of the first such card is.
pub(super) fn check(cards: &[Card]) -> Result<(), (Fault, Position)> {
    let counts = counts(cards);
    let usual = usual(&counts);
    let places = |card: Card| cards.iter().positions(|&other| other == card).map(Position::from_index).collect_vec();
    let uneven = counts.iter().filter(|&&(_, count)| count != 0 && count != usual);
    let uneven = uneven.map(|&(card, _)| (card, places(card))).collect_vec();
    let most = uneven.iter().rev().max_by_key(|(_, places)| places.len());
    match most.and_then(|(_, places)| places.last().copied()) {
        Some(place) => Err((Fault::Uneven { cards: uneven, usual, missing: missing(cards) }, place)),
        None => Ok(()),
    }
}

/// Each card of the full pack, with how often it is there.
fn counts(cards: &[Card]) -> Vec<(Card, usize)> {
    let counts = cards.iter().copied().counts();
    let pack: Vec<Card> = match highest(cards) {
        Some(highest) => (1..=highest).filter_map(numbered::card).collect(),
        None => Card::standard().collect(),
    };
    pack.into_iter().map(|card| (card, counts.get(&card).copied().unwrap_or(0))).collect()
}

/// How often most of the cards that are there appear. In a tie it is the lesser count.
fn usual(counts: &[(Card, usize)]) -> usize {
    let present = counts.iter().map(|&(_, count)| count).filter(|&count| count > 0).counts();
    present.into_iter().max_by_key(|&(count, cards)| (cards, Reverse(count))).map_or(1, |(count, _)| count)
}
