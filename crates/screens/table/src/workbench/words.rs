//! The sentences that the workbench's tools share.

use itertools::Itertools;
use platform::words::{counted, counted_as};
use shuffle_core::{
    dealing::Layout,
    table::{NoWayBack, Obstacle, Step},
};

use crate::words::short_name;

pub const FEWER_KINDS: &str = "There may be a longer one: with fewer kinds of move, the search goes deeper.";
pub const NO_KINDS: &str = "No kind of move is allowed. Tick one or more.";
pub const ABOUT_WAY_BACK: &str = "The steps are undone from the last to the first. A reverse faro takes a weave apart: \
     jog out the cards of one packet, and strip them out. Without those, a faro is repeated until the deck comes round.";

/// “Out, Cut 9”, with no line break inside a step.
pub fn step_names(steps: &[Step]) -> String {
    steps.iter().map(|step| short_name(step).replace(' ', "\u{a0}")).join(", ")
}

/// “Shortest route, 2 moves: Out, Cut 9.” It can be pasted whole where steps are typed.
pub fn route(opening: &str, steps: &[Step]) -> String {
    format!("{opening}, {}: {}.", counted(steps.len(), "move"), step_names(steps))
}

pub fn route_between_orders(steps: &[Step]) -> String {
    if steps.is_empty() { "The deck is in that order.".into() } else { route("Shortest route", steps) }
}

pub fn way_back(steps: &[Step]) -> String {
    if steps.is_empty() { "The deck is back in its starting order.".into() } else { route("The way back", steps) }
}

pub fn no_way_back(why: &NoWayBack) -> String {
    match why {
        NoWayBack::Stuck(Step::Riffle(_)) => {
            "A riffle falls by chance, so no moves of the hand undo it or repeat it.".into()
        }
        _ => format!("{why}."),
    }
}

pub fn searching(ruled_out: usize) -> String {
    match ruled_out {
        0 => "Searching…".into(),
        _ => format!("Searching routes of {}…", counted(ruled_out + 1, "move")),
    }
}

pub fn none_within(moves: usize) -> String {
    format!("There is no route within {}.", counted(moves, "move"))
}

pub fn impossible(obstacle: Obstacle) -> String {
    format!("There is no route. {obstacle}")
}

pub fn dealing_works(layout: Layout) -> String {
    let passes = counted_as(layout.passes(), "pass", "passes");
    format!("Dealing always works: {passes} on {}.", counted(layout.piles(), "pile"))
}
