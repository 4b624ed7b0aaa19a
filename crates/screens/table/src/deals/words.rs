//! What a stack deals, in words.

use platform::words::{Choices, counted};
use shuffle_core::{
    Card, Deck,
    table::deals::{Category, Deal, Strength},
};

use crate::words::{plural, the};

/// The first is the usual one.
pub const LEAST: Choices<Category> = Choices(&[
    (Category::Straight, "straight", "A straight or better"),
    (Category::HighCard, "any", "Any hand"),
    (Category::Pair, "pair", "A pair or better"),
    (Category::TwoPairs, "two-pairs", "Two pairs or better"),
    (Category::ThreeOfAKind, "three", "Three of a kind or better"),
    (Category::Flush, "flush", "A flush or better"),
    (Category::FullHouse, "full-house", "A full house or better"),
    (Category::FourOfAKind, "four", "Four of a kind or better"),
    (Category::StraightFlush, "straight-flush", "A straight flush or better"),
]);

/// Why a deck cannot deal poker at all.
pub fn no_poker(deck: &Deck) -> Option<String> {
    match deck.cards() {
        [Card::Numbered(_), ..] => Some("Numbered cards make no poker hands. Choose a stack of playing cards.".into()),
        cards if Deal::sizes(cards.len()).is_empty() => {
            Some(format!("Two hands of poker take 10 cards, and this deck has {}.", cards.len()))
        }
        _ => None,
    }
}

pub fn wins(listed: usize, in_all: usize) -> String {
    match (listed, in_all) {
        (_, 0) => "The dealer wins no deal of this deck.".into(),
        (0, _) => {
            format!("None of the dealer’s {} is of this kind. Ask for less, to see them.", counted(in_all, "win"))
        }
        _ => format!("{}, best first. Five cards each are dealt singly, the dealer last.", counted(listed, "deal")),
    }
}

pub fn deal(Deal { hands, cut }: Deal) -> String {
    if cut == 0 { format!("{hands} hands, no cut") } else { format!("{hands} hands, cut {cut}") }
}

/// How to make a cut, by the card that it leaves on the face, where it can be glimpsed.
pub fn cut(deck: &Deck, cut: usize) -> String {
    match cut.checked_sub(1).map(|last| deck.cards()[last]) {
        Some(key) => format!("Cut {}, which puts {} on the bottom.", counted(cut, "card"), the(key)),
        None => "No cut is needed.".into(),
    }
}

pub fn strength(strength: Strength) -> String {
    let [first, _, third, fourth, _] = strength.ranks();
    let (high, many) = (first.name(), plural(first));
    match strength.category() {
        Category::Pair => format!("Pair of {many}"),
        Category::TwoPairs => format!("Two pairs, {many} and {}", plural(third)),
        Category::ThreeOfAKind => format!("Three of a kind, {many}"),
        Category::Straight => format!("Straight, {high} high"),
        Category::Flush => format!("Flush, {high} high"),
        Category::FullHouse => format!("Full house, {many} over {}", plural(fourth)),
        Category::FourOfAKind => format!("Four of a kind, {many}"),
        Category::StraightFlush if first.value() == 1 => "Royal straight flush".into(),
        Category::StraightFlush => format!("Straight flush, {high} high"),
        Category::FiveOfAKind => format!("Five of a kind, {many}"),
        Category::HighCard => format!("High card, {high}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_named_by_the_ranks_that_make_it() {
        for (cards, name) in [
            ("6SAH6DAC6H", "Full house, sixes over aces"),
            ("KS2H9D2C9H", "Two pairs, nines and twos"),
            ("AS2H3D4C5H", "Straight, five high"),
            ("AHQHKHJHTH", "Royal straight flush"),
        ] {
            let hand = cards.parse::<Deck>().unwrap().cards().try_into().unwrap();
            assert_eq!(strength(Strength::of(hand).unwrap()), name);
        }
    }
}
