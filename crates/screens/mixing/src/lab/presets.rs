//! Routines that people know.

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

/// Each routine with its name.
pub fn presets() -> Vec<(Routine, String)> {
    let named = [
        (poker_room(), "A poker room’s shuffle"),
        (seven_riffles(), "Seven riffles"),
        (Routine::from_iter([(Move::Fixed(Step::Deal(7)), 1), (Move::MASH, 6)]), "Pile and mash"),
        (Routine::of(Move::OVERHAND, 10), "Ten overhands"),
        (Routine::of(Move::SHELF, 1), "A casino’s machine"),
    ];
    named.map(|(routine, name)| (routine, name.into())).into()
}

pub fn name_of(routine: &Routine) -> Option<String> {
    presets().into_iter().find(|(preset, _)| preset == routine).map(|(_, name)| name)
}
