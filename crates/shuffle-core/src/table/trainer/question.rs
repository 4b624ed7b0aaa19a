//! The four things to know about each place in a stack.

use serde::{Deserialize, Serialize};

use crate::{Card, Deck, Position};

/// What a question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The position of a card.
    Position,
    /// The card at a position.
    Card,
    /// The card below a card. The top card follows the bottom one.
    Next,
    /// The card above a card.
    Previous,
}

impl Ask {
    /// Every kind of question.
    pub const ALL: [Self; 4] = [Self::Position, Self::Card, Self::Next, Self::Previous];
}

/// A question about one place in a stack.
///
/// ```
/// use shuffle_core::{Position, Stack, table::trainer::{Answer, Ask, Question}};
///
/// let (stack, question) = (Stack::find("mnemonica").unwrap().deck(), Question { ask: Ask::Next, about: Position::TOP });
/// assert!(question.accepts(Answer::Card("2H".parse().unwrap()), &stack));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Question {
    /// What is asked for.
    pub ask: Ask,
    /// The position that is shown, or that of the card that is shown.
    pub about: Position,
}

/// A reply to a [`Question`] or another [`Task`](super::Task).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A position counted from 1, or a number of cards.
    Number(usize),
    /// A card.
    Card(Card),
    /// Both of two cards that have changed places.
    Pair(Card, Card),
}

impl Question {
    /// The right answer, unless the question is about a place past the bottom.
    pub fn answer(self, stack: &Deck) -> Option<Answer> {
        let cards = stack.cards();
        cards.get(self.about.index())?;
        let below = |count: usize| Answer::Card(cards[(self.about.index() + count) % cards.len()]);
        Some(match self.ask {
            Ask::Position => Answer::Number(self.about.number()),
            Ask::Card => below(0),
            Ask::Next => below(1),
            Ask::Previous => below(cards.len() - 1),
        })
    }

    /// Whether `answer` is right. When the card that is shown repeats, an answer about any copy is.
    pub fn accepts(self, answer: Answer, stack: &Deck) -> bool {
        let cards = stack.cards();
        let looks_the_same = |&at: &usize| match self.ask {
            Ask::Card => at == self.about.index(),
            _ => cards.get(at) == cards.get(self.about.index()),
        };
        let right = |at| Self { about: Position::from_index(at), ..self }.answer(stack);
        (0..cards.len()).filter(looks_the_same).any(|at| right(at) == Some(answer))
    }
}

/// A question is saved as four times its index, plus its kind.
impl From<Question> for u32 {
    fn from(Question { ask, about }: Question) -> Self {
        about.index().saturating_mul(Ask::ALL.len()).saturating_add(ask as usize).try_into().unwrap_or(Self::MAX)
    }
}

impl From<u32> for Question {
    fn from(key: u32) -> Self {
        let (key, kinds) = (key as usize, Ask::ALL.len());
        Self { ask: Ask::ALL[key % kinds], about: Position::from_index(key / kinds) }
    }
}
