//! The faro routes that a card's menu offers, each with where it comes from.

use shuffle_core::{
    Position,
    table::{Faros, Journey},
};

const SEARCHED: &str = "Shortest, found by search";

pub struct Offer {
    pub faros: Faros,
    pub source: String,
}

impl Offer {
    fn new(faros: Faros, source: &str) -> Self {
        Self { faros, source: source.into() }
    }
}

pub fn from_top(cards: usize, here: Position) -> Option<Offer> {
    let journey = Journey::new(cards, Position::TOP, here)?;
    let Some(faros) = journey.elmsley() else { return Some(Offer::new(journey.shortest(), SEARCHED)) };
    Some(Offer { faros, source: format!("Elmsley's binary: {here} − 1 = {0} is {0:b}", here.index()) })
}

pub fn to_top(cards: usize, here: Position) -> Option<Offer> {
    let journey = Journey::new(cards, here, Position::TOP)?;
    let shortest = journey.shortest();
    Some(match journey.diaconis_graham() {
        Some(faros) if faros.steps().len() == shortest.steps().len() => {
            Offer::new(faros, "Diaconis and Graham's route")
        }
        Some(_) => Offer::new(shortest, "Shortest route, which beats the formula"),
        None => Offer::new(shortest, SEARCHED),
    })
}

/// A shortest route, and then the formula's others.
pub fn between(cards: usize, here: Position, there: Position) -> Vec<Offer> {
    let Some(journey) = Journey::new(cards, here, there) else { return Vec::new() };
    let (shortest, mut formula) = (journey.shortest(), journey.formula());
    let source = match formula.contains(&shortest) {
        true => "Shortest, and by the formula",
        false if formula.is_empty() => SEARCHED,
        false => "Shortest",
    };
    formula.retain(|faros| *faros != shortest);
    let others = formula.into_iter().map(|faros| Offer::new(faros, "By the formula"));
    std::iter::once(Offer::new(shortest, source)).chain(others).collect()
}
