//! Routines that people know.

use platform::words::counted;
use shuffle_core::{
    lab::{Move, Routine},
    table::Step,
};

pub fn poker_room() -> Routine {
    Routine::from_iter([(Move::RIFFLE, 2), (Move::BOX, 1), (Move::RIFFLE, 1), (Move::CutMiddle, 1)])
}

pub fn seven_riffles() -> Routine {
    Routine::of(Move::RIFFLE, 7)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    pub routine: Routine,
    /// The deck that it is for, if it is not for any.
    pub cards: Option<u32>,
}

pub fn presets() -> [Preset; 7] {
    let any = |name, routine| Preset { name, routine, cards: None };
    // One round: each part is riffled, and a step then trades cards among the parts.
    let in_parts = |name, cards, parts, riffles, trade| {
        let round = [(Move::Parts(parts, Routine::of(Move::RIFFLE, riffles)), 1), (Move::Fixed(trade), 1)];
        Preset { name, routine: Routine::from_iter(round), cards: Some(cards) }
    };
    [
        any("A poker room’s shuffle", poker_room()),
        any("Seven riffles", seven_riffles()),
        any("Pile and mash", Routine::from_iter([(Move::Fixed(Step::Deal(7)), 1), (Move::MASH, 6)])),
        any("Ten overhands", Routine::of(Move::OVERHAND, 10)),
        any("A casino’s machine", Routine::of(Move::SHELF, 1)),
        in_parts("Commander in halves", 99, 2, 4, Step::Cut(25)),
        in_parts("Cube in piles", 360, 6, 3, Step::Deal(6)),
    ]
}

/// The place among the presets of the one that is this routine on this deck.
pub fn place_of(routine: &Routine, cards: u32) -> Option<usize> {
    presets().iter().position(|preset| preset.routine == *routine && preset.cards.is_none_or(|own| own == cards))
}

/// A preset's name, with its rounds if it is made in rounds.
pub fn name_of(routine: &Routine, cards: u32) -> Option<String> {
    let (round, rounds) = if routine.has_parts() { routine.rounds() } else { (routine.clone(), 0) };
    let name = presets()[place_of(&round, cards)?].name;
    Some(if rounds == 0 { name.into() } else { format!("{name}, {}", counted(rounds, "round")) })
}
