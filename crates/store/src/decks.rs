//! The player's own decks, by name.

use platform::{
    route::{Link, Screen},
    words::{counted, listed, quoted},
};
use serde::{Deserialize, Serialize};
use shuffle_core::dealing::{CARDS, Request, Sections};

use crate::{Key, Saved, content};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedDeck {
    pub name: String,
    pub cards: u32,
    /// Its whole recipe, as the link to its set-up. Every later release can read that.
    pub link: String,
}

/// A deck as versions 1 and 2 kept it. Version 1 wrote the fields as a list.
#[derive(Deserialize)]
struct SizedDeck {
    name: String,
    cards: u32,
    #[serde(default)]
    sections: Option<Sections>,
}

impl SizedDeck {
    /// Its packs were not kept, so one in sections gets the nearest that it can give to a cube's 24 of 15.
    fn with_recipe(self) -> NamedDeck {
        let link = Link::to(Screen::Deal);
        let link = match self.sections {
            None => link.with("cards", self.cards),
            Some(sections) => {
                let mut sizes = (1..=15).rev().flat_map(|each| (1..=24).rev().map(move |packs| (packs, each)));
                let size = sizes.find(|&(packs, each)| Request::packs(sections.clone(), packs, each).is_ok());
                let (packs, each) = size.unzip();
                link.with("sections", sections).with_some("hands", packs).with_some("each", each)
            }
        };
        NamedDeck { name: self.name, cards: self.cards, link: link.to_string() }
    }
}

/// The one that was saved or dealt last comes last.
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
            (length, None) if length > LONGEST_NAME => Err(Refusal::LongName),
            (_, None) if self.0.len() >= MOST_DECKS => Err(Refusal::Full),
            _ => {
                let replaced = self.remove(&deck.name);
                self.0.push(deck);
                Ok(replaced)
            }
        }
    }

    /// Makes it the deck last used.
    pub fn note_use(&mut self, name: &str) {
        let deck = self.remove(name);
        self.0.extend(deck);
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
        let name = name.trim().to_lowercase();
        self.0.iter().position(|deck| deck.name.to_lowercase() == name)
    }
}

impl Saved for Decks {
    const KEY: Key = Key::Decks;
    const VERSION: u32 = 3;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|deck| CARDS.check(deck.cards).is_ok())
    }

    fn migrate(_: u32, text: &str) -> Option<Self> {
        Some(Self(content::<Vec<SizedDeck>>(text)?.into_iter().map(SizedDeck::with_recipe).collect()))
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
        NamedDeck { name: name.into(), cards, link: format!("#/deal?cards={cards}") }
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
    fn the_deck_last_saved_or_used_comes_last() {
        let mut decks = Decks(vec![deck("A", 10), deck("B", 20), deck("C", 30)]);
        decks.save(deck("A", 40)).unwrap();
        decks.note_use("b");
        decks.note_use("gone");
        assert_eq!(decks.0, [deck("C", 30), deck("A", 40), deck("B", 20)]);
    }

    #[test]
    fn released_decks_keep_their_sizes_and_sections() {
        let first = decode(include_str!("../../../tests/fixtures/saved/decks-v1.json"));
        assert_eq!(first, Ok(Decks(vec![deck("Commander", 99), deck("Cube", 360)])));
        let second = decode(include_str!("../../../tests/fixtures/saved/decks-v2.json"));
        let link = "#/deal?sections=White:50,Blue:50,Rare:30x1&hands=7&each=15".into();
        assert_eq!(second, Ok(Decks(vec![deck("Commander", 99), NamedDeck { link, ..deck("Cube", 130) }])));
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
        let text = include_str!("../../../tests/fixtures/saved/decks-v3.json");
        assert_eq!(encode(&decode::<Decks>(text).unwrap()), text.trim());
        let first = include_str!("../../../tests/fixtures/saved/decks-v1.json");
        assert!(decode::<Decks>(first).is_ok() && decode::<Decks>(&first.replace("99", "1")).is_err());
        assert_eq!(Decks::default().holds(), None);
    }
}
