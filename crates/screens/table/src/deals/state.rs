//! Which deck is looked at, and what is asked of it.

use shuffle_core::{
    Card, Deck, Position, Stack,
    table::deals::{Category, Deal, Win},
};

/// What a link holds. A choice that does not fit the deck is kept, and fitted when it is read.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub deck: Deck,
    /// The worst hand to list.
    pub least: Category,
    /// The only number of hands to list.
    pub hands: Option<usize>,
    /// The deal whose hands are laid out.
    pub open: Option<Deal>,
    pub card: Option<Card>,
    pub number: Option<Position>,
}

#[derive(Debug, Default)]
pub struct State {
    pub settings: Settings,
    /// The order that was last seen on the table.
    followed: Option<Deck>,
}

pub enum Action {
    Deck(Deck),
    /// This order is on the table.
    Follow(Deck),
    Least(Category),
    Hands(Option<usize>),
    Card(Card),
    Number(Position),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        let settings = &mut self.settings;
        match action {
            Action::Deck(deck) if deck != settings.deck => (settings.deck, settings.open) = (deck, None),
            Action::Deck(_) => {}
            Action::Follow(deck) => {
                if self.followed.replace(deck.clone()).as_ref() != Some(&deck) {
                    self.apply(Action::Deck(deck));
                }
            }
            Action::Least(least) => (settings.least, settings.open) = (least, None),
            Action::Hands(hands) => (settings.hands, settings.open) = (hands, None),
            Action::Card(card) => settings.card = Some(card),
            Action::Number(number) => settings.number = Some(number),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let deck = Stack::find("mnemonica").expect("a published stack").deck();
        Self { deck, least: Category::Straight, hands: None, open: None, card: None, number: None }
    }
}

impl Settings {
    const USUAL_NUMBER: Position = Position::from_index(19);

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
        let (mut state, card) = (State::default(), "9D".parse().unwrap());
        for action in [
            Action::Card(card),
            Action::Number(Position::from_index(39)),
            Action::Hands(Some(6)),
            Action::Deck(deck("KH2C")),
        ] {
            state.apply(action);
        }
        let read = |State { settings, .. }: &State| {
            (settings.card().to_string(), settings.number().number(), settings.hands())
        };
        assert_eq!(read(&state), ("KH".into(), 2, None));
        state.apply(Action::Deck(deck("aronson")));
        assert_eq!(read(&state), ("9D".into(), 40, Some(6)));
    }

    #[test]
    fn a_chosen_stack_stays_until_the_table_changes() {
        let mut state = State::default();
        for action in [Action::Follow(deck("bicycle")), Action::Deck(deck("aronson")), Action::Follow(deck("bicycle"))]
        {
            state.apply(action);
        }
        assert_eq!(state.settings.deck, deck("aronson"));
        state.apply(Action::Follow(deck("fournier")));
        assert_eq!(state.settings.deck, deck("fournier"));
    }
}
