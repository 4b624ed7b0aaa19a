//! The state as a link, and back.

use platform::route::{History, Link, LinkError, Linked};
use shuffle_core::mixing::Riffles;
use strum::IntoStaticStr;

use super::state::State;
use crate::{
    settings::{RISING_CARDS, SEEDS},
    views::View,
};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Shuffles,
    Seed,
}

impl Linked for State {
    fn link(&self) -> Link {
        View::Rising
            .link()
            .with(Param::Cards, self.cards)
            .with(Param::Shuffles, self.riffles)
            .with(Param::Seed, self.seed)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let usual = Self::default();
        *self = Self {
            cards: link.number(Param::Cards, RISING_CARDS)?.unwrap_or(usual.cards),
            riffles: link.number(Param::Shuffles, Riffles::LIMITS)?.unwrap_or(usual.riffles),
            seed: link.number(Param::Seed, SEEDS)?.unwrap_or(usual.seed),
        };
        Ok(())
    }

    /// Back leads from a new deck to the one before it.
    fn history(&self, before: &Link) -> History {
        if before.number(Param::Seed, SEEDS) == Ok(Some(self.seed)) { History::Replace } else { History::Push }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_comes_back_as_it_was() {
        let (mut state, link) = (State::default(), "#/mixing/rising?cards=13&shuffles=0&seed=4294967295");
        state.open(&Link::parse(link).unwrap()).unwrap();
        assert!(state.open(&Link::parse("#/mixing/rising?cards=105").unwrap()).is_err());
        assert_eq!(state.link().to_string(), link);
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/mixing/rising?cards=13&shuffles=2&seed=4"]);
    }
}
