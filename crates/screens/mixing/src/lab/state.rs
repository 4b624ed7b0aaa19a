//! The routines on the bench, and the edits that can be taken back.

use shuffle_core::lab::{Experiment, Move, Routine, RoutineError};

use super::presets::{Preset, poker_room, seven_riffles};
use crate::settings::{USUAL_CARDS, USUAL_SEED};

/// One of the two routines that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    A,
    B,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Routines {
    pub first: Routine,
    pub second: Option<Routine>,
}

/// A routine need not suit the deck: both are kept, and [`State::experiment`] says whether they fit.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub cards: u32,
    pub seed: u32,
    /// The parts that each get a move that is added. One is the whole deck.
    pub parts: u32,
    routines: Routines,
    editing: Slot,
    /// The routines before each edit, the latest last, with the deck if the edit changed that too.
    earlier: Vec<(Routines, Slot, Option<u32>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Chooses the routine that `Add` and `TakeOut` change.
    Edit(Slot),
    Add(Move, u32),
    /// Makes the run at this index once fewer.
    TakeOut(usize),
    Replace(Slot, Routine),
    Start(Preset),
    Compare(bool),
    Open(Routines),
    Undo,
}

impl Default for State {
    fn default() -> Self {
        let routines = Routines { first: poker_room(), second: None };
        Self { cards: USUAL_CARDS, seed: USUAL_SEED, parts: 1, routines, editing: Slot::A, earlier: Vec::new() }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        let (before, editing, cards, parts) = (self.routines.clone(), self.editing, self.cards, self.parts);
        match action {
            Action::Edit(slot) => self.editing = slot,
            Action::Add(next, times) => self.routine_mut(self.editing()).push_in_parts(parts, next, times),
            Action::TakeOut(at) => *self.routine_mut(self.editing()) = self.edited().without_one(at),
            Action::Replace(slot, routine) => *self.routine_mut(slot) = routine,
            Action::Start(preset) => {
                *self.routine_mut(self.editing()) = preset.routine;
                self.cards = preset.cards.unwrap_or(cards);
            }
            Action::Compare(on) => {
                let rival = if self.routines.first == seven_riffles() { poker_room() } else { seven_riffles() };
                self.routines.second = on.then_some(rival);
                self.editing = Slot::B;
            }
            Action::Open(routines) => (self.routines, self.editing) = (routines, Slot::A),
            Action::Undo => {
                if let Some((routines, editing, earlier_cards)) = self.earlier.pop() {
                    (self.routines, self.editing, self.cards) = (routines, editing, earlier_cards.unwrap_or(cards));
                }
                return;
            }
        }
        if self.routines != before || self.cards != cards {
            self.earlier.push((before, editing, (self.cards != cards).then_some(cards)));
        }
    }

    /// Whether the routine is made in parts, or is about to be. Its rounds are then counted.
    pub fn is_in_parts(&self) -> bool {
        !self.is_comparing() && (self.parts > 1 || self.routines.first.has_parts())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_comparing(&self) -> bool {
        self.routines.second.is_some()
    }

    /// The slots that hold a routine.
    pub fn slots(&self) -> Vec<Slot> {
        Slot::BOTH.into_iter().filter(|&slot| self.routine(slot).is_some()).collect()
    }

    pub fn routine(&self, slot: Slot) -> Option<&Routine> {
        match slot {
            Slot::A => Some(&self.routines.first),
            Slot::B => self.routines.second.as_ref(),
        }
    }

    pub fn editing(&self) -> Slot {
        if self.is_comparing() { self.editing } else { Slot::A }
    }

    pub fn edited(&self) -> &Routine {
        self.routine(self.editing).unwrap_or(&self.routines.first)
    }

    /// There is none while the slot has no moves.
    pub fn experiment(&self, slot: Slot) -> Option<Result<Experiment, RoutineError>> {
        let routine = self.routine(slot).filter(|routine| routine.moves() > 0)?;
        Some(Experiment::new(self.cards, routine.clone()))
    }

    fn routine_mut(&mut self, slot: Slot) -> &mut Routine {
        match slot {
            Slot::A => &mut self.routines.first,
            Slot::B => self.routines.second.get_or_insert_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(actions: impl IntoIterator<Item = Action>) -> State {
        let mut state = State::default();
        actions.into_iter().for_each(|action| state.apply(action));
        state
    }

    #[test]
    fn taking_out_a_move_joins_its_neighbours() {
        assert_eq!(after([Action::TakeOut(1)]).edited().to_string(), "riffle*3,cut-middle");
        assert_eq!(after([Action::TakeOut(0)]).edited().to_string(), "riffle,box4,riffle,cut-middle");
    }

    #[test]
    fn moves_go_to_the_routine_being_edited() {
        let state = after([Action::Compare(true), Action::Add(Move::RIFFLE, 2)]);
        let routines = Slot::BOTH.map(|slot| state.routine(slot).cloned());
        assert_eq!(routines, [Some(poker_room()), Some(Routine::of(Move::RIFFLE, 9))]);
    }

    #[test]
    fn every_edit_can_be_undone() {
        let edits = [
            Action::Add(Move::MASH, 1),
            Action::Compare(true),
            Action::TakeOut(0),
            Action::Compare(false),
            Action::Start(super::super::presets()[6].clone()),
            Action::Replace(Slot::A, Routine::default()),
            Action::Open(Routines { first: seven_riffles(), second: None }),
        ];
        let mut state = after(edits.clone());
        for made in (0..edits.len()).rev() {
            state.apply(Action::Undo);
            assert_eq!(state, after(edits[..made].to_vec()));
        }
        assert!(!state.can_undo());
    }

    #[test]
    fn a_smaller_deck_keeps_a_routine_that_does_not_fit_it() {
        let mut state = after([Action::Replace(Slot::A, "cut9".parse().unwrap())]);
        state.cards = 6;
        assert!(matches!(state.experiment(Slot::A), Some(Err(RoutineError::Misfit(_)))));
        state.cards = 60;
        assert!(matches!(state.experiment(Slot::A), Some(Ok(_))));
    }
}
