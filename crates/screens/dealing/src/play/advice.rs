//! What to do with the cards before a deal and after it, which depends on whose they are and what they are for.

use itertools::Itertools;
use platform::words::{counted, grouped};
use shuffle_core::dealing::{Goal, Sections};
use store::deals::{Leg, Occasion, Progress, Team};

use crate::words::isolated;

/// What to do before the first card.
pub fn preparation(progress: &Progress) -> String {
    let cards = grouped(progress.deal.cards());
    let take = match (&progress.occasion, progress.deal.sections()) {
        (Occasion::Together(Team { leg: Leg::Share, .. }), _) => "Take any part of the deck.".into(),
        (Occasion::Together(_), _) => "Now shuffle your own pile.".into(),
        (Occasion::SomeMore, _) => format!("Put the shuffled cards aside, and take only the {cards} under them."),
        (Occasion::Rest, _) => format!("Put the other piles aside, and take only the {cards} cards of the rest."),
        _ if progress.is_face_up() => "Hold the deck face up.".into(),
        (_, Some(sections)) => format!("Stack from the top: {}.", section_names(sections)),
        _ => return room(progress),
    };
    format!("{take} {}", room(progress))
}

/// The same, for a deal that has been begun again.
pub fn preparation_again(progress: &Progress) -> String {
    match progress.deal.goal() {
        _ if progress.is_face_up() => format!("Take the whole deck. {}", preparation(progress)),
        Goal::Packs(..) => preparation(progress),
        Goal::Arrange | Goal::Board => format!("Put the deck in its first order. {}", room(progress)),
        _ => format!("Take {}. {}", own_cards(progress), room(progress)),
    }
}

/// How to begin again, for a player who has yet to decide on it.
pub fn begin_again(progress: &Progress) -> String {
    let restore = match progress.deal.goal() {
        _ if progress.is_face_up() => return "If nobody knows why, gather the whole deck in any order.".into(),
        Goal::Packs(..) => "sort the cards back into their sections".into(),
        Goal::Arrange | Goal::Board => {
            return "If nobody knows why, the deck must go back into its first order by hand.".into();
        }
        _ => format!("gather {} in any order", own_cards(progress)),
    };
    format!("If nobody knows why, {restore}, and begin again with a fresh draw.")
}

/// The cards that this deal is of.
fn own_cards(progress: &Progress) -> String {
    match progress.occasion {
        Occasion::Ordinary | Occasion::Arranging { .. } | Occasion::Sorting(_) | Occasion::Board(_) => {
            "the whole deck".into()
        }
        Occasion::SomeMore | Occasion::Rest => {
            format!("only the {} cards of this deal", grouped(progress.deal.cards()))
        }
        Occasion::Together(_) if progress.is_of_hands() => "only your own part of the deck".into(),
        Occasion::Together(_) => "only your own pile".into(),
    }
}

fn room(progress: &Progress) -> String {
    format!("Make room for {}.", counted(progress.deal.layout().piles(), "pile"))
}

/// As many as fit under the calls.
fn section_names(sections: &Sections) -> String {
    const MOST: usize = 8;
    let more = (sections.list().len() > MOST).then(|| "and on as in All instructions".into());
    sections.list().iter().take(MOST).map(|section| isolated(&section.name)).chain(more).join(", ")
}

/// What is still to do with the cards of a finished deal.
pub fn last_step(progress: &Progress) -> String {
    match progress.occasion {
        Occasion::Together(Team { player: 1, .. }) => {
            "Stack everyone’s piles in order of number, with yours on top. Then the whole deck is shuffled.".into()
        }
        Occasion::Together(Team { player, .. }) => format!(
            "Stack everyone’s piles in order of number, with Player 1’s on top and yours under Player {}’s. \
             Then the whole deck is shuffled.",
            player - 1
        ),
        Occasion::SomeMore => "Put what is left of the cards that you shuffled earlier on top.".into(),
        Occasion::Sorting(_) => format!("Turn it face down. {}", never_came(progress)),
        Occasion::Board(_) => format!("Each pile is that player’s hand. {}", never_came(progress)),
        _ if progress.is_of_hands() => unshuffled_rest(progress).unwrap_or("There is nothing to gather.".into()),
        _ => String::new(),
    }
}

/// Names the cards that a face-up deal has gone on without, as far as there is room.
pub fn never_came(progress: &Progress) -> String {
    const MOST: usize = 8;
    let missing = progress.missing();
    let more = (missing.len() > MOST).then(|| format!("{} more, listed in All instructions", missing.len() - MOST));
    let names = missing.iter().take(MOST).map(|card| card.name()).chain(more).join(", ");
    if missing.is_empty() { names } else { format!("Never came: {names}.") }
}

/// The warning about what a deal of hands leaves over.
pub fn unshuffled_rest(progress: &Progress) -> Option<String> {
    let (cards, pile) = (grouped(progress.deal.unshuffled()), progress.deal.mat().label(progress.rest_of_hands()?));
    Some(format!("The other {cards} cards, on {pile}, are not shuffled. Shuffle them before anyone draws."))
}

/// A cut keeps a whole shuffled deck uniform, and spoils any other result.
pub fn cutting(progress: &Progress) -> &'static str {
    match (progress.deal.goal(), &progress.occasion) {
        (Goal::Hands(..) | Goal::Packs(..) | Goal::Share(_) | Goal::Arrange | Goal::Sort | Goal::Board, _) => "",
        (Goal::Top(_) | Goal::TopOnly(_), _) if progress.deal.unshuffled() > 1 => {
            "Do not cut: that would bring up unshuffled cards."
        }
        (_, Occasion::Together(_) | Occasion::SomeMore) => {
            "In competitive play, have another player cut once the deck is stacked."
        }
        _ => "In competitive play, have another player cut.",
    }
}
