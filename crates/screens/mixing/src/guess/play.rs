//! The game that is being played. It is too little work for a job.

use itertools::Itertools;
use platform::route::{Link, LinkError};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::{
    Card, Count, Position,
    mixing::{Game, Riffles},
};

use crate::{
    number_list,
    settings::{SEEDS, SOME_RIFFLES},
};

const GUESS: Count = Count::new("A guess", 1, Game::CARDS);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    pub round: Round,
    /// A begun game that a new one replaced. It can be had back until the new one is begun.
    pub replaced: Option<Round>,
}

/// One deck, and the player's guesses so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub riffles: u32,
    pub cut: bool,
    pub seed: u32,
    /// By the cards' places in the starting order.
    pub guesses: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub turned_up: Card,
    pub yours: Card,
    pub strategy: Card,
}

impl Play {
    pub fn guess(&mut self, card: Card) {
        if self.round.guesses.len() < Game::CARDS as usize {
            self.round.guesses.extend(Card::standard().position(|it| it == card).map(Position::from_index));
            self.replaced = None;
        }
    }

    pub fn set_riffles(&mut self, riffles: u32) {
        if riffles != self.round.riffles {
            self.begin(|round| round.riffles = riffles);
        }
    }

    /// Begins a game that differs from this one by `change`.
    pub fn begin(&mut self, change: impl FnOnce(&mut Round)) {
        if !self.round.guesses.is_empty() {
            self.replaced = Some(self.round.clone());
        }
        self.round.guesses.clear();
        change(&mut self.round);
    }

    pub fn go_back(&mut self) {
        if let Some(round) = self.replaced.take() {
            self.round = round;
        }
    }

    /// The game that a link describes.
    pub fn open(&self, link: &Link) -> Result<Self, LinkError> {
        let (usual, guesses) = (Round::default(), number_list::read(link, "guesses", GUESS, Game::CARDS as usize)?);
        let round = Round {
            riffles: link.number("shuffles", SOME_RIFFLES)?.unwrap_or(usual.riffles),
            cut: link.flag("cut")?,
            seed: link.number("deal", SEEDS)?.unwrap_or(usual.seed),
            guesses: guesses.into_iter().filter_map(|number| Position::from_number(number as usize)).collect(),
        };
        Ok(Self { replaced: self.replaced.clone().filter(|_| round == self.round), round })
    }

    pub fn add_to(&self, link: Link) -> Link {
        let Round { riffles, cut, seed, guesses } = &self.round;
        let guesses = (!guesses.is_empty()).then(|| guesses.iter().map(|guess| guess.number()).join(","));
        link.with("shuffles", riffles).with_flag("cut", *cut).with("deal", seed).with_some("guesses", guesses)
    }
}

impl Default for Round {
    fn default() -> Self {
        Self { riffles: 2, cut: false, seed: 1, guesses: Vec::new() }
    }
}

impl Round {
    /// The turns that have been played.
    pub fn turns(&self) -> Vec<Turn> {
        let Ok(riffles) = Riffles::new(self.riffles) else { return Vec::new() };
        let game = Game::deal(riffles, self.cut, &mut ChaCha8Rng::seed_from_u64(self.seed.into()));
        let start: Vec<Card> = Card::standard().collect();
        let turn = |((strategy, turned_up), &yours)| {
            let [turned_up, yours, strategy] = [turned_up, yours, strategy].map(|place: Position| start[place.index()]);
            Turn { turned_up, yours, strategy }
        };
        game.turns().zip(&self.guesses).map(turn).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(guesses: usize) -> Play {
        let mut play = Play::default();
        Card::standard().cycle().take(guesses).for_each(|card| play.guess(card));
        play
    }

    #[test]
    fn a_game_ends_when_every_card_has_been_turned_up() {
        let round = played(60).round;
        assert_eq!((round.guesses.len(), round.turns().iter().map(|turn| turn.turned_up).unique().count()), (52, 52));
    }

    #[test]
    fn a_replaced_game_can_be_had_back_until_the_next_is_begun() {
        let mut play = played(5);
        let changes: [fn(&mut Play); 4] = [
            |play| play.set_riffles(1),
            |play| play.set_riffles(12),
            |play| play.begin(|round| round.cut = true),
            |play| play.begin(|round| round.seed = 9),
        ];
        for change in changes {
            change(&mut play);
            assert!(play.round.guesses.is_empty());
        }
        let mut gone_on = play.clone();
        play.go_back();
        assert_eq!(play, played(5));
        gone_on.guess(Card::standard().next().unwrap());
        assert_eq!(gone_on.replaced, None);
    }

    #[test]
    fn typing_the_same_riffles_again_ends_nothing() {
        let mut play = played(5);
        play.set_riffles(play.round.riffles);
        assert_eq!(play, played(5));
    }
}
