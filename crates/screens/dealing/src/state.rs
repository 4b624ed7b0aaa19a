//! Which view is open, and what the player has asked for.

use shuffle_core::{
    Deck, Stack,
    dealing::{DealError, Layout, Mat, Sections},
};
use store::{deal_settings::Settings, decks::NamedDeck};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Setup,
    Labels,
    Why,
    /// The deal that is being followed.
    Now,
}

/// What the player wants of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    All,
    Top,
    Hands,
    Together,
    Arrange,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub view: View,
    pub wish: Wish,
    pub cards: u32,
    /// If the deck has not been counted, `cards` is not used.
    pub counted: bool,
    /// The player's guess at the most that an uncounted deck has.
    pub most: Option<u32>,
    pub top: u32,
    pub hands: u32,
    pub each: u32,
    /// Whether hands are drawn from `sections`, which then give the size of the deck.
    pub sectioned: bool,
    pub sections: Sections,
    /// The named deck that was last chosen.
    pub named: Option<NamedDeck>,
    pub players: u32,
    /// This player's number, from 1. Someone who joins by a link has yet to choose it.
    pub player: Option<u32>,
    pub from: Deck,
    pub to: Deck,
    pub own_mat: bool,
    pub columns: u32,
    pub rows: u32,
    /// More passes or piles than the fewest.
    pub passes: Option<u32>,
    pub piles: Option<u32>,
    /// The saved settings, which give what a link leaves out.
    pub usual: Settings,
}

/// What an uncounted deck is laid out for, when there is no mat to go by.
const LIKELY_MOST: usize = 500;

impl State {
    pub fn new(usual: Settings) -> Self {
        let (columns, rows) = usual.mat.map_or((5, 3), |mat| (mat.columns() as u32, mat.rows() as u32));
        let stack = |id| Stack::find(id).expect("a known stack").deck();
        Self {
            view: View::Setup,
            wish: Wish::All,
            cards: usual.cards,
            counted: true,
            most: None,
            top: 10,
            hands: 4,
            each: 5,
            sectioned: false,
            sections: "White:50,Blue:50,Black:50,Red:50,Green:50,Rare:30x1".parse().expect("sound sections"),
            named: None,
            players: 4,
            player: Some(1),
            from: stack("bicycle"),
            to: stack("mnemonica"),
            own_mat: usual.mat.is_some(),
            columns,
            rows,
            passes: None,
            piles: None,
            usual,
        }
    }

    /// A change to the deck, the wish or the mat, which returns to the fewest passes and piles.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        (self.passes, self.piles) = (None, None);
        change(self);
    }

    pub fn set_wish(&mut self, wish: Wish) {
        if self.uses_sections() {
            self.set_size(self.size() as u32, true);
        }
        self.wish = wish;
    }

    /// A size that is not counted is a guess at the most.
    pub fn set_size(&mut self, cards: u32, is_counted: bool) {
        if is_counted {
            (self.cards, self.counted) = (cards, true);
        } else {
            self.most = Some(cards);
        }
    }

    pub fn set_deck(&mut self, deck: &NamedDeck) {
        (self.cards, self.counted, self.sectioned) = (deck.cards, true, deck.sections.is_some());
        if let Some(sections) = &deck.sections {
            self.sections = sections.clone();
        }
        self.named = Some(deck.clone());
    }

    pub fn mat(&self) -> Result<Option<Mat>, DealError> {
        self.own_mat.then(|| Mat::new(self.columns as usize, self.rows as usize)).transpose()
    }

    pub fn uses_sections(&self) -> bool {
        self.wish == Wish::Hands && self.sectioned
    }

    /// Whether the size of the deck is the player's to give, and not that of its sections or its order.
    pub fn asks_size(&self) -> bool {
        self.wish != Wish::Arrange && !self.uses_sections()
    }

    pub fn is_uncounted(&self) -> bool {
        self.asks_size() && !self.counted
    }

    /// The number of cards, or the most that an uncounted deck is likely to have.
    pub fn size(&self) -> usize {
        match self.wish {
            Wish::Arrange => self.from.cards().len(),
            _ if self.uses_sections() => self.sections.cards(),
            _ if self.counted => self.cards as usize,
            _ => self.most.map_or_else(|| self.likely_most(), |most| most as usize),
        }
    }

    /// The chosen deck's name, unless the size has been changed since.
    pub fn deck_name(&self) -> Option<String> {
        let is_in_use = |deck: &&NamedDeck| deck.cards as usize == self.size() && !self.is_uncounted();
        self.named.as_ref().filter(is_in_use).map(|deck| deck.name.clone())
    }

    /// The player's number, unless there are no longer that many players.
    pub fn seat(&self) -> Option<u32> {
        self.player.filter(|&player| player <= self.players)
    }

    /// On the player's own mat, what two passes hold.
    fn likely_most(&self) -> usize {
        let whole_mat = self.mat().ok().flatten().and_then(|mat| Layout::new(2, mat.spaces(), Some(mat)).ok());
        whole_mat.filter(|_| self.wish == Wish::All).map_or(LIKELY_MOST, |layout| layout.holds().clamp(52, 2000))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_deck_returns_to_the_fewest_passes_and_piles() {
        let mut state = State::new(Settings::default());
        state.change(|state| state.passes = Some(3));
        (state.piles, state.view) = (Some(7), View::Why);
        assert_eq!((state.passes, state.piles), (Some(3), Some(7)));
        state.change(|state| state.set_size(255, true));
        assert_eq!((state.passes, state.piles), (None, None));
    }

    #[test]
    fn a_number_on_its_way_to_another_changes_no_other_setting() {
        let mut state = State::new(Settings::default());
        state.player = Some(4);
        state.change(|state| state.players = 2);
        assert_eq!(state.seat(), None);
        state.change(|state| state.players = 20);
        state.change(|state| state.set_size(4, true));
        state.change(|state| state.set_size(450, true));
        assert_eq!((state.seat(), state.top), (Some(4), 10));
    }
}
