//! The drill to and from the address.

use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::quoted,
};
use strum::IntoStaticStr;

use super::{
    super::parameters,
    state::{Action, Drill, State},
    words::KINDS,
};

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
        self.apply(Action::Drill(drill));
        Ok(())
    }

    fn history(&self, before: &Link) -> History {
        if before.text(Param::Deck) == self.link().text(Param::Deck) { History::Replace } else { History::Push }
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
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/table/trainer?deck=AS2H3D4C&ask=next&range=2-4"]);
    }
}
