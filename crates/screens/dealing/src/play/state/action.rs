//! What can happen to a deal.

use store::{deal_settings::Settings, deals::Progress};

use crate::play::repair::Repair;

/// A dialog, which hides the calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    More,
    Check,
    Fix,
    LastCard,
    Sheet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The screen has opened, after a start, a reload or another screen.
    Arrive,
    Next,
    Back,
    Play,
    Pause,
    /// Go on by hand, where the timer was going to start again.
    StopTimer,
    /// The timer is due.
    Beat,
    /// The player says that so many cards of this pass are down.
    Answer(usize),
    /// The same, where the player also says that the deck has run out.
    DeckEnded(usize),
    /// The piles are gathered, or the deck is in its starting order.
    Confirm,
    NotGathered,
    /// The player's part of a shared deck has run out.
    SharedOut,
    /// A face-up deck has run out after the card that was tapped last.
    LastFace,
    Mend(Repair),
    Open(Option<Panel>),
    Hidden(bool),
    Settings(Settings),
    /// Another tab, or a restore, has moved the deal to this.
    Elsewhere(Box<Progress>),
    /// The place is lost, and the player is in the pass at this index.
    FindIn(usize),
}
