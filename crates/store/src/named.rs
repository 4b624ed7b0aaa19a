//! Lists of saved things that have names: stacks, routines and decks.

use platform::words::{counted, listed, quoted};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Key, Saved};

pub trait Named: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    const KEY: Key;
    const VERSION: u32 = 1;
    /// What the user calls one.
    const NOUN: &str;
    /// The most that are kept. An Undo may pass it.
    const MOST: usize;
    const LONGEST_NAME: usize = 60;

    fn name(&self) -> &str;
    fn renamed(&self, name: String) -> Self;
    fn is_sound(&self) -> bool;

    /// Whether something that comes with the app has this name.
    fn is_reserved(_name: &str) -> bool {
        false
    }

    /// As [`Saved::migrate`].
    fn migrate(_text: &str) -> Option<Vec<Self>> {
        None
    }

    /// The name without the spaces round it.
    fn check_name(name: &str) -> Result<&str, ListError> {
        match name.trim().chars().count() {
            0 => Err(ListError::Unnamed(Self::NOUN)),
            length if length > Self::LONGEST_NAME => Err(ListError::LongName(Self::LONGEST_NAME)),
            _ => Ok(name.trim()),
        }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ListError {
    #[error("Give the {0} a name first.")]
    Unnamed(&'static str),
    #[error("A name has at most {0} characters.")]
    LongName(usize),
    #[error("There is already a {} called {}. Choose another name.", .0, quoted(.1))]
    Taken(&'static str, String),
    #[error("There is room for {1} {0}s. Delete some first.")]
    Full(&'static str, usize),
    #[error("That {0} has been renamed or deleted, in another tab.")]
    Gone(&'static str),
}

/// No two have the same name, in either letter case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct List<T>(pub(crate) Vec<T>);

impl<T: Named> List<T> {
    pub fn list(&self) -> &[T] {
        &self.0
    }

    pub fn named(&self, name: &str) -> Option<&T> {
        self.place_of(name).ok().map(|at| &self.0[at])
    }

    /// Adds it, unless it is here already. It never replaces another.
    pub fn add(&mut self, new: T) -> Result<(), ListError> {
        let name = T::check_name(new.name())?;
        if self.is_taken(name) && !self.0.contains(&new) {
            return Err(ListError::Taken(T::NOUN, self.named(name).map_or(name, T::name).into()));
        }
        self.add_numbered(&new).map(drop)
    }

    /// Adds it, unless it is here already, with a number if its name is taken. Gives the name that it has.
    pub fn add_numbered(&mut self, new: &T) -> Result<String, ListError> {
        let before = self.0.len();
        let name = self.take_in(before, new);
        if self.0.len() > before.max(T::MOST) {
            self.0.pop();
            return Err(ListError::Full(T::NOUN, T::MOST));
        }
        Ok(name)
    }

    pub fn remove(&mut self, name: &str) -> Result<T, ListError> {
        Ok(self.0.remove(self.place_of(name)?))
    }

    /// The first release could save names that differ only in the case of an accented letter, so an exact match leads.
    pub(crate) fn place_of(&self, name: &str) -> Result<usize, ListError> {
        let (names, folded) = (|| self.0.iter().map(T::name), name.trim().to_lowercase());
        let alike = || names().position(|other| other.to_lowercase() == folded);
        names().position(|other| other == name).or_else(alike).ok_or(ListError::Gone(T::NOUN))
    }

    pub(crate) fn is_taken(&self, name: &str) -> bool {
        T::is_reserved(name) || self.named(name).is_some()
    }

    /// The name, and then “Aces (2)”, “Aces (3)” and so on, each cut to the limit: the first that is `good`.
    pub(crate) fn numbered(name: &str, good: &dyn Fn(&str) -> bool) -> String {
        let mut names = (1..).map(|number| {
            let suffix = if number == 1 { String::new() } else { format!(" ({number})") };
            name.chars().take(T::LONGEST_NAME - suffix.len()).chain(suffix.chars()).collect::<String>()
        });
        names.find(|name| good(name)).expect("the numbers never run out")
    }

    fn take_in(&mut self, at: usize, new: &T) -> String {
        let is_here = |name: &str| self.named(name).is_some_and(|here| *here == new.renamed(here.name().into()));
        let name = Self::numbered(new.name(), &|name| is_here(name) || !self.is_taken(name));
        if !is_here(&name) {
            self.0.insert(at.min(self.0.len()), new.renamed(name.clone()));
        }
        name
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Named> Saved for List<T> {
    const KEY: Key = T::KEY;
    const VERSION: u32 = T::VERSION;

    fn is_sound(&self) -> bool {
        self.0.iter().all(T::is_sound)
    }

    fn migrate(_: u32, text: &str) -> Option<Self> {
        T::migrate(text).map(Self)
    }

    fn holds(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| counted(self.0.len(), T::NOUN))
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let mut renamed = Vec::new();
        for theirs in &backup.0 {
            let before = self.0.len();
            let name = self.add_numbered(theirs).map_err(|why| why.to_string())?;
            if self.0.len() > before && name != theirs.name() {
                renamed.push(format!("{} becomes {}", quoted(theirs.name()), quoted(&name)));
            }
        }
        let warning = || format!("Your {}s keep their names, so the backup’s {}.", T::NOUN, listed(&renamed));
        Ok((!renamed.is_empty()).then(warning))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        self.0.retain(|entry| before.0.contains(entry) || !after.0.contains(entry));
        for (at, taken) in before.0.iter().enumerate().filter(|(_, entry)| !after.0.contains(entry)) {
            self.take_in(at, taken);
        }
    }
}
