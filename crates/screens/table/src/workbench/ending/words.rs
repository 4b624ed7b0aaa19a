//! The sentences of setting up for an ending.

use platform::words::counted;
use shuffle_core::table::Step;

use crate::workbench::words::step_names;

pub const NO_MOVES: &str = "Type the moves that you will make, such as: out, in, cut 9.";
pub const NO_CARDS: &str = "Type some cards and where they should end, such as: aces at 5, 10, 15, 20.";

/// What an empty field of moves means.
pub fn listed_steps(steps: usize) -> String {
    format!("Leave the moves empty to use the {} in the list.", counted(steps, "step"))
}

/// `ending` is the name of the order, if it has one.
pub fn start_from(steps: &[Step], ending: Option<String>) -> String {
    let ending = ending.map_or("in the order that was set up".into(), |name| format!("in {name}"));
    match steps {
        [] => format!("Stack the deck like this, top card first. With no moves, it ends {ending}."),
        _ => format!("Stack the deck like this, top card first. After {}, it ends {ending}.", step_names(steps)),
    }
}
