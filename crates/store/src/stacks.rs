//! The stacks to choose from: the published ones, and the user's own.

use std::sync::LazyLock;

use platform::words::{counted, listed, quoted};
use serde::{Deserialize, Serialize};
use shuffle_core::{Deck, Stack};

use super::format::{Key, Saved};

const MAX_STACKS: usize = 200;
pub(crate) const MAX_NAME: usize = 60;
/// The menu's name for new deck order after a riffle, which no stack may take.
pub const RIFFLED: &str = "Riffled once";

/// A stack's name, and its deck as links write it.
pub type OwnStack = (String, String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnStacks(Vec<OwnStack>);

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    pub credit: &'static str,
    pub deck: Deck,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum StackError {
    #[error("Give the stack a name first.")]
    Unnamed,
    #[error("A name has at most {MAX_NAME} characters.")]
    LongName,
    #[error("The menu already has a stack called {}. Choose another name.", quoted(.0))]
    Taken(String),
    #[error("You can keep {MAX_STACKS} stacks. Delete one first.")]
    Full,
    #[error("That stack has been deleted already, in another tab.")]
    Gone,
}

static PUBLISHED: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    Stack::all().iter().map(|it| Entry { name: it.name().into(), credit: it.credit(), deck: it.deck() }).collect()
});

impl OwnStacks {
    pub fn list(&self) -> &[OwnStack] {
        &self.0
    }

    /// The published stacks, and then the user's.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |(name, deck): &OwnStack| {
            Some(Entry { name: name.clone(), credit: "Your own stack", deck: deck.parse().ok()? })
        };
        PUBLISHED.iter().cloned().chain(self.0.iter().filter_map(entry)).collect()
    }

    pub fn name_of(&self, deck: &Deck) -> Option<String> {
        self.entries().into_iter().find(|entry| entry.deck == *deck).map(|entry| entry.name)
    }

    /// Adds a stack. It never replaces one.
    pub fn add(&mut self, name: &str, deck: &Deck) -> Result<(), StackError> {
        let name = name.trim();
        match name.chars().count() {
            0 => Err(StackError::Unnamed),
            length if length > MAX_NAME => Err(StackError::LongName),
            _ if self.is_taken(name) => Err(StackError::Taken(name.into())),
            _ if self.0.len() >= MAX_STACKS => Err(StackError::Full),
            _ => {
                self.0.push((name.into(), deck.to_string()));
                Ok(())
            }
        }
    }

    pub fn remove(&mut self, stack: &OwnStack) -> Result<(), StackError> {
        let at = self.0.iter().position(|other| other == stack).ok_or(StackError::Gone)?;
        self.0.remove(at);
        Ok(())
    }

    /// Takes in a stack that was deleted or is from a backup, unless it is here. If another stack has its name it
    /// gets a number, as in “Aces (2)”. Gives the name that it is kept under.
    fn take_in(&mut self, at: usize, (name, deck): &OwnStack) -> String {
        let is_here = |name: &str| self.0.iter().any(|stack| stack.0 == name && stack.1 == *deck);
        let name =
            numbered_names(name).find(|name| is_here(name) || !self.is_taken(name)).expect("the numbers never run out");
        if !is_here(&name) {
            self.0.insert(at.min(self.0.len()), (name.clone(), deck.clone()));
        }
        name
    }

    fn is_taken(&self, name: &str) -> bool {
        let names = PUBLISHED.iter().map(|entry| &entry.name).chain(self.0.iter().map(|(name, _)| name));
        names.map(String::as_str).chain([RIFFLED]).any(|other| other.eq_ignore_ascii_case(name))
    }
}

/// The name, and then “Aces (2)”, “Aces (3)” and so on without end, each cut to the limit.
pub(crate) fn numbered_names(name: &str) -> impl Iterator<Item = String> {
    (1..).map(|number| {
        let suffix = if number == 1 { String::new() } else { format!(" ({number})") };
        name.chars().take(MAX_NAME - suffix.len()).chain(suffix.chars()).collect()
    })
}

impl Saved for OwnStacks {
    const KEY: Key = Key::Stacks;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|(_, deck)| deck.parse::<Deck>().is_ok())
    }

    fn holds(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("{} of your own", counted(self.0.len(), "stack")))
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let mut renamed = Vec::new();
        for stack in &backup.0 {
            let before = self.0.len();
            let name = self.take_in(before, stack);
            if self.0.len() > before.max(MAX_STACKS) {
                return Err(format!(
                    "With the backup’s stacks you would have more than {MAX_STACKS}. Delete some first."
                ));
            }
            if self.0.len() > before && name != stack.0 {
                renamed.push(format!("{} becomes {}", quoted(&stack.0), quoted(&name)));
            }
        }
        Ok((!renamed.is_empty()).then(|| format!("Your stacks keep their names, so the backup’s {}.", listed(renamed))))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        self.0.retain(|stack| before.0.contains(stack) || !after.0.contains(stack));
        for (at, stack) in before.0.iter().enumerate().filter(|(_, stack)| !after.0.contains(stack)) {
            self.take_in(at, stack);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stacks(list: &[(&str, &str)]) -> OwnStacks {
        OwnStacks(list.iter().map(|&(name, deck)| (name.into(), deck.into())).collect())
    }

    #[test]
    fn a_merge_keeps_both_sides_and_can_be_repeated_and_taken_back() {
        let (before, backup) = (stacks(&[("A", "4"), ("B", "5")]), stacks(&[("a", "6"), ("B", "5"), ("C", "4")]));
        let mut own = before.clone();
        assert!(own.merge(backup.clone()).unwrap().unwrap().contains("“a” becomes “a (2)”"));
        let after = stacks(&[("A", "4"), ("B", "5"), ("a (2)", "6"), ("C", "4")]);
        assert_eq!((own.merge(backup), &own), (Ok(None), &after));
        own.add("Later", &"7".parse().unwrap()).unwrap();
        own.unmerge(&before, &after);
        assert_eq!(own, stacks(&[("A", "4"), ("B", "5"), ("Later", "7")]));
    }

    #[test]
    fn a_merge_past_the_limit_is_refused() {
        let mut own = OwnStacks((0..MAX_STACKS).map(|number| (number.to_string(), "4".into())).collect());
        assert!(own.merge(stacks(&[("One more", "5")])).unwrap_err().contains("200"));
    }

    #[test]
    fn a_deleted_stack_comes_back_to_its_place_even_if_its_name_was_taken() {
        let before = stacks(&[("A", "4"), ("B", "5")]);
        let mut own = before.clone();
        own.remove(&before.list()[0]).unwrap();
        let after = own.clone();
        own.add("A", &"6".parse().unwrap()).unwrap();
        own.unmerge(&before, &after);
        assert_eq!(own, stacks(&[("A (2)", "4"), ("B", "5"), ("A", "6")]));
    }

    #[test]
    fn an_empty_list_holds_nothing() {
        assert_eq!(stacks(&[]).holds(), None);
        assert_eq!(stacks(&[("A", "4")]).holds().as_deref(), Some("1 stack of your own"));
    }
}
