//! Anything that a drill asks, and its answers.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Answer, Ask, Question};
use crate::{Card, Deck, Position};

/// Cards that lie together in a stack: the first and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run(pub Position, pub Position);

impl Run {
    /// Its positions, top first.
    pub fn positions(self) -> Vec<Position> {
        (self.0.index()..=self.1.index().min(Deck::MAX_CARDS - 1)).map(Position::from_index).collect()
    }
}

/// One thing to answer. A card is given by its place in the stack. Where cards repeat, any copy will do.
///
/// ```
/// use shuffle_core::{Position, table::trainer::{Answer, Task}};
///
/// let [seventh, twentieth] = [6, 19].map(Position::from_index);
/// assert!(Task::Cut(seventh, twentieth).accepts(Answer::Number(39), &"mnemonica".parse().unwrap()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A fact about one card.
    Recall(Question),
    /// How many must be cut to bring this card to that position?
    Cut(Position, Position),
    /// How far is the second card below the first, going round?
    Distance(Position, Position),
    /// Which card has been left out of this run?
    Missing(Run, Position),
    /// Which two cards of this run have changed places? Either of them is enough.
    Exchanged(Run, Position, Position),
}

impl Task {
    /// The cards that the question shows, by their places in the stack.
    pub fn shown(self) -> Vec<Position> {
        match self {
            Self::Recall(Question { ask: Ask::Card, .. }) => Vec::new(),
            Self::Recall(Question { about: card, .. }) | Self::Cut(card, _) => vec![card],
            Self::Distance(first, second) => vec![first, second],
            Self::Missing(run, gone) => run.positions().into_iter().filter(|&card| card != gone).collect(),
            Self::Exchanged(run, one, other) => {
                let lying_at = |at| {
                    if at == one {
                        other
                    } else if at == other {
                        one
                    } else {
                        at
                    }
                };
                run.positions().into_iter().map(lying_at).collect()
            }
        }
    }

    /// The cards whose places settle it.
    pub fn solution(self, stack: &Deck) -> Vec<Position> {
        match self {
            Self::Recall(Question { ask: Ask::Next, about }) => vec![neighbours(about, stack)[2]],
            Self::Recall(Question { ask: Ask::Previous, about }) => vec![neighbours(about, stack)[0]],
            Self::Recall(Question { about: card, .. }) | Self::Cut(card, _) | Self::Missing(_, card) => vec![card],
            Self::Distance(one, other) | Self::Exchanged(_, one, other) => vec![one, other],
        }
    }

    /// The [solution](Self::solution) among its neighbours, as they lie in the stack.
    pub fn correction(self, stack: &Deck) -> Vec<Position> {
        if let Self::Missing(run, _) | Self::Exchanged(run, ..) = self {
            return run.positions();
        }
        let mut cards = Vec::new();
        for card in self.solution(stack).into_iter().flat_map(|card| neighbours(card, stack)) {
            if !cards.contains(&card) {
                cards.push(card);
            }
        }
        cards
    }

    /// The numbers that could be its answer, or none if that is a card.
    pub fn numbers(self, stack: &Deck) -> Option<RangeInclusive<usize>> {
        let cards = stack.cards().len();
        match self {
            Self::Recall(Question { ask: Ask::Position, .. }) => Some(1..=cards),
            Self::Cut(..) => Some(0..=cards - 1),
            Self::Distance(..) => Some(1..=cards - 1),
            _ => None,
        }
    }

    /// Whether `answer` could be right, for all that someone knows who sees the question and the cards in any order.
    pub fn allows(self, answer: Answer, stack: &Deck) -> bool {
        let on_show = |card| self.shown().into_iter().filter(|at| stack.cards().get(at.index()) == Some(&card)).count();
        match (self, answer) {
            (_, Answer::Number(number)) => self.numbers(stack).is_some_and(|numbers| numbers.contains(&number)),
            (Self::Exchanged(..), Answer::Card(card)) => on_show(card) > 0,
            (Self::Exchanged(..), Answer::Pair(one, other)) => one != other && on_show(one).min(on_show(other)) > 0,
            (Self::Missing(..), Answer::Card(card)) => copies(card, stack).count() > on_show(card),
            (_, Answer::Card(card)) => self.numbers(stack).is_none() && stack.cards().contains(&card),
            (_, Answer::Pair(..)) => false,
        }
    }

    /// Whether `answer` is right.
    pub fn accepts(self, answer: Answer, stack: &Deck) -> bool {
        let cards = stack.cards();
        let is = |at: Position, card: Card| cards.get(at.index()) == Some(&card);
        let copies_of = |at: Position| cards.get(at.index()).into_iter().flat_map(|&card| copies(card, stack));
        let below = |index: usize, count: usize| (index + count) % cards.len();
        self.allows(answer, stack)
            && match (self, answer) {
                (Self::Recall(question), _) => question.accepts(answer, stack),
                (Self::Cut(card, to), Answer::Number(cut)) => copies_of(card).contains(&below(to.index(), cut)),
                (Self::Distance(first, second), Answer::Number(count)) => {
                    copies_of(first).any(|at| copies_of(second).contains(&below(at, count)))
                }
                (Self::Missing(_, gone), Answer::Card(card)) => is(gone, card),
                (Self::Exchanged(_, one, other), Answer::Card(card)) => is(one, card) || is(other, card),
                (Self::Exchanged(_, one, other), Answer::Pair(a, b)) => {
                    (is(one, a) && is(other, b)) || (is(one, b) && is(other, a))
                }
                _ => false,
            }
    }

    /// For a cut or a distance, the subtraction that answers it: two positions, and their difference going round.
    pub fn subtraction(self, stack: &Deck) -> Option<(Position, Position, usize)> {
        let (Self::Cut(from, take) | Self::Distance(take, from)) = self else { return None };
        let cards = stack.cards().len();
        Some((from, take, (from.index() % cards + cards - take.index() % cards) % cards))
    }
}

fn copies(card: Card, stack: &Deck) -> impl Iterator<Item = usize> {
    stack.cards().iter().positions(move |&other| other == card)
}

/// The places above, at and below `card`, going round.
fn neighbours(card: Position, stack: &Deck) -> [Position; 3] {
    let cards = stack.cards().len();
    [cards - 1, 0, 1].map(|below| Position::from_index((card.index() % cards + below) % cards))
}
