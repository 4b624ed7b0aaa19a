//! What to do with the cards before a deal and after it, which depends on whose they are and what they are for.

use itertools::Itertools;
use platform::words::{counted, grouped};
use shuffle_core::dealing::{Goal, Sections};

use crate::{
    sitting::{Leg, Occasion, Sitting, Team},
    words::isolated,
};

/// What to do before the first card.
pub fn preparation(sitting: &Sitting) -> String {
    let cards = grouped(sitting.deal.cards());
    let take = match (&sitting.occasion, sitting.deal.sections()) {
        (Occasion::Together(Team { leg: Leg::Share, .. }), _) => "Take any part of the deck.".into(),
        (Occasion::Together(_), _) => "Now shuffle your own pile.".into(),
        (Occasion::SomeMore, _) => format!("Put the shuffled cards aside, and take only the {cards} under them."),
        (Occasion::Rest, _) => format!("Put the other piles aside, and take only the {cards} cards of the rest."),
        (_, Some(sections)) => format!("Stack from the top: {}.", section_names(sections)),
        _ => return room(sitting),
    };
    format!("{take} {}", room(sitting))
}

/// The same, for a deal that has been begun again.
pub fn preparation_again(sitting: &Sitting) -> String {
    match (sitting.deal.sections(), sitting.deal.goal()) {
        (Some(_), _) => preparation(sitting),
        (_, Goal::Arrange) => format!("Put the deck in its first order. {}", room(sitting)),
        _ => format!("Take {}. {}", own_cards(sitting), room(sitting)),
    }
}

/// How to begin again, for a player who has yet to decide on it.
pub fn begin_again(sitting: &Sitting) -> String {
    let restore = match (sitting.deal.sections(), sitting.deal.goal()) {
        (Some(_), _) => "sort the cards back into their sections".into(),
        (_, Goal::Arrange) => return "If nobody knows why, the deck must go back into its first order by hand.".into(),
        _ => format!("gather {} in any order", own_cards(sitting)),
    };
    format!("If nobody knows why, {restore}, and begin again with a fresh draw.")
}

/// The cards that this deal is of.
fn own_cards(sitting: &Sitting) -> String {
    match sitting.occasion {
        Occasion::Ordinary | Occasion::Arranging { .. } => "the whole deck".into(),
        Occasion::SomeMore | Occasion::Rest => format!("only the {} cards of this deal", grouped(sitting.deal.cards())),
        Occasion::Together(_) if sitting.is_of_hands() => "only your own part of the deck".into(),
        Occasion::Together(_) => "only your own pile".into(),
    }
}

fn room(sitting: &Sitting) -> String {
    format!("Make room for {}.", counted(sitting.deal.layout().piles(), "pile"))
}

/// As many as fit under the calls.
fn section_names(sections: &Sections) -> String {
    const MOST: usize = 8;
    let more = (sections.list().len() > MOST).then(|| "and on as in All instructions".into());
    sections.list().iter().take(MOST).map(|section| isolated(&section.name)).chain(more).join(", ")
}

/// What is still to do with the cards of a finished deal.
pub fn last_step(sitting: &Sitting) -> String {
    match sitting.occasion {
        Occasion::Together(Team { player: 1, .. }) => {
            "Stack everyone’s piles in order of number, with yours on top. Then the whole deck is shuffled.".into()
        }
        Occasion::Together(Team { player, .. }) => format!(
            "Stack everyone’s piles in order of number, with Player 1’s on top and yours under Player {}’s. \
             Then the whole deck is shuffled.",
            player - 1
        ),
        Occasion::SomeMore => "Put what is left of the cards that you shuffled earlier on top.".into(),
        _ if sitting.is_of_hands() => unshuffled_rest(sitting).unwrap_or("There is nothing to gather.".into()),
        _ => String::new(),
    }
}

/// The warning about what a deal of hands leaves over.
pub fn unshuffled_rest(sitting: &Sitting) -> Option<String> {
    let (cards, pile) = (grouped(sitting.deal.unshuffled()), sitting.deal.mat().label(sitting.rest_of_hands()?));
    Some(format!("The other {cards} cards, on {pile}, are not shuffled. Shuffle them before anyone draws."))
}

/// A cut keeps a whole shuffled deck uniform, and spoils any other result.
pub fn cutting(sitting: &Sitting) -> &'static str {
    match (sitting.deal.goal(), &sitting.occasion) {
        (Goal::Hands(..) | Goal::Arrange, _) => "",
        (Goal::Top(_), _) if sitting.deal.unshuffled() > 1 => "Do not cut: that would bring up unshuffled cards.",
        (_, Occasion::Together(_) | Occasion::SomeMore) => {
            "In competitive play, have another player cut once the deck is stacked."
        }
        _ => "In competitive play, have another player cut.",
    }
}
