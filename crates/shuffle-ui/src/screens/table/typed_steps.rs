//! Steps as people type or paste them.

use std::iter::repeat_n;

use shuffle_core::{
    lab::{Move, Routine},
    table::{Step, StepError},
};

use super::state::MAX_STEPS;
use crate::words::grouped;

const EXAMPLE: &str = "Write steps like: out x4, reverse in, cut 9, move 5 to 19.";
/// How a tool's sentence about a route starts. Its steps follow a colon.
const ROUTE_OPENINGS: [&str; 2] = ["Shortest route", "The way"];
/// Room for the longest list, in words.
const MOST_BYTES: usize = 20 * MAX_STEPS;

/// Reads steps, or a tool's whole sentence about a route, for a deck of this size.
pub fn read(text: &str, cards: usize) -> Result<Vec<Step>, String> {
    let too_long = || format!("That is over the limit of {} steps.", grouped(MAX_STEPS));
    if text.len() > MOST_BYTES {
        return Err(too_long());
    }
    let opens_route = |opening: &str| ROUTE_OPENINGS.iter().any(|start| opening.trim_start().starts_with(start));
    let text = text.split_once(':').filter(|(opening, _)| opens_route(opening)).map_or(text, |(_, steps)| steps);
    let steps = Step::parse_list(text).or_else(|why| with_repeats(text).ok_or(why)).map_err(|why| match why {
        StepError::Unknown(_) => format!("{why}. {EXAMPLE}"),
        _ => format!("{why}."),
    })?;
    match steps.len() {
        0 => return Err(EXAMPLE.into()),
        1..=MAX_STEPS => {}
        _ => return Err(too_long()),
    }
    steps.iter().try_for_each(|step| step.permutation(cards).map(drop)).map_err(|why| format!("{why}."))?;
    Ok(steps)
}

/// Steps that are written as the lab's routines are, such as `out x4`.
fn with_repeats(text: &str) -> Option<Vec<Step>> {
    let routine: Routine = text.parse().ok()?;
    let moves = routine.runs().iter().flat_map(|(one, times)| repeat_n(one, *times as usize));
    moves.map(|one| if let Move::Fixed(step) = one { Some(step.clone()) } else { None }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_codes_names_and_a_pasted_route() {
        for text in [
            "out,cut9",
            "Out faro; Cut 9",
            "out x1 then cut 9",
            "The way back, 2 moves: Out, Cut 9.",
            "Shortest route, 2 moves: Out, Cut\u{a0}9.",
        ] {
            assert_eq!(read(text, 52).map(|steps| Step::write_list(&steps)).as_deref(), Ok("out,cut9"), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let long = "O".repeat(MAX_STEPS + 1);
        for (text, cause) in [("Cut lots", "“Cut lots”"), ("cut9", "does not fit"), (" ", "like"), (&long, "10,000")]
        {
            assert!(read(text, 8).unwrap_err().contains(cause), "{cause}");
        }
    }
}
