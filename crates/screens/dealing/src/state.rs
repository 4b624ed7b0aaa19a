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

pub enum Action {
    Show(View),
    Wish(Wish),
    Cards(u32),
    Counted(bool),
    Most(u32),
    Named(NamedDeck),
    Top(u32),
    Hands(u32),
    Each(u32),
    Sectioned(bool),
    Sections(Sections),
    Players(u32),
    Player(Option<u32>),
    From(Deck),
    To(Deck),
    OwnMat(bool),
    Columns(u32),
    Rows(u32),
    Passes(u32),
    Piles(u32),
    Usual(Settings),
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

    /// A change to the deck, the wish or the mat returns to the fewest passes and piles.
    pub fn apply(&mut self, action: Action) {
        if !matches!(action, Action::Show(_) | Action::Usual(_) | Action::Player(_) | Action::Piles(_)) {
            (self.passes, self.piles) = (None, None);
        }
        match action {
            Action::Show(view) => self.view = view,
            Action::Wish(wish) => {
                if self.uses_sections() {
                    (self.cards, self.counted) = (self.size() as u32, true);
                }
                self.wish = wish;
            }
            Action::Cards(cards) => (self.cards, self.counted) = (cards, true),
            Action::Counted(counted) => self.counted = counted,
            Action::Most(most) => self.most = Some(most),
            Action::Named(deck) => {
                (self.cards, self.counted, self.sectioned) = (deck.cards, true, deck.sections.is_some());
                if let Some(sections) = &deck.sections {
                    self.sections = sections.clone();
                }
                self.named = Some(deck);
            }
            Action::Top(top) => self.top = top,
            Action::Hands(hands) => self.hands = hands,
            Action::Each(each) => self.each = each,
            Action::Sectioned(sectioned) => self.sectioned = sectioned,
            Action::Sections(sections) => self.sections = sections,
            Action::Players(players) => self.players = players,
            Action::Player(player) => self.player = player,
            Action::From(deck) => self.from = deck,
            Action::To(deck) => self.to = deck,
            Action::OwnMat(own) => self.own_mat = own,
            Action::Columns(columns) => self.columns = columns,
            Action::Rows(rows) => self.rows = rows,
            Action::Passes(passes) => self.passes = Some(passes),
            Action::Piles(piles) => self.piles = Some(piles),
            Action::Usual(usual) => self.usual = usual,
        }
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
        [Action::Passes(3), Action::Piles(7), Action::Show(View::Why)].into_iter().for_each(|act| state.apply(act));
        assert_eq!((state.passes, state.piles), (Some(3), Some(7)));
        state.apply(Action::Cards(255));
        assert_eq!((state.passes, state.piles), (None, None));
    }

    #[test]
    fn a_number_on_its_way_to_another_changes_no_other_setting() {
        let mut state = State::new(Settings::default());
        [Action::Player(Some(4)), Action::Players(2)].into_iter().for_each(|act| state.apply(act));
        assert_eq!(state.seat(), None);
        [Action::Players(20), Action::Cards(4), Action::Cards(450)].into_iter().for_each(|act| state.apply(act));
        assert_eq!((state.seat(), state.top), (Some(4), 10));
    }
}
