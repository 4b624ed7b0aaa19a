//! The solver's sentences and menus.

use itertools::Itertools;
use platform::words::grouped;
use shuffle_core::{
    Card, Deck, Position,
    table::{Goal, Replay, Step},
};

use crate::{
    questions::{Pick, Seat},
    words::plural,
    workbench::words as shared,
};

pub const ROW_LABELS: [(&str, &str); Goal::MAX_HAND] = [
    ("First card", "First goes to"),
    ("Second card", "Second goes to"),
    ("Third card", "Third goes to"),
    ("Fourth card", "Fourth goes to"),
    ("Fifth card", "Fifth goes to"),
];

/// When the cards may take any of a hand's positions, it says which they do.
pub fn route(goal: &Goal, steps: &[Step]) -> String {
    if steps.is_empty() {
        return "The cards are in place.".into();
    }
    let landings = Replay::new(goal.cards, steps).ok().filter(|_| !goal.hand.is_empty()).map(|replay| {
        let now = replay.order().inverse();
        format!(
            " to any of the hand’s places (here {})",
            goal.places.iter().map(|&(from, _)| now.source(from)).sorted().join(", ")
        )
    });
    shared::route(&format!("Shortest route{}", landings.unwrap_or_default()), steps)
}

pub fn too_large(depth: usize) -> String {
    let (limit, so_far) = (grouped(Goal::MAX_SEARCHED), shared::none_within(depth));
    format!(
        "This search is too large: it passed the limit of {limit} placements. {so_far} Try fewer cards, or no cuts."
    )
}

/// The cards by suit and value, after “None”. Copies are told apart by where they started.
pub fn card_menu(start: &Deck) -> Vec<(Option<Position>, String)> {
    let copies = start.cards().iter().counts();
    let suit = |face: Card| if let Card::Playing(_, suit) = face { Ok(suit) } else { Err(()) };
    let cards =
        start.cards().iter().zip((0..).map(Position::from_index)).sorted_by_key(|&(&face, _)| (suit(face), face));
    let entry = |(face, at): (&Card, Position)| {
        (Some(at), if copies[face] > 1 { format!("{} (from {at})", face.name()) } else { face.name() })
    };
    [(None, "None".into())].into_iter().chain(cards.map(entry)).collect()
}

/// The choices by name, after “Choose…”.
pub fn menu<T: Copy>(choices: impl Iterator<Item = T>, name: fn(T) -> String) -> Vec<(Option<T>, String)> {
    [(None, "Choose…".into())].into_iter().chain(choices.map(|choice| (Some(choice), name(choice)))).collect()
}

pub fn pick(pick: Pick) -> String {
    match pick {
        Pick::Marked => "The marked cards".into(),
        Pick::FourOf(rank) => format!("The {}", plural(rank)),
        Pick::RoyalFlush(suit) => format!("A royal flush in {}", suit.name()),
    }
}

pub fn seat(Seat { number, players }: Seat) -> String {
    match players {
        1 => "The top".into(),
        _ if number == players => format!("Dealer of {players}"),
        _ => format!("Player {number} of {players}"),
    }
}
