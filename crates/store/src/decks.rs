//! The player's own decks, by name.

use platform::route::{Link, Screen};
use serde::{Deserialize, Serialize};
use shuffle_core::dealing::{CARDS, Request, Sections};

use crate::{Key, List, ListError, Named, content};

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
pub type Decks = List<NamedDeck>;

impl Decks {
    /// Adds a deck in place of any that has its name, and gives that one back.
    pub fn save(&mut self, deck: NamedDeck) -> Result<Option<NamedDeck>, ListError> {
        let Ok(replaced) = self.remove(&deck.name) else { return self.add(deck).map(|()| None) };
        self.0.push(deck);
        Ok(Some(replaced))
    }

    /// Makes it the deck last used.
    pub fn note_use(&mut self, name: &str) -> Result<(), ListError> {
        self.remove(name).map(|deck| self.0.push(deck))
    }
}

impl Named for NamedDeck {
    const KEY: Key = Key::Decks;
    const VERSION: u32 = 3;
    const NOUN: &str = "deck";
    const MOST: usize = 50;
    const LONGEST_NAME: usize = 40;

    fn name(&self) -> &str {
        &self.name
    }

    fn renamed(&self, name: String) -> Self {
        Self { name, ..self.clone() }
    }

    fn is_sound(&self) -> bool {
        CARDS.check(self.cards).is_ok()
    }

    fn migrate(text: &str) -> Option<Vec<Self>> {
        Some(content::<Vec<SizedDeck>>(text)?.into_iter().map(SizedDeck::with_recipe).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Saved, decode, encode};

    fn deck(name: &str, cards: u32) -> NamedDeck {
        NamedDeck { name: name.into(), cards, link: format!("#/deal?cards={cards}") }
    }

    #[test]
    fn a_name_is_kept_once() {
        let mut decks = Decks::default();
        assert_eq!(decks.save(deck("cube", 360)), Ok(None));
        assert_eq!(decks.save(deck("Cube", 540)), Ok(Some(deck("cube", 360))));
        assert_eq!(decks.save(deck("", 52)), Err(ListError::Unnamed("deck")));
        assert_eq!(decks.save(deck(&"x".repeat(41), 52)), Err(ListError::LongName(40)));
        assert_eq!(decks.0, [deck("Cube", 540)]);
    }

    #[test]
    fn the_deck_last_saved_or_used_comes_last() {
        let mut decks = List(vec![deck("A", 10), deck("B", 20), deck("C", 30)]);
        decks.save(deck("A", 40)).unwrap();
        assert!(decks.note_use("b").is_ok() && decks.note_use("gone").is_err());
        assert_eq!(decks.0, [deck("C", 30), deck("A", 40), deck("B", 20)]);
    }

    #[test]
    fn released_decks_keep_their_sizes_and_sections() {
        let first = decode(include_str!("../../../tests/fixtures/saved/decks-v1.json"));
        assert_eq!(first, Ok(List(vec![deck("Commander", 99), deck("Cube", 360)])));
        let second = decode(include_str!("../../../tests/fixtures/saved/decks-v2.json"));
        let link = "#/deal?sections=White:50,Blue:50,Rare:30x1&hands=7&each=15".into();
        assert_eq!(second, Ok(List(vec![deck("Commander", 99), NamedDeck { link, ..deck("Cube", 130) }])));
    }

    #[test]
    fn a_deck_that_is_taken_in_replaces_none_and_is_added_once() {
        let mut decks = List(vec![deck("Cube", 540)]);
        let names = [540, 360, 360].map(|cards| decks.add_numbered(&deck("Cube", cards)).unwrap());
        assert_eq!(names, ["Cube", "Cube (2)", "Cube (2)"]);
        assert_eq!(decks.0, [deck("Cube", 540), deck("Cube (2)", 360)]);
    }

    #[test]
    fn a_removed_deck_comes_back_beside_one_that_has_taken_its_name() {
        let mut decks = List(vec![deck("cube", 540)]);
        decks.unmerge(&List(vec![deck("Cube", 360)]), &Decks::default());
        assert_eq!(decks.0, [deck("Cube (2)", 360), deck("cube", 540)]);
    }

    #[test]
    fn a_full_list_takes_its_own_backup_and_refuses_any_more() {
        let full = List((0..50).map(|number| deck(&number.to_string(), 52)).collect());
        assert_eq!(full.clone().merge(full.clone()), Ok(None));
        assert_eq!(full.clone().merge(List(vec![deck("Cube", 360)])), Err(ListError::Full("deck", 50).to_string()));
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
