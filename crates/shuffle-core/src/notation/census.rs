//! Counts the cards of an order: which are repeated, and which are missing.

use std::num::NonZeroU16;

use super::ReadError;
use crate::Card;

/// The most cards that a message lists.
const LISTED: usize = 4;

/// Whether the usual 52 are all there, equally often.
pub(super) fn is_complete(cards: &[Card]) -> bool {
    let mut counts = Card::standard().map(|card| copies(card, cards));
    counts.next().is_some_and(|first| first > 0 && counts.all(|count| count == first))
}

/// Refuses uneven repeats. A deck that is only short gets a notice.
pub(super) fn check(cards: &[Card]) -> Result<Option<String>, ReadError> {
    let highest = cards.iter().filter_map(|card| if let Card::Numbered(n) = card { Some(n.get()) } else { None }).max();
    let pack: Vec<Card> = match highest {
        Some(highest) => (1..=highest).filter_map(NonZeroU16::new).map(Card::Numbered).collect(),
        None => Card::standard().collect(),
    };
    let counts: Vec<usize> = pack.iter().map(|&card| copies(card, cards)).collect();
    let how_many_have = |count: &usize| counts.iter().filter(|&other| other == count).count();
    let usual = (1..=counts.iter().copied().max().unwrap_or(1)).rev().max_by_key(how_many_have).unwrap_or(1);
    let those = |wanted: &dyn Fn(usize) -> bool| -> Vec<Card> {
        pack.iter().zip(&counts).filter(|&(_, &count)| wanted(count)).map(|(&card, _)| card).collect()
    };

    let absent = those(&|count| count == 0);
    let missing = match absent.len() {
        0 => None,
        1 => Some(format!("{} is missing", the(absent[0]))),
        2..=LISTED => Some(format!("{} are missing", list(absent.iter().map(|&card| the(card)).collect()))),
        many => Some(format!("{many} of the full {} are missing", pack.len())),
    };
    let uneven = those(&|count| count != 0 && count != usual);
    if uneven.is_empty() {
        return Ok(missing.map(|missing| format!("{} cards; {missing}.", cards.len())));
    }
    let mut faults: Vec<String> = uneven.iter().take(LISTED).map(|&card| whereabouts(card, cards)).collect();
    if usual > 1 {
        faults.push(format!("the other cards appear {usual} times each"));
    }
    faults.extend(missing.filter(|_| absent.len() <= LISTED));
    Err(ReadError(format!("Cards must not repeat unless all do: {}.", faults.join("; "))))
}

/// A card's name within a sentence.
pub(super) fn the(card: Card) -> String {
    if matches!(card, Card::Numbered(_)) { card.name() } else { format!("the {}", card.name()) }
}

fn copies(card: Card, cards: &[Card]) -> usize {
    cards.iter().filter(|&&other| other == card).count()
}

fn whereabouts(card: Card, cards: &[Card]) -> String {
    let places = cards.iter().zip(1..).filter(|&(&other, _)| other == card).map(|(_, place)| format!("at {place}"));
    format!("{} is {}", the(card), list(places.take(9).collect()))
}

fn list(mut parts: Vec<String>) -> String {
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

pub(super) fn absence(missing: &[Card]) -> Option<String> {
    match missing {
        [] => None,
        [card] => Some(format!("{} is missing", the(*card))),
        _ if missing.len() <= LISTED => {
            Some(format!("{} are missing", list(missing.iter().map(|&card| the(card)).collect())))
        }
        _ => Some(format!("{} of the full 52 are missing", missing.len())),
    }
}
