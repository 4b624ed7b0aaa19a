//! Saved routines: a name, a starting order, steps, marked cards and notes.

use platform::words::grouped;
use serde::{Deserialize, Serialize};
use shuffle_core::{Deck, table::Step};

use crate::{Key, List, ListError, Named};

const MAX_NOTE: usize = 500;

/// The number of a step, or 0 for the whole routine, and what is noted of it.
pub type Note = (usize, String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Routine {
    pub name: String,
    /// The starting order and the steps, as links write them.
    pub deck: String,
    pub steps: String,
    /// The marked cards' starting positions, from 1.
    pub marks: Vec<usize>,
    pub notes: Vec<Note>,
}

pub type Routines = List<Routine>;

pub fn check_note(note: &str) -> Result<(), String> {
    match note.chars().count() {
        0..=MAX_NOTE => Ok(()),
        length => Err(format!("A note has at most {MAX_NOTE} characters, and this one has {}.", grouped(length))),
    }
}

impl Routine {
    /// Its starting order and its steps, if every step, mark and note fits them.
    pub fn read(&self) -> Option<(Deck, Vec<Step>)> {
        let deck: Deck = self.deck.parse().ok()?;
        let cards = deck.cards().len();
        let step = |code: &str| code.parse().ok().filter(|step: &Step| step.permutation(cards).is_ok());
        let steps: Vec<Step> = self.steps.split_terminator(',').map(step).collect::<Option<_>>()?;
        let fits = self.marks.iter().all(|mark| (1..=cards).contains(mark))
            && self.notes.iter().all(|(number, note)| *number <= steps.len() && check_note(note).is_ok());
        fits.then_some((deck, steps))
    }
}

impl Named for Routine {
    const KEY: Key = Key::Routines;
    const NOUN: &str = "routine";
    const MOST: usize = 200;

    fn name(&self) -> &str {
        &self.name
    }

    fn renamed(&self, name: String) -> Self {
        Self { name, ..self.clone() }
    }

    fn is_sound(&self) -> bool {
        Self::check_name(&self.name).is_ok() && self.read().is_some()
    }
}

impl Routines {
    /// Adds a copy under the first free name, which it gives.
    pub fn copy(&mut self, routine: &Routine) -> Result<String, ListError> {
        self.add_numbered(&routine.renamed(Self::numbered(&routine.name, &|name| !self.is_taken(name))))
    }

    /// Puts it in the place of the routine that has its name.
    pub fn replace(&mut self, routine: Routine) -> Result<(), ListError> {
        let at = self.place_of(&routine.name)?;
        self.0[at] = routine;
        Ok(())
    }

    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), ListError> {
        let (at, new) = (self.place_of(old)?, Routine::check_name(new)?);
        if self.place_of(new).is_ok_and(|other| other != at) {
            return Err(ListError::Taken(Routine::NOUN, new.into()));
        }
        self.0[at].name = new.into();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Saved;

    fn routine(name: &str, steps: &str) -> Routine {
        Routine { name: name.into(), deck: "8".into(), steps: steps.into(), marks: vec![2], notes: Vec::new() }
    }

    fn routines(list: &[(&str, &str)]) -> Routines {
        List(list.iter().map(|(name, steps)| routine(name, steps)).collect())
    }

    #[test]
    fn the_first_version_opens_whole() {
        let saved: Routines = crate::decode(include_str!("../../../tests/fixtures/saved/routines-v1.json")).unwrap();
        let opener = saved.named("my OPENER").unwrap();
        assert_eq!((opener.read().unwrap().1.len(), &opener.marks, opener.notes[1].1.as_str()), (2, &vec![1], "切る"));
    }

    #[test]
    fn a_name_is_taken_in_any_letter_case_and_only_replace_replaces() {
        let mut own = routines(&[("Éclair", "out"), ("B", "in")]);
        assert_eq!(own.add(routine("éclair", "in")), Err(ListError::Taken("routine", "Éclair".into())));
        assert_eq!(own.rename("B", " ÉCLAIR "), Err(ListError::Taken("routine", "ÉCLAIR".into())));
        assert_eq!((own.add(routine("B", "in")), own.rename("B", " b ")), (Ok(()), Ok(())));
        assert_eq!([(); 2].map(|()| own.copy(&routine("b", "in")).unwrap()), ["b (2)", "b (3)"]);
        own.replace(routine("b", "milk")).and(own.remove("b (2)")).unwrap();
        assert_eq!(own.remove("b (2)"), Err(ListError::Gone("routine")));
        assert_eq!(own, routines(&[("Éclair", "out"), ("b", "milk"), ("b (3)", "in")]));
    }

    #[test]
    fn past_a_limit_nothing_changes() {
        let full = List((0..200).map(|number| routine(&number.to_string(), "out")).collect());
        let mut own = full.clone();
        assert_eq!(own.add(routine("One more", "in")), Err(ListError::Full("routine", 200)));
        assert_eq!(own.copy(&routine("7", "out")), Err(ListError::Full("routine", 200)));
        assert_eq!(own.rename("7", &"é".repeat(61)), Err(ListError::LongName(60)));
        assert!(own.merge(routines(&[("One more", "in")])).unwrap_err().contains("200"));
        assert_eq!((own.merge(full.clone()), &own), (Ok(None), &full));
        assert_eq!([500, 501].map(|length| check_note(&"🂡".repeat(length)).is_ok()), [true, false]);
    }

    #[test]
    fn a_merge_keeps_both_sides_and_can_be_repeated_and_taken_back() {
        let (before, backup) = (routines(&[("A", "out")]), routines(&[("A", "in"), ("B", "in")]));
        let mut own = before.clone();
        assert!(own.merge(backup.clone()).unwrap().unwrap().contains("“A” becomes “A (2)”"));
        let after = routines(&[("A", "out"), ("A (2)", "in"), ("B", "in")]);
        assert_eq!((own.merge(backup), &own), (Ok(None), &after));
        own.replace(routine("B", "milk")).unwrap();
        own.unmerge(&before, &after);
        assert_eq!(own, routines(&[("A", "out"), ("B", "milk")]));
    }

    #[test]
    fn a_routine_whose_parts_do_not_fit_is_unsound() {
        let sound = routine("A", "out");
        for unsound in [
            routine("A", "cut8"),
            routine(" ", "out"),
            Routine { marks: vec![9], ..sound.clone() },
            Routine { notes: vec![(2, "x".into())], ..sound.clone() },
        ] {
            assert!(!List(vec![sound.clone(), unsound]).is_sound());
        }
    }
}
