//! The state as a link, and back.

use itertools::Itertools;
use platform::route::{History, Link, LinkError, Linked};
use shuffle_core::{Count, Position, mixing::Game};
use strum::IntoStaticStr;

use super::state::{Round, State};
use crate::{
    number_list,
    settings::{SEEDS, SOME_RIFFLES},
    table5,
    views::View,
};

const GUESS: Count = Count::new("A guess", 1, Game::CARDS);

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Shuffles,
    Cut,
    Deal,
    Guesses,
}

impl Linked for State {
    fn link(&self) -> Link {
        let Round { riffles, cut, seed, guesses } = &self.round;
        let guesses = (!guesses.is_empty()).then(|| guesses.iter().map(|guess| guess.number()).join(","));
        let link = View::Guess.link().with(Param::Shuffles, riffles).with_flag(Param::Cut, *cut);
        table5::link::write(link.with(Param::Deal, seed).with_some(Param::Guesses, guesses), self.table_5)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let usual = Round::default();
        let round = Round {
            riffles: link.number(Param::Shuffles, SOME_RIFFLES)?.unwrap_or(usual.riffles),
            cut: link.flag(Param::Cut)?,
            seed: link.number(Param::Deal, SEEDS)?.unwrap_or(usual.seed),
            guesses: guesses(link)?,
        };
        *self = Self { round, replaced: None, table_5: table5::link::read(link)? };
        Ok(())
    }

    /// Back restores a game that a change has ended.
    fn history(&self, before: &Link) -> History {
        let has_ended = guesses(before).is_ok_and(|before| self.round.guesses.len() < before.len());
        if has_ended { History::Push } else { History::Replace }
    }
}

fn guesses(link: &Link) -> Result<Vec<Position>, LinkError> {
    let numbers = number_list::read(link, Param::Guesses, GUESS, Game::CARDS as usize)?;
    Ok(numbers.into_iter().filter_map(|number| Position::from_number(number as usize)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_comes_back_as_it_was() {
        let link = "#/mixing/guess?shuffles=3&cut=yes&deal=9&guesses=1,27,2&games=1000&seed=7";
        let mut state = State::default();
        state.open(&Link::parse(link).unwrap()).unwrap();
        assert!(state.open(&Link::parse("#/mixing/guess?guesses=1,53").unwrap()).is_err());
        assert_eq!(state.link().to_string(), link);
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            State::default,
            &["#/mixing/guess?shuffles=3&cut=yes&deal=9&guesses=1,27,2&games=1000&seed=7"],
        );
    }
}
