//! The state as a link, and back. A link gives the same deck to find the card in, and none of the guesses.

use platform::{
    route::{Link, LinkError, Linked},
    words::{either, quoted},
};
use shuffle_core::lab::published::TRICK_GUESSES;
use strum::IntoStaticStr;

use super::{
    super::{settings::SEEDS, views::View},
    state::{Action, Deal, RIFFLES, State, TRICKS},
};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Riffles,
    Deal,
    Guesses,
    Tricks,
    Seed,
}

impl Linked for State {
    fn link(&self) -> Link {
        let link = View::Jordan.link().with(Param::Riffles, self.deal().riffles).with(Param::Deal, self.deal().number);
        link.with(Param::Guesses, TRICK_GUESSES[self.row]).with(Param::Tricks, self.tricks).with(Param::Seed, self.seed)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let usual = Self::default();
        let row = |text: &str| {
            let row = TRICK_GUESSES.iter().position(|&guesses| text.trim().parse() == Ok(guesses));
            row.ok_or_else(|| format!("{} is not one of {}.", quoted(text), either(TRICK_GUESSES)))
        };
        let actions = [
            Action::Deal(Deal {
                riffles: link.number(Param::Riffles, RIFFLES)?.unwrap_or(usual.deal().riffles),
                number: link.number(Param::Deal, SEEDS)?.unwrap_or(usual.deal().number),
            }),
            Action::Row(link.read(Param::Guesses, row)?.unwrap_or(usual.row)),
            Action::Tricks(link.number(Param::Tricks, TRICKS)?.unwrap_or(usual.tricks)),
            Action::Seed(link.number(Param::Seed, SEEDS)?.unwrap_or(usual.seed)),
        ];
        actions.into_iter().for_each(|action| self.apply(action));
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
            &["#/mixing/jordan?riffles=3&deal=5&guesses=13&tricks=1000&seed=2"],
        );
    }
}
