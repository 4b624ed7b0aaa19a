//! The player's own decks, by name.

use serde::{Deserialize, Serialize};
use shuffle_core::dealing::Sections;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    pub fn remove(&mut self, name: &str) -> Option<NamedDeck> {
        self.position(name).map(|at| self.0.remove(at))
    }

    /// Adds a deck and replaces none: if its name is another deck's, it gets a number. Gives the name if it is new.
    pub fn take_in(&mut self, deck: NamedDeck) -> Result<Option<String>, Refusal> {
        let (mut named, mut number) = (deck.clone(), 1);
        while let Some(other) = self.position(&named.name).map(|at| &self.0[at]) {
            if (other.cards, &other.sections) == (deck.cards, &deck.sections) {
                return Ok(None);
            }
            number += 1;
            let ending = format!(" ({number})");
            named.name = deck.name.chars().take(LONGEST_NAME - ending.len()).chain(ending.chars()).collect();
        }
        let renamed = (number > 1).then(|| named.name.clone());
        self.save(named).map(|_| renamed)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|deck| deck.name.to_lowercase() == name.to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let names = [540, 360, 360].map(|cards| decks.take_in(deck("Cube", cards)).unwrap());
        assert_eq!(names, [None, Some("Cube (2)".into()), None]);
        assert_eq!(decks.0, [deck("Cube", 540), deck("Cube (2)", 360)]);
    }
}
