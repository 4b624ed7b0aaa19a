//! The state as a link, and back.

use platform::route::{Link, LinkError, Linked};
use shuffle_core::mixing::TopToRandom;
use strum::IntoStaticStr;

use super::state::State;
use crate::{settings::USUAL_CARDS, views::View, words::AXES};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Axis,
}

impl Linked for State {
    fn link(&self) -> Link {
        View::TopToRandom.link().with(Param::Cards, self.cards).with_choice(Param::Axis, &AXES, self.log)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let cards = link.number(Param::Cards, TopToRandom::CARDS)?.unwrap_or(USUAL_CARDS);
        *self = Self { cards, log: link.choice(Param::Axis, &AXES)? };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_comes_back_as_it_was() {
        let (mut state, link) = (State::default(), Link::parse("#/mixing/top-to-random?cards=1000&axis=log").unwrap());
        assert_eq!(state.open(&link).map(|()| state.link()), Ok(link));
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/mixing/top-to-random?cards=99&axis=log"]);
    }
}
