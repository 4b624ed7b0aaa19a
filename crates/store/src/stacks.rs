//! The stacks to choose from: the published ones, and the user's own.

use std::sync::LazyLock;

use shuffle_core::{Deck, Stack};

use crate::{Key, List, Named};

/// The menu's name for new deck order after a riffle, which no stack may take.
pub const RIFFLED: &str = "Riffled once";

/// A stack's name, and its deck as links write it.
pub type OwnStack = (String, String);
pub type OwnStacks = List<OwnStack>;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    pub credit: &'static str,
    pub deck: Deck,
}

static PUBLISHED: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    Stack::all().iter().map(|it| Entry { name: it.name().into(), credit: it.credit(), deck: it.deck() }).collect()
});

impl OwnStacks {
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
}

impl Named for OwnStack {
    const KEY: Key = Key::Stacks;
    const NOUN: &str = "stack";
    const MOST: usize = 200;

    fn name(&self) -> &str {
        &self.0
    }

    fn renamed(&self, name: String) -> Self {
        (name, self.1.clone())
    }

    fn is_sound(&self) -> bool {
        self.1.parse::<Deck>().is_ok()
    }

    fn is_reserved(name: &str) -> bool {
        Stack::all().iter().map(Stack::name).chain([RIFFLED]).any(|other| other.eq_ignore_ascii_case(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Saved;

    fn stacks(list: &[(&str, &str)]) -> OwnStacks {
        List(list.iter().map(|&(name, deck)| (name.into(), deck.into())).collect())
    }

    #[test]
    fn a_merge_keeps_both_sides_and_can_be_repeated_and_taken_back() {
        let (before, backup) = (stacks(&[("A", "4"), ("B", "5")]), stacks(&[("a", "6"), ("B", "5"), ("C", "4")]));
        let mut own = before.clone();
        assert!(own.merge(backup.clone()).unwrap().unwrap().contains("“a” becomes “a (2)”"));
        let after = stacks(&[("A", "4"), ("B", "5"), ("a (2)", "6"), ("C", "4")]);
        assert_eq!((own.merge(backup), &own), (Ok(None), &after));
        own.add(("Later".into(), "7".into())).unwrap();
        own.unmerge(&before, &after);
        assert_eq!(own, stacks(&[("A", "4"), ("B", "5"), ("Later", "7")]));
    }

    #[test]
    fn a_merge_past_the_limit_is_refused() {
        let mut own = List((0..200).map(|number| (number.to_string(), "4".into())).collect());
        assert!(own.merge(stacks(&[("One more", "5")])).unwrap_err().contains("200"));
    }

    #[test]
    fn a_deleted_stack_comes_back_to_its_place_even_if_its_name_was_taken() {
        let before = stacks(&[("A", "4"), ("B", "5")]);
        let mut own = before.clone();
        own.remove("A").unwrap();
        let after = own.clone();
        own.add(("A".into(), "6".into())).unwrap();
        own.unmerge(&before, &after);
        assert_eq!(own, stacks(&[("A (2)", "4"), ("B", "5"), ("A", "6")]));
    }

    #[test]
    fn an_empty_list_holds_nothing() {
        assert_eq!(stacks(&[]).holds(), None);
        assert_eq!(stacks(&[("A", "4")]).holds().as_deref(), Some("1 stack"));
    }

    #[test]
    fn a_published_name_is_taken() {
        assert!(stacks(&[]).add(("mnemonica".into(), "4".into())).is_err());
    }

    #[test]
    fn released_names_that_differ_only_in_an_accents_case_stay_apart() {
        let before = stacks(&[("Été", "4"), ("été", "5")]);
        let mut own = before.clone();
        assert_eq!((own.merge(before.clone()), &own), (Ok(None), &before));
        assert_eq!(own.remove("été"), Ok(("été".into(), "5".into())));
    }
}
