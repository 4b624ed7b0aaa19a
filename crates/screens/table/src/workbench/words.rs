//! The sentences that the workbench's tools share.

use itertools::Itertools;
use platform::words::counted;
use shuffle_core::table::{Obstacle, Step};

use crate::words::short_name;

/// “Out, Cut 9”, with no line break inside a step.
pub fn step_names(steps: &[Step]) -> String {
    steps.iter().map(|step| short_name(step).replace(' ', "\u{a0}")).join(", ")
}

/// “Shortest route, 2 moves: Out, Cut 9.” It can be pasted whole where steps are typed.
pub fn route(opening: &str, steps: &[Step]) -> String {
    format!("{opening}, {}: {}.", counted(steps.len(), "move"), step_names(steps))
}

pub fn none_within(moves: usize) -> String {
    format!("There is no route within {}.", counted(moves, "move"))
}

pub fn impossible(obstacle: Obstacle) -> String {
    format!("There is no route. {obstacle}")
}
