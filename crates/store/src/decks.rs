//! The player's own decks, by name.

use platform::words::{counted, listed, quoted};
use serde::{Deserialize, Serialize};
use shuffle_core::dealing::{CARDS, Sections};

use crate::{Key, Saved, content};

/// More of a set-up can be kept here without a new version, as fields that have defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedDeck {
    pub name: String,
    pub cards: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sections: Option<Sections>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Decks(pub Vec<NamedDeck>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Give the deck a name.")]
    NoName,
    #[error("A deck’s name can have at most {LONGEST_NAME} characters.")]
    LongName,
    #[error("There is room for {MOST_DECKS} named decks. Remove some first.")]
    Full,
}

const LONGEST_NAME: usize = 40;
const MOST_DECKS: usize = 50;

impl Decks {
    /// Adds a deck in place of any that has its name, and gives that one back.
    pub fn save(&mut self, deck: NamedDeck) -> Result<Option<NamedDeck>, Refusal> {
        match (deck.name.chars().count(), self.position(&deck.name)) {
            (0, _) => Err(Refusal::NoName),
            (_, Some(at)) => Ok(Some(std::mem::replace(&mut self.0[at], deck))),
            (length, None) if length > LONGEST_NAME => Err(Refusal::LongName),
            (_, None) if self.0.len() >= MOST_DECKS => Err(Refusal::Full),
            (_, None) => {
                self.0.push(deck);
                Ok(None)
            }
        }
    }

    pub fn find(&self, name: &str) -> Option<&NamedDeck> {
        self.position(name).map(|at| &self.0[at])
    }

    pub fn remove(&mut self, name: &str) -> Option<NamedDeck> {
        self.position(name).map(|at| self.0.remove(at))
    }

    /// Adds a deck and replaces none: if its name is another deck's, it gets a number. Gives the name if it is new.
    fn take_in(&mut self, deck: NamedDeck) -> Option<String> {
        let (mut named, mut number) = (deck.clone(), 1);
        while let Some(other) = self.find(&named.name) {
            if *other == (NamedDeck { name: other.name.clone(), ..deck.clone() }) {
                return None;
            }
            number += 1;
            let ending = format!(" ({number})");
            named.name = deck.name.chars().take(LONGEST_NAME - ending.len()).chain(ending.chars()).collect();
        }
        let renamed = (number > 1).then(|| named.name.clone());
        self.0.push(named);
        renamed
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|deck| deck.name.to_lowercase() == name.to_lowercase())
    }
}

impl Saved for Decks {
    const KEY: Key = Key::Decks;
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|deck| CARDS.check(deck.cards).is_ok())
    }

    fn migrate(_: u32, text: &str) -> Option<Self> {
        let decks: Vec<(String, u32)> = content(text)?;
        Some(Self(decks.into_iter().map(|(name, cards)| NamedDeck { name, cards, sections: None }).collect()))
    }

    fn holds(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| counted(self.0.len(), "named deck"))
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let most = self.0.len().max(MOST_DECKS);
        let renamed: Vec<_> = backup.0.into_iter().filter_map(|deck| Some(quoted(&self.take_in(deck)?))).collect();
        if self.0.len() > most {
            return Err(Refusal::Full.to_string());
        }
        Ok((!renamed.is_empty()).then(|| format!("Decks whose names are taken are added as {}.", listed(renamed))))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        self.0.retain(|deck| before.0.contains(deck) || !after.0.contains(deck));
        for deck in before.0.iter().filter(|&deck| !after.0.contains(deck)) {
            self.take_in(deck.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{decode, encode};

    fn deck(name: &str, cards: u32) -> NamedDeck {
        NamedDeck { name: name.into(), cards, sections: None }
    }

    #[test]
    fn a_name_is_kept_once() {
        let mut decks = Decks::default();
        assert_eq!(decks.save(deck("cube", 360)), Ok(None));
        assert_eq!(decks.save(deck("Cube", 540)), Ok(Some(deck("cube", 360))));
        assert_eq!(decks.save(deck("", 52)), Err(Refusal::NoName));
        assert_eq!(decks.save(deck(&"x".repeat(41), 52)), Err(Refusal::LongName));
        assert_eq!(decks.0, [deck("Cube", 540)]);
    }

    #[test]
    fn a_deck_that_is_taken_in_replaces_none_and_is_added_once() {
        let mut decks = Decks(vec![deck("Cube", 540)]);
        let names = [540, 360, 360].map(|cards| decks.take_in(deck("Cube", cards)));
        assert_eq!(names, [None, Some("Cube (2)".into()), None]);
        assert_eq!(decks.0, [deck("Cube", 540), deck("Cube (2)", 360)]);
    }

    #[test]
    fn a_removed_deck_comes_back_beside_one_that_has_taken_its_name() {
        let mut decks = Decks(vec![deck("cube", 540)]);
        decks.unmerge(&Decks(vec![deck("Cube", 360)]), &Decks::default());
        assert_eq!(decks.0, [deck("cube", 540), deck("Cube (2)", 360)]);
    }

    #[test]
    fn a_full_list_takes_its_own_backup_and_refuses_any_more() {
        let full = Decks((0..MOST_DECKS).map(|number| deck(&number.to_string(), 52)).collect());
        assert_eq!(full.clone().merge(full.clone()), Ok(None));
        assert_eq!(full.clone().merge(Decks(vec![deck("Cube", 360)])), Err(Refusal::Full.to_string()));
    }

    #[test]
    fn saved_decks_read_back_as_they_were_written_unless_damaged() {
        let text = include_str!("../../../tests/fixtures/saved/decks-v2.json");
        assert_eq!(encode(&decode::<Decks>(text).unwrap()), text.trim());
        let first = include_str!("../../../tests/fixtures/saved/decks-v1.json");
        assert!(decode::<Decks>(first).is_ok() && decode::<Decks>(&first.replace("99", "1")).is_err());
        assert_eq!(Decks::default().holds(), None);
    }
}
