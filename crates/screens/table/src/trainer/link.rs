//! The drill to and from the address, and its saved form.

use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::quoted,
};
use shuffle_core::table::trainer::{Drill, Run};
use store::drill::SavedDrill;
use strum::IntoStaticStr;

use super::state::{KINDS, State};
use crate::{parameters, ready};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Deck,
    Ask,
    Range,
}

/// Whether a link names no drill, and so leads to the last one.
pub fn is_bare(link: &Link) -> bool {
    [Param::Deck, Param::Ask, Param::Range].iter().all(|&param| link.text(param).is_none())
}

impl Linked for State {
    fn link(&self) -> Link {
        let link = Link::to(Screen::Table).at("trainer").with(Param::Deck, &self.drill.stack);
        if self.undecided {
            return link;
        }
        let Run(first, last) = self.drill.range();
        link.with(Param::Ask, KINDS.name(self.drill.kind)).with(Param::Range, format!("{first}-{last}"))
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        if is_bare(link) {
            return Ok(());
        }
        let stack = parameters::deck(link, Param::Deck)?.unwrap_or_else(ready::mnemonica);
        let cards = stack.cards().len();
        let mut drill = Drill::of(stack, link.choice(Param::Ask, &KINDS)?);
        let range = |text: &str| {
            let wrong = || format!("{} must be two positions, like 1-{cards}.", quoted(text));
            parameters::two_positions(text, '-', cards).ok_or_else(wrong)
        };
        if let Some(ends) = link.read(Param::Range, range)? {
            [drill.from, drill.to] = ends;
        }
        (self.drill, self.undecided) = (drill, link.text(Param::Ask).or(link.text(Param::Range)).is_none());
        Ok(())
    }

    fn history(&self, before: &Link) -> History {
        if before.text(Param::Deck) == self.link().text(Param::Deck) { History::Replace } else { History::Push }
    }
}

impl State {
    pub fn to_saved(&self) -> SavedDrill {
        SavedDrill { link: self.link().to_string(), followed: self.followed.as_ref().map(ToString::to_string) }
    }

    pub fn from_saved(SavedDrill { link, followed }: SavedDrill) -> Option<Self> {
        let mut state = Self { followed: followed.and_then(|stack| stack.parse().ok()), ..Self::default() };
        state.open(&Link::parse(&link).ok()?).ok().and(Some(state))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_holds_the_drill_and_a_bad_one_changes_nothing() {
        let (text, mut state) = ("#/table/trainer?deck=aronson&ask=next&range=5-13", State::default());
        assert_eq!(state.open(&Link::parse(text).unwrap()), Ok(()));
        let refusal = state.open(&Link::parse("#/table/trainer?range=5-53").unwrap()).unwrap_err();
        assert!(refusal.to_string().contains("“5-53”"));
        assert_eq!(state.link().to_string(), text);
    }

    #[test]
    fn the_saved_drill_stays_under_a_bare_link_and_a_stack_alone_starts_by_its_progress() {
        let saved = store::decode(include_str!("../../../../../tests/fixtures/saved/drill-v1.json")).unwrap();
        let mut state = State::from_saved(saved).unwrap();
        for (query, has_progress, shown) in [
            ("utm_source=x", false, "aronson&ask=next&range=1-13"),
            ("ask=card", false, "mnemonica&ask=card&range=1-52"),
            ("range=1-5", false, "mnemonica&ask=position&range=1-5"),
            ("deck=8", false, "8&ask=learn&range=1-8"),
            ("deck=8", true, "8&ask=position&range=1-8"),
        ] {
            state.open(&Link::parse(&format!("#/table/trainer?{query}")).unwrap()).unwrap();
            state.decide(has_progress);
            assert_eq!(state.link().to_string(), format!("#/table/trainer?deck={shown}"));
        }
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/table/trainer?deck=AS2H3D4C&ask=next&range=2-4"]);
    }
}
