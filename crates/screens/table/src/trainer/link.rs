//! The drill to and from the address, and its saved form.

use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::quoted,
};
use store::drill::SavedDrill;
use strum::IntoStaticStr;

use super::state::{Drill, KINDS, State};
use crate::parameters;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Deck,
    Ask,
    Range,
}

impl Linked for State {
    fn link(&self) -> Link {
        let (drill, range) = (&self.drill, self.drill.range());
        Link::to(Screen::Table)
            .at("trainer")
            .with(Param::Deck, &drill.stack)
            .with(Param::Ask, KINDS.name(drill.kind))
            .with(Param::Range, format!("{}-{}", range.start(), range.end()))
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        if self.resumes && [Param::Deck, Param::Ask, Param::Range].iter().all(|&param| link.text(param).is_none()) {
            return Ok(());
        }
        self.resumes = false;
        let stack = parameters::deck(link, Param::Deck)?.unwrap_or_else(|| Drill::default().stack);
        let cards = stack.cards().len();
        let mut drill = Drill::of(stack, link.choice(Param::Ask, &KINDS)?);
        let range = |text: &str| {
            let wrong = || format!("{} must be two positions, like 1-{cards}.", quoted(text));
            parameters::two_positions(text, '-', cards).ok_or_else(wrong)
        };
        if let Some(ends) = link.read(Param::Range, range)? {
            [drill.from, drill.to] = ends;
        }
        self.change_drill(|present| *present = drill);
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
    fn the_saved_drill_stays_under_a_bare_link_and_gives_way_to_any_other() {
        let saved = store::decode(include_str!("../../../../../tests/fixtures/saved/drill-v1.json")).unwrap();
        let mut state = State { resumes: true, ..State::from_saved(saved).unwrap() };
        for (query, shown) in
            [("utm_source=x", "aronson&ask=next&range=1-13"), ("ask=card", "mnemonica&ask=card&range=1-52")]
        {
            state.open(&Link::parse(&format!("#/table/trainer?{query}")).unwrap()).unwrap();
            assert_eq!(state.link().to_string(), format!("#/table/trainer?deck={shown}"));
        }
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/table/trainer?deck=AS2H3D4C&ask=next&range=2-4"]);
    }
}
