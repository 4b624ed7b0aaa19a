//! What lies on the table, and everything that can change it.

mod arrangement;
mod edit;
#[cfg(test)]
mod edit_tests;
mod history;
mod queries;
mod setup;
mod steps;
#[cfg(test)]
mod tests;

use std::ops::Range;

use arrangement::Arrangement;
pub use edit::Edit;
use history::Snapshots;
pub use setup::{CardId, MAX_STEPS, Setup, misfit};
use shuffle_core::{Count, Deck};
use store::per_tab::Origin;

use super::{questions::Questions, tool::Tool};

pub const PLAYERS: Count = Count::new("The number of players", 2, 10);
pub const CARDS_EACH: Count = Count::new("The cards in a hand", 1, Deck::MAX_CARDS as u32 / 2);

/// What came of an act, with the words to announce.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// The cards are on their way, and all else can wait for the paint.
    Moved(String),
    Changed(String),
    Silent,
    /// No card and no step has changed.
    Refused(String),
}

/// The last thing that was done to the list, where that bears on the next.
#[derive(Clone, Copy, PartialEq)]
enum Latest {
    /// One step was added at the end.
    Added,
    /// That step was undone at once, so it was a mistake, and the next move takes its place.
    UndidMistake,
    Noted(usize),
    Other,
}

pub struct Table {
    setup: Setup,
    arrangement: Arrangement,
    earlier: Snapshots,
    later: Snapshots,
    /// While the deck is face down, the cards that are not.
    face_up: Option<Vec<CardId>>,
    /// The steps of the route that is being played.
    playing: Option<Range<usize>>,
    latest: Latest,
    pub tool: Tool,
    /// It holds from `focus_tool` until the next act.
    pub tool_wants_focus: bool,
    /// The game that the deck would deal.
    pub players: u32,
    pub cards_each: u32,
    /// Where it was saved, if it is still just as it was loaded.
    pub loaded: Option<Origin>,
}

impl Table {
    pub fn new(setup: Setup) -> Self {
        let mut table = Self {
            arrangement: Arrangement::of(&setup),
            setup,
            earlier: Snapshots::default(),
            later: Snapshots::default(),
            face_up: None,
            playing: None,
            latest: Latest::Other,
            tool: Tool::default(),
            tool_wants_focus: false,
            players: 5,
            cards_each: 5,
            loaded: None,
        };
        table.follow_players(None);
        table
    }

    /// Gives the list the name that it was saved under.
    pub fn rename(&mut self, name: String) {
        (self.setup.name, self.latest) = (name, Latest::Other);
    }

    pub fn toggle_mark(&mut self, card: CardId) -> Outcome {
        Outcome::Changed(if toggle(&mut self.setup.marks, card) { "Marked" } else { "Mark removed" }.into())
    }

    pub fn mark(&mut self, cards: &[CardId]) {
        self.setup.mark(cards);
        self.latest = Latest::Other;
    }

    pub fn show_backs(&mut self, on: bool) -> Outcome {
        self.face_up = on.then(Vec::new);
        Outcome::Changed(self.with_top_card(if on { "Face down" } else { "Face up" }))
    }

    /// Turns one card over while the deck is face down.
    pub fn turn(&mut self, card: CardId) -> Outcome {
        self.latest = Latest::Other;
        let Some(face_up) = &mut self.face_up else { return Outcome::Silent };
        toggle(face_up, card);
        Outcome::Changed(self.card_name(card))
    }

    pub fn ask(&mut self, questions: Questions) {
        let before = std::mem::replace(&mut self.setup.questions, questions);
        self.follow_players(before.aim.players());
    }

    pub fn set_game(&mut self, players: u32, cards_each: u32) {
        (self.players, self.cards_each, self.latest) = (players, cards_each, Latest::Other);
    }

    /// Opens a tool, which takes the focus.
    pub fn focus_tool(&mut self, tool: Tool) {
        (self.tool, self.tool_wants_focus) = (tool, true);
    }

    /// When the solver turns to another game, the hands are dealt for that one.
    fn follow_players(&mut self, before: Option<u8>) {
        let players = self.setup.questions.aim.players().filter(|&players| Some(players) != before);
        if let Some(players) = players.and_then(|players| PLAYERS.check(players.into()).ok()) {
            self.players = players;
        }
    }

    fn with_top_card(&self, what: &str) -> String {
        format!("{what}. On top: {}.", self.card_name(self.at(CardId::TOP)))
    }
}

/// Adds a card or takes it away, and says whether it is now there.
fn toggle(cards: &mut Vec<CardId>, card: CardId) -> bool {
    let found = cards.iter().position(|&other| other == card);
    match found {
        Some(at) => _ = cards.remove(at),
        None => cards.push(card),
    }
    found.is_none()
}
