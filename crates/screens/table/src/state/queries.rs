//! What the views ask of the table.

use shuffle_core::{Card, Deck, Permutation, Position};

use super::{CardId, Setup, Table};

impl Table {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn cards(&self) -> usize {
        self.setup.cards()
    }

    /// The cards as they lie now.
    pub fn deck(&self) -> &Deck {
        &self.arrangement.deck
    }

    /// What the steps that are done have done.
    pub fn order(&self) -> &Permutation {
        &self.arrangement.order
    }

    pub fn at(&self, position: Position) -> CardId {
        self.order().source(position.min(Position::from_index(self.cards() - 1)))
    }

    /// Where a card is now. A card of the deck before this one may still ask, and is told the top.
    pub fn place_of(&self, card: CardId) -> Position {
        Position::from_index(self.arrangement.places.indices().get(card.index()).copied().unwrap_or(0))
    }

    pub fn face_of(&self, card: CardId) -> Card {
        self.arrangement.deck.cards()[self.place_of(card).index()]
    }

    /// A card's name, unless it is face down.
    pub fn card_name(&self, card: CardId) -> String {
        if self.is_face_down(card) { "a face-down card".into() } else { self.face_of(card).name() }
    }

    pub fn key_card(&self, step: usize) -> Option<Card> {
        Some(self.face_of((*self.arrangement.key_cards.get(step)?)?))
    }

    pub fn shows_backs(&self) -> bool {
        self.face_up.is_some()
    }

    pub fn is_face_down(&self, card: CardId) -> bool {
        self.face_up.as_ref().is_some_and(|face_up| !face_up.contains(&card))
    }

    pub fn is_marked(&self, card: CardId) -> bool {
        self.setup.marks.contains(&card)
    }

    pub fn packet(&self) -> &[CardId] {
        &self.arrangement.packet
    }

    pub fn can_undo(&self) -> bool {
        self.setup.done > 0 || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.setup.done < self.setup.steps.len() || !self.later.is_empty()
    }

    /// Whether nothing has been done since the page opened.
    pub fn is_untouched(&self) -> bool {
        !self.can_undo() && !self.can_redo() && self.setup == Setup::default()
    }

    /// How many steps of the route that is being played are still to come, and how many it has.
    pub fn playing(&self) -> Option<(usize, usize)> {
        self.playing.as_ref().map(|route| (route.end - self.setup.done, route.len()))
    }
}
