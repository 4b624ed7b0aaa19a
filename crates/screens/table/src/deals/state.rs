//! Which deck is looked at, and what is asked of it.

use platform::words::Choices;
use shuffle_core::{
    Card, Deck, Position,
    table::deals::{Category, Deal, Win},
};

use crate::ready;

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

/// A choice that does not fit the deck is kept, and fitted when it is read.
#[derive(Debug)]
pub struct State {
    pub deck: Deck,
    /// The worst hand to list.
    pub least: Category,
    /// The only number of hands to list.
    pub hands: Option<usize>,
    /// The deal whose hands are laid out.
    pub open: Option<Deal>,
    pub card: Option<Card>,
    pub number: Option<Position>,
    /// The order that was last seen on the table.
    pub followed: Option<Deck>,
}

impl Default for State {
    fn default() -> Self {
        let deck = ready::mnemonica();
        Self { deck, least: Category::Straight, hands: None, open: None, card: None, number: None, followed: None }
    }
}

impl State {
    const USUAL_NUMBER: Position = Position::from_index(19);

    pub fn choose(&mut self, deck: Deck) {
        if deck != self.deck {
            (self.deck, self.open) = (deck, None);
        }
    }

    /// Turns to the order on the table, if that has changed.
    pub fn follow(&mut self, deck: Deck) {
        if self.followed.replace(deck.clone()).as_ref() != Some(&deck) {
            self.choose(deck);
        }
    }

    pub fn hands(&self) -> Option<usize> {
        self.hands.filter(|hands| Deal::sizes(self.deck.cards().len()).contains(hands))
    }

    pub fn lists(&self, win: &Win) -> bool {
        win.strength.category() >= self.least && self.hands().is_none_or(|hands| hands == win.deal.hands)
    }

    /// The chosen card, or else the ace of spades, or else the top card.
    pub fn card(&self) -> Card {
        let cards = self.deck.cards();
        self.card.into_iter().chain("AS".parse()).find(|card| cards.contains(card)).unwrap_or(cards[0])
    }

    pub fn number(&self) -> Position {
        self.number.unwrap_or(Self::USUAL_NUMBER).min(Position::from_index(self.deck.cards().len() - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deck(text: &str) -> Deck {
        text.parse().unwrap()
    }

    #[test]
    fn choices_outlast_a_deck_that_they_do_not_fit() {
        let (card, number) = (Some("9D".parse().unwrap()), Some(Position::from_index(39)));
        let mut state = State { card, number, hands: Some(6), ..State::default() };
        state.choose(deck("KH2C"));
        let read = |state: &State| (state.card().to_string(), state.number().number(), state.hands());
        assert_eq!(read(&state), ("KH".into(), 2, None));
        state.choose(deck("aronson"));
        assert_eq!(read(&state), ("9D".into(), 40, Some(6)));
    }

    #[test]
    fn a_chosen_stack_stays_until_the_table_changes() {
        let mut state = State::default();
        state.follow(deck("bicycle"));
        state.choose(deck("aronson"));
        state.follow(deck("bicycle"));
        assert_eq!(state.deck, deck("aronson"));
        state.follow(deck("fournier"));
        assert_eq!(state.deck, deck("fournier"));
    }
}
