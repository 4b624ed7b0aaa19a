//! Saved routines: a name, a starting order, steps, marked cards and notes.

use platform::words::{counted, grouped, listed, quoted};
use serde::{Deserialize, Serialize};
use shuffle_core::{Deck, table::Step};

use super::{
    format::{Key, Saved},
    stacks::{MAX_NAME, numbered_names},
};

const MAX_ROUTINES: usize = 200;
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

/// No two have the same name, in either letter case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Routines(Vec<Routine>);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RoutineError {
    #[error("Give the routine a name first.")]
    Unnamed,
    #[error("A name has at most {MAX_NAME} characters.")]
    LongName,
    #[error("A note has at most {MAX_NOTE} characters, and this one has {}.", grouped(*.0))]
    LongNote(usize),
    #[error("You already have a routine called {}. Choose another name.", quoted(.0))]
    Taken(String),
    #[error("You can keep {MAX_ROUTINES} routines. Delete one first.")]
    Full,
    #[error("That routine has been renamed or deleted, in another tab.")]
    Gone,
}

/// The name without the spaces round it.
pub fn check_name(name: &str) -> Result<&str, RoutineError> {
    match name.trim().chars().count() {
        0 => Err(RoutineError::Unnamed),
        1..=MAX_NAME => Ok(name.trim()),
        _ => Err(RoutineError::LongName),
    }
}

pub fn check_note(note: &str) -> Result<(), RoutineError> {
    match note.chars().count() {
        0..=MAX_NOTE => Ok(()),
        length => Err(RoutineError::LongNote(length)),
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

impl Routines {
    pub fn list(&self) -> &[Routine] {
        &self.0
    }

    pub fn named(&self, name: &str) -> Option<&Routine> {
        self.place_of(name).ok().map(|at| &self.0[at])
    }

    /// Adds a routine, unless it is here already. It never replaces one.
    pub fn add(&mut self, routine: Routine) -> Result<(), RoutineError> {
        match self.named(check_name(&routine.name)?) {
            Some(here) if *here == routine => Ok(()),
            Some(here) => Err(RoutineError::Taken(here.name.clone())),
            None => self.add_numbered(&routine).map(drop),
        }
    }

    /// Adds a routine, unless it is here already, with a number if its name is taken. Gives the name that it has.
    pub fn add_numbered(&mut self, routine: &Routine) -> Result<String, RoutineError> {
        let before = self.0.len();
        let name = self.take_in(before, routine);
        if self.0.len() > before.max(MAX_ROUTINES) {
            self.0.pop();
            return Err(RoutineError::Full);
        }
        Ok(name)
    }

    /// Adds a copy under the first free name, which it gives.
    pub fn copy(&mut self, routine: &Routine) -> Result<String, RoutineError> {
        let name = numbered_names(&routine.name).find(|name| self.named(name).is_none()).unwrap_or_default();
        self.add_numbered(&Routine { name, ..routine.clone() })
    }

    /// Puts it in the place of the routine that has its name.
    pub fn replace(&mut self, routine: Routine) -> Result<(), RoutineError> {
        let at = self.place_of(&routine.name)?;
        self.0[at] = routine;
        Ok(())
    }

    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), RoutineError> {
        let (at, new) = (self.place_of(old)?, check_name(new)?);
        if self.place_of(new).is_ok_and(|other| other != at) {
            return Err(RoutineError::Taken(new.into()));
        }
        self.0[at].name = new.into();
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Result<(), RoutineError> {
        self.0.remove(self.place_of(name)?);
        Ok(())
    }

    fn place_of(&self, name: &str) -> Result<usize, RoutineError> {
        let name = name.trim().to_lowercase();
        self.0.iter().position(|routine| routine.name.to_lowercase() == name).ok_or(RoutineError::Gone)
    }

    fn take_in(&mut self, at: usize, routine: &Routine) -> String {
        let mut candidates = numbered_names(&routine.name).map(|name| Routine { name, ..routine.clone() });
        let kept = candidates.find(|candidate| self.named(&candidate.name).is_none_or(|here| here == candidate));
        let kept = kept.expect("the numbers never run out");
        if self.named(&kept.name).is_none() {
            self.0.insert(at.min(self.0.len()), kept.clone());
        }
        kept.name
    }
}

impl Saved for Routines {
    const KEY: Key = Key::Routines;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|routine| check_name(&routine.name).is_ok() && routine.read().is_some())
    }

    fn holds(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| counted(self.0.len(), "routine"))
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let mut renamed = Vec::new();
        for routine in &backup.0 {
            let before = self.0.len();
            let name = self.add_numbered(routine).map_err(|_| {
                format!("With the backup’s routines you would have more than {MAX_ROUTINES}. Delete some first.")
            })?;
            if self.0.len() > before && name != routine.name {
                renamed.push(format!("{} becomes {}", quoted(&routine.name), quoted(&name)));
            }
        }
        Ok((!renamed.is_empty())
            .then(|| format!("Your routines keep their names, so the backup’s {}.", listed(renamed))))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        self.0.retain(|routine| before.0.contains(routine) || !after.0.contains(routine));
        for (at, routine) in before.0.iter().enumerate().filter(|(_, routine)| !after.0.contains(routine)) {
            self.take_in(at, routine);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn routine(name: &str, steps: &str) -> Routine {
        Routine { name: name.into(), deck: "8".into(), steps: steps.into(), marks: vec![2], notes: Vec::new() }
    }

    fn routines(list: &[(&str, &str)]) -> Routines {
        Routines(list.iter().map(|(name, steps)| routine(name, steps)).collect())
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
        assert_eq!(own.add(routine("éclair", "in")), Err(RoutineError::Taken("Éclair".into())));
        assert_eq!(own.rename("B", " ÉCLAIR "), Err(RoutineError::Taken("ÉCLAIR".into())));
        assert_eq!((own.add(routine("B", "in")), own.rename("B", " b ")), (Ok(()), Ok(())));
        assert_eq!([(); 2].map(|()| own.copy(&routine("b", "in")).unwrap()), ["b (2)", "b (3)"]);
        own.replace(routine("b", "milk")).and(own.remove("b (2)")).unwrap();
        assert_eq!(own.remove("b (2)"), Err(RoutineError::Gone));
        assert_eq!(own, routines(&[("Éclair", "out"), ("b", "milk"), ("b (3)", "in")]));
    }

    #[test]
    fn past_a_limit_nothing_changes() {
        let full = Routines((0..200).map(|number| routine(&number.to_string(), "out")).collect());
        let mut own = full.clone();
        assert_eq!(own.add(routine("One more", "in")), Err(RoutineError::Full));
        assert_eq!(own.copy(&routine("7", "out")), Err(RoutineError::Full));
        assert_eq!(own.rename("7", &"é".repeat(61)), Err(RoutineError::LongName));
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
            assert!(!Routines(vec![sound.clone(), unsound]).is_sound());
        }
    }
}
