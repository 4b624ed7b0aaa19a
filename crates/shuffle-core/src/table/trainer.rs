//! Learning a stack: questions, and the order in which to ask them.

use std::{ops::RangeInclusive, time::Duration};

use rand::{Rng, RngExt};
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
/// use shuffle_core::{Position, Stack, table::{Answer, Ask, Question}};
///
/// let (stack, question) = (Stack::find("mnemonica").unwrap().deck(), Question { ask: Ask::Next, about: Position::TOP });
/// assert!(question.accepts(Answer::Card("2H".parse().unwrap()), &stack));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// What is asked for.
    pub ask: Ask,
    /// The position that is shown, or that of the card that is shown.
    pub about: Position,
}

/// A reply to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The reply to [`Ask::Position`].
    Position(Position),
    /// The reply to any other question.
    Card(Card),
}

impl Question {
    /// The right answer, unless the question is about a place past the bottom.
    pub fn answer(self, stack: &Deck) -> Option<Answer> {
        let cards = stack.cards();
        cards.get(self.about.index())?;
        let below = |count: usize| Answer::Card(cards[(self.about.index() + count) % cards.len()]);
        Some(match self.ask {
            Ask::Position => Answer::Position(self.about),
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

    fn key(self) -> u32 {
        let key = self.about.index().saturating_mul(Ask::ALL.len()).saturating_add(self.ask as usize);
        key.try_into().unwrap_or(u32::MAX)
    }
}

/// How a question went the last time that it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It was answered wrongly.
    Missed,
    /// It was answered rightly, but took longer than five seconds.
    Slow,
    /// It has not been asked.
    New,
    /// It was answered rightly and quickly.
    Known,
}

/// What someone knows of one stack. Time is counted in answers, so nothing piles up between visits.
///
/// It is saved as the number of answers, and a list of each question's key, level and due time.
///
/// ```
/// use std::time::Duration;
/// use shuffle_core::{Position, table::{Ask, Progress, Question, Standing}};
///
/// let (mut progress, question) = (Progress::default(), Question { ask: Ask::Card, about: Position::TOP });
/// progress.record(question, true, Duration::from_secs(8));
/// assert_eq!((progress.standing(question), progress.answers()), (Standing::Slow, 1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedProgress", into = "SavedProgress")]
pub struct Progress {
    answers: u32,
    /// The latest is last.
    marks: Vec<Mark>,
}

/// How one question stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mark {
    key: u32,
    /// 0 is a miss, 1 a slow answer, and each quick answer in a row after that adds one.
    level: u32,
    /// The count of answers at which to ask again.
    due: u32,
}

type SavedProgress = (u32, Vec<[u32; 3]>);

impl From<SavedProgress> for Progress {
    fn from((answers, marks): SavedProgress) -> Self {
        Self { answers, marks: marks.into_iter().map(|[key, level, due]| Mark { key, level, due }).collect() }
    }
}

impl From<Progress> for SavedProgress {
    fn from(Progress { answers, marks }: Progress) -> Self {
        (answers, marks.into_iter().map(|Mark { key, level, due }| [key, level, due]).collect())
    }
}

impl Progress {
    /// A right answer that takes longer than this is asked again soon.
    const SLOW: Duration = Duration::from_secs(5);
    const TOP_LEVEL: u32 = 6;

    /// How many answers have been recorded.
    pub fn answers(&self) -> u32 {
        self.answers
    }

    /// How `question` last went.
    pub fn standing(&self, question: Question) -> Standing {
        match self.mark(question.key()).map(|mark| mark.level) {
            None => Standing::New,
            Some(0) => Standing::Missed,
            Some(1) => Standing::Slow,
            Some(_) => Standing::Known,
        }
    }

    /// Records an answer. A miss is due again after two other questions and a slow answer after five.
    /// A quick one waits about twice as long each time.
    pub fn record(&mut self, question: Question, right: bool, took: Duration) {
        let key = question.key();
        let (level, wait) = match (right, took <= Self::SLOW) {
            (false, _) => (0, 2),
            (true, false) => (1, 5),
            (true, true) => {
                let level = self.mark(key).map_or(0, |mark| mark.level).clamp(1, Self::TOP_LEVEL - 1) + 1;
                (level, 8 << level)
            }
        };
        self.answers = self.answers.saturating_add(1);
        self.marks.retain(|mark| mark.key != key);
        self.marks.push(Mark { key, level, due: self.answers.saturating_add(wait) });
    }

    /// The next question: a miss or slow answer that is due, else a new one, else one of those due soonest.
    /// It is never the last one again, unless that is the only one.
    pub fn next(
        &self,
        asks: &[Ask],
        range: RangeInclusive<Position>,
        rng: &mut (impl Rng + ?Sized),
    ) -> Option<Question> {
        let last = self.marks.last().map(|mark| mark.key);
        let urgency = |question: &Question| {
            let chance: u32 = rng.random();
            match self.mark(question.key()) {
                _ if last == Some(question.key()) => (3, 0),
                Some(Mark { level: 0 | 1, due, .. }) if due <= self.answers => (0, due),
                None => (1, chance),
                Some(Mark { due, .. }) => (2, due.saturating_add(chance % 16)),
            }
        };
        let places = range.start().index()..=range.end().index().min(Deck::MAX_CARDS - 1);
        let questions =
            places.flat_map(|at| asks.iter().map(move |&ask| Question { ask, about: Position::from_index(at) }));
        questions.min_by_key(urgency)
    }

    /// Takes from `other` the questions that this has never been asked. Each is due as soon as it was.
    pub fn fill_from(&mut self, other: &Self) {
        let answers = self.answers.max(other.answers);
        let taken = other.marks_at(answers).filter(|mark| self.mark(mark.key).is_none());
        *self = Self { answers, marks: taken.chain(self.marks_at(answers)).collect() };
    }

    /// What has been recorded since this was `earlier`, as if that had been `instead`.
    pub fn rebased(&self, earlier: &Self, instead: &Self) -> Self {
        let since = self.answers.saturating_sub(earlier.answers);
        let answers = instead.answers.saturating_add(since);
        let recorded = self.marks.iter().filter(|mark| !earlier.marks.contains(mark)).copied().collect();
        let recorded = Self { answers: self.answers, marks: recorded };
        let kept = instead.marks.iter().copied().filter(|mark| recorded.mark(mark.key).is_none());
        Self { answers, marks: kept.chain(recorded.marks_at(answers)).collect() }
    }

    fn mark(&self, key: u32) -> Option<Mark> {
        self.marks.iter().find(|mark| mark.key == key).copied()
    }

    /// The marks on a clock that stands at `answers`.
    fn marks_at(&self, answers: u32) -> impl Iterator<Item = Mark> {
        self.marks
            .iter()
            .map(move |&mark| Mark { due: mark.due.saturating_add(answers).saturating_sub(self.answers), ..mark })
    }
}
