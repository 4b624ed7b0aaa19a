//! The state as a link, and back.

use platform::route::{Link, LinkError, Linked};
use shuffle_core::{lab::Experiment, mixing::Riffles};
use strum::IntoStaticStr;

use super::{
    super::{settings::SEEDS, views::View},
    state::{HAND, LANDS, State},
};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Lands,
    Hand,
    Riffles,
    Routine,
    Seed,
}

impl Linked for State {
    fn link(&self) -> Link {
        let link = View::Clump.link().with(Param::Cards, self.cards).with(Param::Lands, self.lands);
        let link =
            link.with(Param::Hand, self.hand).with_some(Param::Riffles, self.routine.is_none().then_some(self.riffles));
        link.with_some(Param::Routine, self.routine.as_ref()).with(Param::Seed, self.seed)
    }

    /// Numbers that do not fit one another are taken, and the view says so, as it does when they are typed.
    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let usual = Self::default();
        *self = Self {
            cards: link.number(Param::Cards, Experiment::CARDS)?.unwrap_or(usual.cards),
            lands: link.number(Param::Lands, LANDS)?.unwrap_or(usual.lands),
            hand: link.number(Param::Hand, HAND)?.unwrap_or(usual.hand),
            riffles: link.number(Param::Riffles, Riffles::LIMITS)?.unwrap_or(usual.riffles),
            routine: link.parsed(Param::Routine)?,
            seed: link.number(Param::Seed, SEEDS)?.unwrap_or(usual.seed),
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            State::default,
            &["#/mixing/clump?cards=60&lands=24&hand=7&routine=deal7,riffle80*2&seed=3"],
        );
    }
}
