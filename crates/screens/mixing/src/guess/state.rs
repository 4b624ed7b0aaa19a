//! The game that is being played, and the settings of Table 5. A game is too little work for a job.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::{
    Card, Position,
    mixing::{Game, Riffles},
};
use shuffle_worker::mixing::Table5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub round: Round,
    /// A begun game that a new one replaced. It can be had back until the new one is begun.
    pub replaced: Option<Round>,
    pub table_5: Table5,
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

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Guess(Card),
    Riffles(u32),
    Cut(bool),
    NewGame { seed: u32 },
    LastGame,
    Table5(Table5),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        let fresh = Round { guesses: Vec::new(), ..self.round };
        match action {
            Action::Guess(card) if self.round.guesses.len() < Game::CARDS as usize => {
                self.round.guesses.extend(Card::standard().position(|it| it == card).map(Position::from_index));
                self.replaced = None;
            }
            Action::Riffles(riffles) if riffles != fresh.riffles => self.begin(Round { riffles, ..fresh }),
            Action::Guess(_) | Action::Riffles(_) => {}
            Action::Cut(cut) => self.begin(Round { cut, ..fresh }),
            Action::NewGame { seed } => self.begin(Round { seed, ..fresh }),
            Action::LastGame => self.replaced.take().into_iter().for_each(|round| self.round = round),
            Action::Table5(table) => self.table_5 = table,
        }
    }

    fn begin(&mut self, round: Round) {
        let replaced = std::mem::replace(&mut self.round, round);
        if !replaced.guesses.is_empty() {
            self.replaced = Some(replaced);
        }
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
    use itertools::Itertools;

    use super::*;

    fn played(guesses: usize) -> State {
        let mut state = State::default();
        Card::standard().cycle().take(guesses).for_each(|card| state.apply(Action::Guess(card)));
        state
    }

    #[test]
    fn a_game_ends_when_every_card_has_been_turned_up() {
        let round = played(60).round;
        assert_eq!((round.guesses.len(), round.turns().iter().map(|turn| turn.turned_up).unique().count()), (52, 52));
    }

    #[test]
    fn a_replaced_game_can_be_had_back_until_the_next_is_begun() {
        let mut state = played(5);
        for action in [Action::Riffles(1), Action::Riffles(12), Action::Cut(true), Action::NewGame { seed: 9 }] {
            state.apply(action);
            assert!(state.round.guesses.is_empty());
        }
        let mut gone_on = state.clone();
        state.apply(Action::LastGame);
        assert_eq!(state, played(5));
        gone_on.apply(Action::Guess(Card::standard().next().unwrap()));
        assert_eq!(gone_on.replaced, None);
    }

    #[test]
    fn typing_the_same_riffles_again_ends_nothing() {
        let mut state = played(5);
        state.apply(Action::Riffles(state.round.riffles));
        assert_eq!(state, played(5));
    }
}
