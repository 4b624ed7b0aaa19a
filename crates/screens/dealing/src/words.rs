//! Phrases that several parts of the screen use.

use itertools::Itertools;
pub use platform::words::time;
use platform::words::{counted, counted_as};
use shuffle_core::{
    Deck, Stack,
    dealing::{Goal, Layout},
};
use store::{
    deal_settings::Settings,
    deals::{Occasion, Progress},
};

pub const GATHER: &str = "Put the first pile on the second, both on the third, and so on, row by row. \
                          Skip empty spaces, and turn nothing over.";

pub const SORTED_PACK: &str =
    "Face down: the ace of spades on top down to the two, then hearts, diamonds and clubs the same way.";
pub const PLAYED_PACK: &str = "Face down: North’s hand on top, then East’s, South’s and West’s. Each has spades on top, \
                               then hearts, diamonds and clubs, from the ace down.";

/// A name for use within a sentence. One that may run from right to left is fenced off, or it would change places
/// with the names and numbers beside it.
pub fn isolated(name: &str) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    if name.chars().all(|c| c < FIRST_RIGHT_TO_LEFT) {
        return name.into();
    }
    format!("\u{2068}{}\u{2069}", name.replace(['\u{2066}', '\u{2067}', '\u{2068}', '\u{2069}'], ""))
}

pub fn passes(passes: usize) -> String {
    counted_as(passes, "pass", "passes")
}

pub fn layout(layout: Layout) -> String {
    format!("{} on {}", passes(layout.passes()), counted(layout.piles(), "pile"))
}

/// Such as "60 cards a minute".
pub fn pace(settings: &Settings) -> String {
    let whose = if settings.pace.is_some() && !settings.is_timed() { "your own pace of " } else { "" };
    format!("{whose}{} cards a minute", settings.likely_pace())
}

/// What a finished deal has done.
pub fn result(progress: &Progress) -> String {
    match (progress.deal.goal(), &progress.occasion) {
        (_, Occasion::Together(_)) => "Your pile is shuffled.".into(),
        (Goal::Shuffle | Goal::Uncounted, Occasion::SomeMore | Occasion::Rest) => "The rest are shuffled.".into(),
        (&Goal::Top(top) | &Goal::TopOnly(top), Occasion::SomeMore) => {
            format!("{} shuffled.", counted_as(top, "more card is", "more cards are"))
        }
        (Goal::Shuffle | Goal::Uncounted, _) => "The deck is shuffled.".into(),
        (Goal::Hands(..) | Goal::Packs(..) | Goal::Share(_), _) => format!("The {}s are dealt.", progress.holder()),
        (Goal::Top(1) | Goal::TopOnly(1), _) => "The top card is random.".into(),
        (&Goal::Top(top) | &Goal::TopOnly(top), _) => format!("The top {} are shuffled.", counted(top, "card")),
        (Goal::Arrange | Goal::Sort, _) => "The deck is in order.".into(),
        (Goal::Board, _) => "The board is dealt.".into(),
    }
}

pub fn order_name(deck: &Deck) -> String {
    match Stack::all().iter().find(|stack| stack.deck() == *deck) {
        Some(stack) => stack.name().into(),
        None => format!("Your own order of {}", counted(deck.cards().len(), "card")),
    }
}

/// Enough of an order to check a real deck by.
pub fn order_ends(deck: &Deck) -> String {
    let (top, bottom) = (deck.cards().iter().take(2), deck.cards().last().map(|card| card.name()));
    let top = top.map(|card| card.name()).join(", then ");
    format!("Face down, the top is {top}, and the bottom is {}.", bottom.unwrap_or_default())
}
