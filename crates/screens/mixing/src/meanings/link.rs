//! The state as a link, and back.

use platform::route::{Link, LinkError, Linked};
use shuffle_core::mixing::RiffleModel;
use strum::IntoStaticStr;

use super::state::State;
use crate::{settings::USUAL_CARDS, views::View};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
}

impl Linked for State {
    fn link(&self) -> Link {
        View::Meanings.link().with(Param::Cards, self.cards)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        *self = Self { cards: link.number(Param::Cards, RiffleModel::CARDS)?.unwrap_or(USUAL_CARDS) };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/mixing/meanings?cards=52"]);
    }
}
