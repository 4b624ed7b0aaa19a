//! Steps as people type or paste them.

use std::iter::repeat_n;

use platform::words::grouped;
use shuffle_core::{
    lab::{self, Move, RoutineError},
    table::{Step, StepError},
};

use super::state::MAX_STEPS;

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
    let steps = Step::parse_list(text).or_else(|why| in_words(text, &why))?;
    match steps.len() {
        0 => return Err(EXAMPLE.into()),
        1..=MAX_STEPS => {}
        _ => return Err(too_long()),
    }
    steps.iter().try_for_each(|step| step.permutation(cards).map(drop)).map_err(|why| format!("{why}."))?;
    Ok(steps)
}

/// Steps that are worded as the lab's routines are, such as `2 out faros`. `why` they are no plain list is known.
fn in_words(text: &str, why: &StepError) -> Result<Vec<Step>, String> {
    match text.parse() {
        Ok(routine) => fixed(&routine),
        Err(RoutineError::Unknown(_) | RoutineError::Ambiguous { .. } | RoutineError::LoneRepeat(_)) => None,
        Err(cause) => return Err(cause.to_string()),
    }
    .ok_or_else(|| {
        let is_sound = |part: &str| part.parse().is_ok_and(|routine| fixed(&routine).is_some());
        let faulty = text.split([',', ';', '\n']).find(|part| !is_sound(part));
        match faulty.and_then(|part| Step::parse_list(part).err()).as_ref().unwrap_or(why) {
            why @ StepError::Unknown(_) => format!("{why}. {EXAMPLE}"),
            why => format!("{why}."),
        }
    })
}

/// The steps of a routine of the lab, if it leaves nothing to chance.
fn fixed(routine: &lab::Routine) -> Option<Vec<Step>> {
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
            "One out faro, and cut 9 cards",
            "1. out 2. cut 9",
            "The way back, 2 moves: Out, Cut 9.",
            "Shortest route, 2 moves: Out, Cut\u{a0}9.",
        ] {
            assert_eq!(read(text, 52).map(|steps| Step::write_list(&steps)).as_deref(), Ok("out,cut9"), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let long = "O".repeat(MAX_STEPS + 1);
        for (text, cause) in [
            ("Cut lots", "“Cut lots”"),
            ("2 out faros, cut lots", "“cut lots”"),
            ("cut9", "does not fit"),
            (" ", "like"),
            (&long, "10,000"),
            ("out x5001", "from 1 to 5,000"),
            ("3 faros", "in or out"),
            ("out x2, riffle", "needs its outcome"),
        ] {
            assert!(read(text, 8).unwrap_err().contains(cause), "{cause}");
        }
    }
}
