//! The trainer's saved progress.

use platform::words::{counted, listed};
use serde::{Deserialize, Serialize};
use shuffle_core::{Deck, Stack, table::Progress};

use super::format::{Key, Saved};

/// Progress with each stack that has been practised. A stack is named as links write it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(Vec<(String, Progress)>);

impl Records {
    pub fn of(&self, stack: &Deck) -> Progress {
        self.named(&stack.to_string())
    }

    pub fn change<R>(&mut self, stack: &Deck, change: impl FnOnce(&mut Progress) -> R) -> R {
        let mut progress = self.of(stack);
        let result = change(&mut progress);
        self.set(&stack.to_string(), progress);
        result
    }

    fn named(&self, name: &str) -> Progress {
        self.0.iter().find(|(known, _)| known == name).map(|(_, progress)| progress.clone()).unwrap_or_default()
    }

    fn set(&mut self, name: &str, progress: Progress) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = progress,
            None => self.0.push((name.into(), progress)),
        }
        self.0.retain(|(_, progress)| progress.answers() > 0);
    }
}

impl Saved for Records {
    const KEY: Key = Key::Trainer;

    fn holds(&self) -> Option<String> {
        let stacks = self.0.iter().filter(|(_, progress)| progress.answers() > 0).count();
        (stacks > 0).then(|| format!("your trainer progress with {}", counted(stacks, "stack")))
    }

    /// Where both have been asked a question, the one with more practice of that stack says how it stands.
    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let mut overtaken = Vec::new();
        for (name, theirs) in backup.0 {
            let ours = self.named(&name);
            if (1..theirs.answers()).contains(&ours.answers()) {
                overtaken.push(Stack::find(&name).map_or("a stack of your own", Stack::name));
            }
            let (mut leading, other) = if theirs.answers() > ours.answers() { (theirs, ours) } else { (ours, theirs) };
            leading.fill_from(&other);
            self.set(&name, leading);
        }
        overtaken.dedup();
        let warning = || {
            format!("The backup has more practice of {}, so its marks count where both have one.", listed(&overtaken))
        };
        Ok((!overtaken.is_empty()).then(warning))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        let cleared = before.0.iter().filter(|(name, _)| self.0.iter().all(|(kept, _)| kept != name));
        let names: Vec<String> = self.0.iter().chain(cleared).map(|(name, _)| name.clone()).collect();
        for name in names {
            let (progress, merged) = (self.named(&name), after.named(&name));
            // With fewer answers than the merge left, the stack has been started afresh since.
            if progress.answers() >= merged.answers() {
                self.set(&name, progress.rebased(&merged, &before.named(&name)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use shuffle_core::{
        Position,
        table::{
            Ask, Question,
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
            records.change(&stack.parse().unwrap(), |progress| progress.record(question(at), right, Duration::ZERO));
        }
    }

    fn standings(records: &Records, stack: &str) -> [Standing; 4] {
        [0, 1, 2, 3].map(|at| records.named(stack).standing(question(at)))
    }

    #[test]
    fn the_released_form_is_kept() {
        let text = r#"{"version":1,"data":[["mnemonica",[3,[[204,0,3],[0,0,4],[16,0,5]]]],["aronson",[0,[]]]]}"#;
        let records: Records = decode(text).unwrap();
        assert_eq!((encode(&records).as_str(), standings(&records, "mnemonica")[0]), (text, Missed));
        assert_eq!(records.holds().unwrap(), "your trainer progress with 1 stack");
        assert_eq!(decode::<Records>(r#"{"version":1,"data":[["aronson",[0,[]]]]}"#).unwrap().holds(), None);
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
