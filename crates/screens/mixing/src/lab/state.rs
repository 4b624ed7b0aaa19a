//! The routines, and the edits that can be taken back.

use platform::words::Choices;
use shuffle_core::lab::{Experiment, Move, Routine, RoutineError};
use shuffle_worker::lab::Judge;

use super::presets::{Preset, poker_room, seven_riffles};
use crate::settings::{USUAL_CARDS, USUAL_SEED};

/// One of the two routines that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    A,
    B,
}

pub const BOTH: [Slot; 2] = [Slot::A, Slot::B];
pub const SLOTS: Choices<Slot> = Choices(&[(Slot::A, "A", "Routine A"), (Slot::B, "B", "Routine B")]);

/// A routine need not suit the deck: both are kept, and [`State::experiment`] says whether they fit.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub cards: u32,
    pub seed: u32,
    /// The parts that each get a move that is added. One is the whole deck.
    pub parts: u32,
    pub editing: Slot,
    /// One, or two that are compared.
    routines: Vec<Routine>,
    /// The routines before each edit, the latest last, with the deck if the edit changed that too.
    earlier: Vec<(Vec<Routine>, Slot, Option<u32>)>,
}

impl Default for State {
    fn default() -> Self {
        let routines = vec![poker_room()];
        Self { cards: USUAL_CARDS, seed: USUAL_SEED, parts: 1, editing: Slot::A, routines, earlier: Vec::new() }
    }
}

impl State {
    /// Replaces the routine that is being edited.
    pub fn replace(&mut self, routine: Routine) {
        self.edit(|state| state.routines[state.editing as usize] = routine);
    }

    pub fn add(&mut self, next: Move, times: u32) {
        self.edit(|state| state.routines[state.editing as usize].push_in_parts(state.parts, next, times));
    }

    pub fn start_from(&mut self, Preset { routine, cards, .. }: Preset) {
        self.edit(|state| {
            state.routines[state.editing as usize] = routine;
            state.cards = cards.unwrap_or(state.cards);
        });
    }

    pub fn compare(&mut self, on: bool) {
        let first = self.routines[0].clone();
        let rival = if first == seven_riffles() { poker_room() } else { seven_riffles() };
        self.set_routines(first, on.then_some(rival));
        self.editing = if on { Slot::B } else { Slot::A };
    }

    pub fn set_routines(&mut self, first: Routine, second: Option<Routine>) {
        self.edit(|state| state.routines = [first].into_iter().chain(second).collect());
        self.editing = Slot::A;
    }

    /// Makes a change that can be undone.
    fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        let (routines, cards) = (self.routines.clone(), self.cards);
        change(self);
        if self.routines != routines || self.cards != cards {
            self.earlier.push((routines, self.editing, (self.cards != cards).then_some(cards)));
        }
    }

    pub fn undo(&mut self) {
        if let Some((routines, editing, cards)) = self.earlier.pop() {
            (self.routines, self.editing, self.cards) = (routines, editing, cards.unwrap_or(self.cards));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether the routine is made in parts, or is about to be. Its rounds are then counted.
    pub fn is_in_parts(&self) -> bool {
        !self.is_comparing() && (self.parts > 1 || self.edited().has_parts())
    }

    pub fn is_comparing(&self) -> bool {
        self.routines.len() > 1
    }

    pub fn routine(&self, slot: Slot) -> Option<&Routine> {
        self.routines.get(slot as usize)
    }

    pub fn edited(&self) -> &Routine {
        &self.routines[self.editing as usize]
    }

    /// There is none while the slot has no moves.
    pub fn experiment(&self, slot: Slot) -> Option<Result<Experiment, RoutineError>> {
        let routine = self.routine(slot).filter(|routine| routine.moves() > 0)?;
        Some(Experiment::new(self.cards, routine.clone()))
    }

    pub fn job(&self, slot: Slot) -> Option<Judge> {
        Some(Judge { experiment: self.experiment(slot)?.ok()?, seed: self.seed })
    }
}

#[cfg(test)]
mod tests {
    use super::{super::presets, *};

    fn after(edits: &[fn(&mut State)]) -> State {
        let mut state = State::default();
        edits.iter().for_each(|edit| edit(&mut state));
        state
    }

    #[test]
    fn taking_out_a_move_joins_its_neighbours() {
        assert_eq!(poker_room().without_one(1).to_string(), "riffle*3,cut-middle");
        assert_eq!(poker_room().without_one(0).to_string(), "riffle,box4,riffle,cut-middle");
    }

    #[test]
    fn moves_go_to_the_routine_being_edited() {
        let mut state = after(&[|state| state.compare(true), |state| state.add(Move::RIFFLE, 2)]);
        assert_eq!(state.routines, [poker_room(), Routine::of(Move::RIFFLE, 9)]);
        state.compare(false);
        assert_eq!(*state.edited(), poker_room());
    }

    #[test]
    fn every_edit_can_be_undone() {
        let edits: [fn(&mut State); 7] = [
            |state| state.add(Move::MASH, 1),
            |state| state.compare(true),
            |state| state.replace(state.edited().without_one(0)),
            |state| state.compare(false),
            |state| state.start_from(presets()[6].clone()),
            |state| state.replace(Routine::default()),
            |state| state.set_routines(seven_riffles(), None),
        ];
        let mut state = after(&edits);
        for made in (0..edits.len()).rev() {
            state.undo();
            assert_eq!(state, after(&edits[..made]));
        }
        assert!(!state.can_undo());
    }

    #[test]
    fn a_smaller_deck_keeps_a_routine_that_does_not_fit_it() {
        let mut state = after(&[|state| state.replace("cut9".parse().unwrap())]);
        state.cards = 6;
        assert!(matches!(state.experiment(Slot::A), Some(Err(RoutineError::Misfit(_)))));
        state.cards = 60;
        assert!(matches!(state.experiment(Slot::A), Some(Ok(_))));
    }
}
