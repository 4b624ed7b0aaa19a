//! The tested decks and the entry of the next, as they are kept between visits.

mod tested;

use std::cmp::Ordering;

use platform::words::{counted, listed};
use serde::{Deserialize, Serialize};
use shuffle_core::{Deck, Stack};
pub use tested::Tested;

use super::{Key, Saved, content};

/// The most decks that are pooled. A restore can leave more, and the latest then count.
pub const MOST_POOLED: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShuffleTests {
    /// The id of the stack that decks start in. Anything else means `own`.
    stack: String,
    /// The user's own starting order, as they wrote it.
    pub own: String,
    /// The shuffled order that is being entered.
    pub draft: String,
    /// The latest is last.
    pub decks: Vec<Tested>,
}

impl Default for ShuffleTests {
    fn default() -> Self {
        Self { stack: Stack::all()[0].id().into(), own: String::new(), draft: String::new(), decks: Vec::new() }
    }
}

impl ShuffleTests {
    /// None stands for the user's own order.
    pub fn stack(&self) -> Option<&'static Stack> {
        Stack::find(&self.stack)
    }

    pub fn choose_stack(&mut self, stack: Option<&Stack>) {
        self.stack = stack.map_or("own", Stack::id).into();
    }

    pub fn pooled(&self) -> &[Tested] {
        &self.decks[self.decks.len().saturating_sub(MOST_POOLED)..]
    }

    /// Corrects the starting order of the latest deck that has these cards, and of those that started as it did.
    /// Decks that were counted from any other order were another experiment, and stay as they are.
    pub fn recount(&mut self, start: &Deck) {
        let Some(wrong) = self.replaced_by(start).cloned() else { return };
        for deck in self.decks.iter_mut().filter(|deck| deck.start() == Some(&wrong)) {
            deck.counted_from(start).into_iter().for_each(|recounted| *deck = recounted);
        }
    }

    /// How many decks [`recount`](Self::recount) would correct.
    pub fn recountable(&self, start: &Deck) -> usize {
        self.replaced_by(start).map_or(0, |wrong| self.decks.iter().filter(|deck| deck.start() == Some(wrong)).count())
    }

    fn replaced_by(&self, start: &Deck) -> Option<&Deck> {
        let latest = self.decks.iter().rfind(|deck| deck.counted_from(start).is_some());
        latest.and_then(Tested::start).filter(|&old| old != start)
    }
}

impl Saved for ShuffleTests {
    const KEY: Key = Key::ShuffleTests;
    const VERSION: u32 = 2;

    /// Version 1 had counts alone, which version 2 writes in the same way.
    fn migrate(_: u32, text: &str) -> Option<Self> {
        content(text)
    }

    fn holds(&self) -> Option<String> {
        let parts = [
            (!self.decks.is_empty()).then(|| counted(self.decks.len(), "tested shuffle")),
            (!self.own.trim().is_empty()).then(|| "a starting order for testing shuffles".into()),
            (!self.draft.trim().is_empty()).then(|| "a shuffled deck that is being entered".into()),
        ];
        Some(listed(parts.into_iter().flatten())).filter(|parts| !parts.is_empty())
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        if self.holds().is_none() {
            *self = backup;
            return Ok(None);
        }
        self.decks.splice(..0, without(backup.decks, &self.decks.clone()));
        let mut kept = Vec::new();
        for (ours, theirs, what) in
            [(&mut self.own, backup.own, "own starting order"), (&mut self.draft, backup.draft, "half-entered deck")]
        {
            if ours.trim().is_empty() {
                *ours = theirs;
            } else if !theirs.trim().is_empty() && *ours != theirs {
                kept.push(what);
            }
        }
        Ok((!kept.is_empty())
            .then(|| format!("The test of a real deck keeps its present {}, not the backup’s.", listed(kept))))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        // A restore only adds decks, a removal only takes some away, and a recount changes them where they lie.
        match after.decks.len().cmp(&before.decks.len()) {
            Ordering::Greater => {
                self.decks = without(std::mem::take(&mut self.decks), &without(after.decks.clone(), &before.decks));
            }
            Ordering::Less => {
                let mut left = after.decks.iter().peekable();
                for (at, removed) in before.decks.iter().enumerate().filter(|(_, deck)| left.next_if_eq(deck).is_none())
                {
                    self.decks.insert(at.min(self.decks.len()), removed.clone());
                }
            }
            Ordering::Equal => {
                for (before, after) in before.decks.iter().zip(&after.decks).filter(|(before, after)| before != after) {
                    self.decks
                        .iter_mut()
                        .filter(|deck| *deck == after)
                        .take(1)
                        .for_each(|deck| deck.clone_from(before));
                }
            }
        }
        for (now, before, after) in [
            (&mut self.stack, &before.stack, &after.stack),
            (&mut self.own, &before.own, &after.own),
            (&mut self.draft, &before.draft, &after.draft),
        ] {
            if now == after {
                now.clone_from(before);
            }
        }
    }
}

/// Takes out one deck for each of `others`. Two shuffles can come out alike, so this is not a difference of sets.
fn without(mut decks: Vec<Tested>, others: &[Tested]) -> Vec<Tested> {
    for other in others {
        if let Some(at) = decks.iter().position(|deck| deck == other) {
            decks.remove(at);
        }
    }
    decks
}

#[cfg(test)]
mod tests;
