//! The trainer's saved progress.

use platform::words::{counted, listed};
use serde::{Deserialize, Serialize};
use shuffle_core::{Deck, Stack, table::trainer::Progress};

use super::{
    format::{Key, Saved, content},
    stacks::OwnStacks,
};

/// A stack as links write it, its name for the front page, and the progress with it.
type Record = (String, String, Progress);

/// Progress with each stack that has been practised. `assets/front/saved.js` reads this form too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(Vec<Record>);

impl Records {
    pub fn of(&self, stack: &Deck) -> Progress {
        self.named(&stack.to_string())
    }

    pub fn change<R>(&mut self, stack: &Deck, change: impl FnOnce(&mut Progress) -> R) -> R {
        let mut progress = self.of(stack);
        let result = change(&mut progress);
        self.set(&stack.to_string(), progress, &[]);
        result
    }

    /// Gives the user's own stacks the names that they now have.
    pub fn take_names(&mut self, own: &OwnStacks) {
        for (deck, name, _) in self.0.iter_mut().filter(|(deck, ..)| Stack::find(deck).is_none()) {
            if let Some((own_name, _)) = own.list().iter().find(|(_, other)| other == deck) {
                name.clone_from(own_name);
            }
        }
    }

    fn named(&self, deck: &str) -> Progress {
        self.0.iter().find(|record| record.0 == deck).map(|record| record.2.clone()).unwrap_or_default()
    }

    /// A stack that is new here takes its name from `others`, if they have it.
    fn set(&mut self, deck: &str, progress: Progress, others: &[Record]) {
        match self.0.iter_mut().find(|record| record.0 == deck) {
            Some(record) => record.2 = progress,
            None => {
                let name = others.iter().find(|record| record.0 == deck).map(|record| record.1.as_str());
                let name = name.or(Stack::find(deck).map(Stack::name)).unwrap_or("Your own stack");
                self.0.push((deck.into(), name.into(), progress));
            }
        }
        self.0.retain(|record| !record.2.is_empty());
    }
}

impl Saved for Records {
    const KEY: Key = Key::Trainer;
    const VERSION: u32 = 2;

    /// Version 1 had no names, and counted no days.
    fn migrate(_: u32, text: &str) -> Option<Self> {
        let mut records = Self::default();
        for (deck, (answers, marks)) in content::<Vec<(String, _)>>(text)? {
            records.set(&deck, Progress::undated(answers, marks), &[]);
        }
        Some(records)
    }

    fn holds(&self) -> Option<String> {
        let stacks = self.0.iter().filter(|record| !record.2.is_empty()).count();
        (stacks > 0).then(|| format!("your trainer progress with {}", counted(stacks, "stack")))
    }

