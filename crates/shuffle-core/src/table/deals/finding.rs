//! Dealing down to a card: by its name, or by any number.

use itertools::Itertools;

use crate::{Card, Deck, Position};

/// The letters in a card's English name: 11 for the ten of spades. A numbered card has no name to spell.
pub fn letters(card: Card) -> Option<usize> {
    (!matches!(card, Card::Numbered(_))).then(|| card.name().replace(' ', "").len())
}

/// The cards that a deal of one card for each letter of their names ends on, with their positions.
///
/// ```
/// use shuffle_core::{Stack, table::deals::spellers};
///
/// let (position, card) = spellers(&Stack::find("aronson").unwrap().deck())[1];
/// assert_eq!((position.number(), card.name().as_str()), (11, "ten of spades"));
/// ```
pub fn spellers(deck: &Deck) -> Vec<(Position, Card)> {
    let placed = deck.cards().iter().enumerate().map(|(at, &card)| (Position::from_index(at), card));
    placed.filter(|&(position, card)| letters(card) == Some(position.number())).collect()
}

/// The least cut that brings `card` to `number`, and where that copy of it lies before the cut.
/// None if the deck lacks the card or the position.
///
/// ```
/// use shuffle_core::{Position, Stack, table::deals::cut_for};
///
/// let (deck, twentieth) = (Stack::find("mnemonica").unwrap().deck(), Position::from_number(20).unwrap());
/// let (cut, from) = cut_for(&deck, "AS".parse().unwrap(), twentieth).unwrap();
/// assert_eq!((cut, from.number()), (39, 7));
/// ```
pub fn cut_for(deck: &Deck, card: Card, number: Position) -> Option<(usize, Position)> {
    let cards = deck.cards();
    let below = cards.len().checked_sub(number.number())? + 1;
    cards
        .iter()
        .positions(|&other| other == card)
        .map(|at| ((at + below) % cards.len(), Position::from_index(at)))
        .min()
}
