//! The state as a link, and back.

use platform::route::{Link, LinkError, Linked};
use shuffle_core::lab::{Experiment, Move};
use strum::IntoStaticStr;

use super::{
    super::views::View,
    state::{PASSES, State},
};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Shelves,
    Passes,
}

impl Linked for State {
    fn link(&self) -> Link {
        let link = View::Shelves.link().with(Param::Cards, self.cards);
        link.with(Param::Shelves, self.shelves).with(Param::Passes, self.passes)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let usual = Self::default();
        *self = Self {
            cards: link.number(Param::Cards, Experiment::CARDS)?.unwrap_or(usual.cards),
            shelves: link.number(Param::Shelves, Move::SHELVES)?.unwrap_or(usual.shelves),
            passes: link.number(Param::Passes, PASSES)?.unwrap_or(usual.passes),
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/mixing/shelves?cards=52&shelves=10&passes=2"]);
    }
}
