//! The part of the table that a link holds and Undo restores.

use shuffle_core::{
    Deck, Position,
    table::{Replay, Step, StepError, start_for},
};
use store::routines::{Note, Routine};

use crate::{questions::Questions, ready};

/// A card is known by its position at the start, so that equal faces stay apart.
pub type CardId = Position;

pub const MAX_STEPS: usize = 10_000;

pub fn misfit(why: StepError) -> String {
    format!("The step {why}.")
}

/// Every step fits the deck, and every card and position is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub start: Deck,
    pub steps: Vec<Step>,
    /// How many of the steps have been made. The rest were undone, or are about to be played.
    pub done: usize,
    pub marks: Vec<CardId>,
    /// Whether Reset draws a new riffle.
    pub riffled: bool,
    /// The order after all the steps, if the start was worked out from it. A change to the list drops it.
    pub ending: Option<Deck>,
    pub questions: Questions,
    /// The routine's name, or nothing.
    pub name: String,
    /// In the order of their steps. None is empty.
    pub notes: Vec<Note>,
}

impl Setup {
    pub fn of(start: Deck) -> Self {
        let questions = Questions::new(&start);
        let (steps, marks, name, notes) = Default::default();
        Self { start, steps, done: 0, marks, riffled: false, ending: None, questions, name, notes }
    }

    /// The routine with all its steps made, if it is sound.
    pub fn of_routine(routine: &Routine) -> Option<Self> {
        let (start, steps) = routine.read()?;
        let marks = routine.marks.iter().filter_map(|&mark| CardId::from_number(mark)).collect();
        let mut setup = Self { done: steps.len(), steps, marks, name: routine.name.clone(), ..Self::of(start) };
        routine.notes.iter().for_each(|(number, note)| setup.set_note(*number, note.clone()));
        Some(setup)
    }

    /// The whole list as a routine, however many of its steps are made.
    pub fn to_routine(&self, name: &str) -> Routine {
        Routine {
            name: name.trim().into(),
            deck: self.start.to_string(),
            steps: Step::write_list(&self.steps),
            marks: self.marks.iter().map(|mark| mark.number()).collect(),
            notes: self.notes.clone(),
        }
    }

    /// New deck order after one riffle.
    pub fn riffled_once(riffle: Step) -> Self {
        Self { steps: vec![riffle], done: 1, riffled: true, ..Self::default() }
    }

    /// The start that `steps`, none of which is made yet, turn into `ending`.
    pub fn ending_in(ending: Deck, steps: Vec<Step>) -> Result<Self, StepError> {
        let start = start_for(&ending, &steps)?;
        Ok(Self { steps, ending: Some(ending), ..Self::of(start) })
    }

    /// The same cards, marks and questions, with another list of steps. Notes stay as far as the lists agree.
    pub fn with_steps(&self, steps: Vec<Step>, done: usize) -> Self {
        let (start, marks, questions) = (self.start.clone(), self.marks.clone(), self.questions.clone());
        let ending = self.ending.clone().filter(|_| steps == self.steps);
        let shared = self.steps.iter().zip(&steps).take_while(|(old, new)| old == new).count();
        let notes = self.notes.iter().filter(|(number, _)| *number <= shared).cloned().collect();
        Self { start, steps, done, marks, riffled: self.riffled, ending, questions, name: self.name.clone(), notes }
    }

    /// The note of the step with this number, or of the whole for 0.
    pub fn note(&self, number: usize) -> &str {
        self.notes.iter().find(|note| note.0 == number).map_or("", |note| &note.1)
    }

    pub fn set_note(&mut self, number: usize, note: String) {
        self.notes.retain(|note| note.0 != number);
        if !note.is_empty() {
            self.notes.insert(self.notes.partition_point(|note| note.0 < number), (number, note));
        }
    }

    pub fn mark(&mut self, cards: &[CardId]) {
        for card in cards {
            if !self.marks.contains(card) {
                self.marks.push(*card);
            }
        }
    }

    pub fn all_made(self) -> Self {
        Self { done: self.steps.len(), ..self }
    }

    pub fn to_come(&self) -> &[Step] {
        &self.steps[self.done..]
    }

    pub fn made(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// The steps that a real deck is taken to have had: those that are made, or the whole list if none is yet.
    pub fn meant(&self) -> &[Step] {
        if self.done == 0 { &self.steps } else { self.made() }
    }

    /// The order that those steps should leave.
    pub fn meant_order(&self) -> Deck {
        self.start.rearranged(Replay::new(self.cards(), self.meant()).expect("the steps fit the deck").order())
    }

    /// The result of the steps that are done.
    pub fn replay(&self) -> Replay {
        Replay::new(self.cards(), self.made()).expect("the steps fit the deck")
    }

    pub fn cards(&self) -> usize {
        self.start.cards().len()
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::of(ready::new_deck())
    }
}
