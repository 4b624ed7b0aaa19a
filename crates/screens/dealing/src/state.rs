//! Which view is open, and what the player has asked for.

use std::sync::Arc;

use shuffle_core::{
    Deck, Stack,
    dealing::{DealError, Layout, Mat, Sections},
};
use store::{
    deal_settings::{Mode, Settings},
    decks::{Decks, NamedDeck},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Setup,
    Decks,
    Boards,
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
    Packs,
    Together,
    Arrange,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub view: View,
    /// The deal that a link to `Now` asks for, in place of the one last used.
    pub deal: Option<u32>,
    pub wish: Wish,
    pub cards: u32,
    /// If the deck has not been counted, `cards` is not used.
    pub counted: bool,
    /// The player's guess at the most that an uncounted deck has.
    pub most: Option<u32>,
    pub top: u32,
    pub hands: u32,
    pub each: u32,
    pub packs: u32,
    pub pack_size: u32,
    /// Whether packs are drawn from `sections`, which then give the size of the deck.
    pub sectioned: bool,
    pub sections: Sections,
    /// The name of the saved deck that was last chosen.
    pub named: Option<String>,
    pub players: u32,
    /// This player's number, from 1. Someone who joins by a link has yet to choose it.
    pub player: Option<u32>,
    /// None for a shuffled deck.
    pub from: Option<Deck>,
    pub to: Deck,
    pub own_mat: bool,
    pub columns: u32,
    pub rows: u32,
    /// Another layout than the usual one.
    pub passes: Option<u32>,
    pub piles: Option<u32>,
    /// The way of dealing and the tempo that a deck or a link has brought, in place of the usual ones.
    pub mode: Option<Mode>,
    pub tempo: Option<u32>,
    /// The saved settings, which give what a link leaves out.
    pub usual: Settings,
    pub decks: Arc<Decks>,
}

/// What an uncounted deck is laid out for, when there is no mat to go by.
const LIKELY_MOST: usize = 500;

pub fn stack(id: &str) -> Deck {
    Stack::find(id).expect("a known stack").deck()
}

impl State {
    pub fn new(usual: Settings) -> Self {
        let (columns, rows) = usual.mat.map_or((5, 3), |mat| (mat.columns() as u32, mat.rows() as u32));
        Self {
            view: View::Setup,
            deal: None,
            wish: Wish::All,
            cards: usual.cards,
            counted: true,
            most: None,
            top: 10,
            hands: 4,
            each: 5,
            packs: 24,
            pack_size: 15,
            sectioned: false,
            sections: "White:50,Blue:50,Black:50,Red:50,Green:50,Rare:30x1".parse().expect("sound sections"),
            named: None,
            players: 4,
            player: Some(1),
            from: None,
            to: stack("mnemonica"),
            own_mat: usual.mat.is_some(),
            columns,
            rows,
            passes: None,
            piles: None,
            mode: None,
            tempo: None,
            usual,
            decks: Arc::default(),
        }
    }

    /// A change to the deck, the wish or the mat, which returns to the usual layout.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        (self.passes, self.piles) = (None, None);
        change(self);
    }

    pub fn set_wish(&mut self, wish: Wish) {
        if self.uses_sections() {
            self.set_size(self.size() as u32, true);
        }
        self.wish = wish;
        self.fit_packs();
    }

    /// Leaves out the packs that the deck has no cards for.
    pub fn fit_packs(&mut self) {
        let fits = |&packs: &u32| match self.sectioned {
            true => self.sections.shares(packs as usize, self.pack_size as usize).is_ok(),
            false => packs * self.pack_size <= self.cards,
        };
        if self.wish == Wish::Packs {
            self.packs = (1..=self.packs).rfind(fits).unwrap_or(self.packs);
        }
    }

    /// A size that is not counted is a guess at the most.
    pub fn set_size(&mut self, cards: u32, is_counted: bool) {
        if is_counted {
            (self.cards, self.counted) = (cards, true);
        } else {
            self.most = Some(cards);
        }
    }

    /// Leaves the saved deck, if there is one, with the mat and the way of dealing that it brought.
    pub fn leave_deck(&mut self) {
        if self.named.take().is_some() {
            (self.mode, self.tempo) = (None, None);
            self.set_mat(self.usual.mat);
        }
    }

    pub fn set_mat(&mut self, mat: Option<Mat>) {
        self.own_mat = mat.is_some();
        if let Some(mat) = mat {
            (self.columns, self.rows) = (mat.columns() as u32, mat.rows() as u32);
        }
    }

    /// Goes to the deal that was last started or resumed.
    pub fn open_deal(&mut self) {
        (self.view, self.deal) = (View::Now, None);
    }

    /// The settings that a deal would start with.
    pub fn settings(&self) -> Settings {
        let Settings { mode, tempo, .. } = self.usual;
        Settings { mode: self.mode.unwrap_or(mode), tempo: self.tempo.unwrap_or(tempo), ..self.usual }
    }

    pub fn mat(&self) -> Result<Option<Mat>, DealError> {
        self.own_mat.then(|| Mat::new(self.columns as usize, self.rows as usize)).transpose()
    }

    pub fn is_sorting(&self) -> bool {
        self.wish == Wish::Arrange && self.from.is_none()
    }

    pub fn uses_sections(&self) -> bool {
        self.wish == Wish::Packs && self.sectioned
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
            Wish::Arrange => self.from.as_ref().unwrap_or(&self.to).cards().len(),
            _ if self.uses_sections() => self.sections.cards(),
            _ if self.counted => self.cards as usize,
            _ => self.most.map_or_else(|| self.likely_most(), |most| most as usize),
        }
    }

    /// The saved deck that was chosen, unless the size has been changed since.
    pub fn deck(&self) -> Option<&NamedDeck> {
        self.decks.named(self.named.as_ref()?).filter(|deck| deck.cards as usize == self.size())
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
