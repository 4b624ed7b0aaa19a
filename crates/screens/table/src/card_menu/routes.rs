//! The faro routes that a card's menu offers, each with where it comes from.

use shuffle_core::{
    Position,
    table::{Faros, Journey},
};

const SEARCHED: &str = "Shortest, found by search";

pub fn from_top(cards: usize, here: Position) -> Option<(Faros, String)> {
    let journey = Journey::new(cards, Position::TOP, here)?;
    let Some(faros) = journey.elmsley() else { return Some((journey.shortest(), SEARCHED.into())) };
    Some((faros, format!("Elmsley's binary: {here} − 1 = {0} is {0:b}", here.index())))
}

pub fn to_top(cards: usize, here: Position) -> Option<(Faros, String)> {
    let journey = Journey::new(cards, here, Position::TOP)?;
    let shortest = journey.shortest();
    let (faros, source) = match journey.diaconis_graham() {
        Some(faros) if faros.steps().len() == shortest.steps().len() => (faros, "Diaconis and Graham's route"),
        Some(_) => (shortest, "Shortest route, which beats the formula"),
        None => (shortest, SEARCHED),
    };
    Some((faros, source.into()))
}

/// A shortest route, and then the formula's others.
pub fn between(cards: usize, here: Position, there: Position) -> Vec<(Faros, String)> {
    let Some(journey) = Journey::new(cards, here, there) else { return Vec::new() };
    let (shortest, mut formula) = (journey.shortest(), journey.formula());
    let source = match formula.contains(&shortest) {
        true => "Shortest, and by the formula",
        false if formula.is_empty() => SEARCHED,
        false => "Shortest",
    };
    formula.retain(|faros| *faros != shortest);
    let others = formula.into_iter().map(|faros| (faros, "By the formula".into()));
    std::iter::once((shortest, source.into())).chain(others).collect()
}