    /// Where both have been asked a question, the one with more practice of that stack says how it stands.
    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let mut overtaken = Vec::new();
        for (name, _, theirs) in &backup.0 {
            let (ours, theirs) = (self.named(name), theirs.clone());
            if (1..theirs.answers()).contains(&ours.answers()) {
                overtaken.push(Stack::find(name).map_or("a stack of your own", Stack::name));
            }
            let (mut leading, other) = if theirs.answers() > ours.answers() { (theirs, ours) } else { (ours, theirs) };
            leading.fill_from(&other);
            self.set(name, leading, &backup.0);
        }
        overtaken.dedup();
        let warning = || {
            format!("The backup has more practice of {}, so its marks count where both have one.", listed(&overtaken))
        };
        Ok((!overtaken.is_empty()).then(warning))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        let cleared = before.0.iter().filter(|(name, ..)| self.0.iter().all(|(kept, ..)| kept != name));
        let names: Vec<String> = self.0.iter().chain(cleared).map(|(name, ..)| name.clone()).collect();
        for name in names {
            let (progress, merged) = (self.named(&name), after.named(&name));
            // With fewer answers than the merge left, the stack has been started afresh since.
            if progress.answers() >= merged.answers() {
                self.set(&name, progress.rebased(&merged, &before.named(&name)), &before.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use shuffle_core::{
        Position,
        table::trainer::{
            Ask, Day, Question,
            Standing::{self, Known, Missed, New},
        },
    };

    use super::*;
    use crate::{decode, encode};

    fn question(at: usize) -> Question {
        Question { ask: Ask::Position, about: Position::from_index(at) }
    }

    fn answer(records: &mut Records, stack: &str, answers: &[(usize, bool)]) {
        for &(at, right) in answers {
            records.change(&stack.parse().unwrap(), |progress| {
                progress.record(question(at), right, Duration::ZERO, Day(9))
            });
        }
    }

    fn standings(records: &Records, stack: &str) -> [Standing; 4] {
        [0, 1, 2, 3].map(|at| records.named(stack).standing(question(at)))
    }

    #[test]
    fn the_released_form_opens_with_each_question_as_it_stood() {
        let text = r#"{"version":1,"data":[["mnemonica",[3,[[204,0,3],[0,0,4],[8,2,35]]]],["aronson",[0,[]]]]}"#;
        let records: Records = decode(text).unwrap();
        assert_eq!(standings(&records, "mnemonica"), [Missed, New, Known, New]);
        assert_eq!(decode(&encode(&records)).as_ref(), Ok(&records));
        assert_eq!(records.holds().unwrap(), "your trainer progress with 1 stack");
        assert_eq!(decode::<Records>(r#"{"version":1,"data":[["aronson",[0,[]]]]}"#).unwrap().holds(), None);
    }

    #[test]
    fn the_form_that_the_front_page_reads_is_kept() {
        let text = include_str!("../../../tests/fixtures/saved/trainer-v2.json").trim();
        let records: Records = decode(text).unwrap();
        assert_eq!(
            (encode(&records).as_str(), records.named("mnemonica").due_day(Position::TOP)),
            (text, Some(Day(20_000)))
        );
    }

    #[test]
    fn a_stack_keeps_its_own_name_through_a_backup() {
        let (mut backup, mut own, mut records) = (Records::default(), OwnStacks::default(), Records::default());
        own.add(("Aces".into(), "ASAH".into())).unwrap();
        for stack in ["ASAH", "aronson", "4"] {
            answer(&mut backup, stack, &[(0, true)]);
        }
        backup.take_names(&own);
        records.merge(backup).unwrap();
        assert!(records.0.iter().map(|record| &record.1).eq(["Aces", "Aronson", "Your own stack"]));
    }

    #[test]
    fn cleared_progress_comes_back_whichever_stack_was_practised_since() {
        let (mut before, after) = (Records::default(), Records::default());
        answer(&mut before, "aronson", &[(0, false), (1, true)]);
        for (stack, third) in [("aronson", Known), ("stebbins", New)] {
            let mut records = after.clone();
            answer(&mut records, stack, &[(2, true)]);
            records.unmerge(&before, &after);
            assert_eq!(standings(&records, "aronson"), [Missed, Known, third, New]);
            assert_eq!(standings(&records, stack)[2], Known);
        }
    }

    #[test]
    fn a_merge_keeps_every_question_and_can_be_taken_back_after_more_practice() {
        let (mut records, mut backup) = (Records::default(), Records::default());
        answer(&mut records, "aronson", &[(0, false), (1, false)]);
        answer(&mut backup, "aronson", &[(1, false), (1, true), (2, true)]);
        answer(&mut backup, "stebbins", &[(0, true)]);
        let before = records.clone();
        assert!(records.merge(backup.clone()).unwrap().unwrap().contains("Aronson"));
        assert_eq!(standings(&records, "aronson"), [Missed, Known, Known, New]);

        let after = records.clone();
        assert_eq!((records.merge(backup), &records), (Ok(None), &after));
        answer(&mut records, "aronson", &[(3, true)]);
        records.unmerge(&before, &after);
        assert_eq!(standings(&records, "aronson"), [Missed, Missed, New, Known]);
        assert_eq!((records.0.len(), records.named("aronson").answers()), (1, 3));
    }
}
