//! What someone knows of one stack.

use std::time::Duration;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{
    Ask, Day, DrillKind, Question, Score,
    round::{Round, millis},
    saved::SavedProgress,
    schedule::Review,
};
use crate::Position;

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

/// What someone knows of one stack. Within a drill, time is counted in answers; between visits, in days.
///
/// ```
/// use std::time::Duration;
/// use shuffle_core::{Position, table::trainer::{Ask, Day, Progress, Question, Standing}};
///
/// let (mut progress, question) = (Progress::default(), Question { ask: Ask::Card, about: Position::TOP });
/// progress.record(question, true, Duration::from_secs(8), Day(7));
/// assert_eq!((progress.standing(question), progress.due_day(Position::TOP)), (Standing::Slow, Some(Day(8))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedProgress", into = "SavedProgress")]
pub struct Progress {
    pub(super) answers: u32,
    /// The latest is last.
    pub(super) marks: Vec<Mark>,
    pub(super) reviews: Vec<Review>,
    /// The cards that a lesson has shown.
    pub(super) taught: Vec<Position>,
    /// The latest is last.
    pub(super) scores: Vec<Score>,
    /// At most one for each kind of drill.
    pub(super) rounds: Vec<Round>,
}

/// How one question stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub question: Question,
    /// 0 is a miss, 1 a slow answer, and each quick answer in a row after that adds one.
    pub level: u32,
    /// The count of answers at which to ask again.
    pub due: u32,
}

impl Progress {
    /// A right answer that takes longer than this is asked again soon.
    const SLOW: Duration = Duration::from_secs(5);
    const TOP_LEVEL: u32 = 6;
    const MOST_SCORES: usize = 500;

    /// Whether nothing has been shown or answered.
    pub fn is_empty(&self) -> bool {
        self.answers == 0 && self.taught.is_empty()
    }

    /// How many answers have been recorded.
    pub fn answers(&self) -> u32 {
        self.answers
    }

    /// How `question` last went.
    pub fn standing(&self, question: Question) -> Standing {
        match self.mark(question).map(|mark| mark.level) {
            None => Standing::New,
            Some(0) => Standing::Missed,
            Some(1) => Standing::Slow,
            Some(_) => Standing::Known,
        }
    }

    /// The day on which a card comes back, if it has ever been asked about.
    pub fn due_day(&self, about: Position) -> Option<Day> {
        self.reviews.iter().find(|review| review.about == about).map(|review| review.due)
    }

    /// The finished rounds of a drill, the latest last.
    pub fn scores(&self, kind: DrillKind) -> Vec<Score> {
        self.scores.iter().filter(|score| score.kind == kind).copied().collect()
    }

    /// The answers so far in a drill's present round.
    pub fn answers_in_round(&self, kind: DrillKind) -> usize {
        self.rounds.iter().find(|round| round.kind == kind).map_or(0, |round| round.millis.len())
    }

    /// Notes that a lesson has shown these cards.
    pub fn teach(&mut self, cards: &[Position]) {
        self.taught.retain(|card| !cards.contains(card));
        self.taught.extend(cards);
    }

    /// Records an answer. A miss is due again after two other questions and a slow answer after five.
    /// A quick one waits about twice as long each time.
    pub fn record(&mut self, question: Question, right: bool, took: Duration, today: Day) {
        let (level, wait) = match (right, took <= Self::SLOW) {
            (false, _) => (0, 2),
            (true, false) => (1, 5),
            (true, true) => {
                let level = self.mark(question).map_or(0, |mark| mark.level).clamp(1, Self::TOP_LEVEL - 1) + 1;
                (level, 8 << level)
            }
        };
        self.answers = self.answers.saturating_add(1);
        self.marks.retain(|mark| mark.question != question);
        self.marks.push(Mark { question, level, due: self.answers.saturating_add(wait) });
        let outcome = self.standing(question);
        self.review(question.about).record(outcome, today);
    }

    pub(super) fn review(&mut self, about: Position) -> &mut Review {
        let at = self.reviews.iter().position(|review| review.about == about).unwrap_or_else(|| {
            self.reviews.push(Review::new(about));
            self.reviews.len() - 1
        });
        &mut self.reviews[at]
    }

    pub(super) fn add_to_round(&mut self, kind: DrillKind, right: bool, took: Duration) {
        let mut round = self.take_round(kind);
        round.right = round.right.saturating_add(right.into());
        round.millis.push(millis(took));
        self.rounds.push(round);
    }

    pub(super) fn end_round(&mut self, kind: DrillKind, today: Day) {
        let score = self.take_round(kind).score(today);
        self.scores.push(score);
        self.scores.drain(..self.scores.len().saturating_sub(Self::MOST_SCORES));
    }

    fn take_round(&mut self, kind: DrillKind) -> Round {
        match self.rounds.iter().position(|round| round.kind == kind) {
            Some(at) => self.rounds.remove(at),
            None => Round { kind, right: 0, millis: Vec::new() },
        }
    }

    /// Which of `questions` to ask: a miss or slow answer that is due, else a new one, else one of those due soonest.
    /// It is never about the last card again, unless that is the only one.
    pub(super) fn pick(&self, questions: Vec<Question>, rng: &mut (impl Rng + ?Sized)) -> Option<Question> {
        let last = self.marks.last().map(|mark| mark.question);
        let urgency = |&question: &Question| {
            let chance: u32 = rng.random();
            match self.mark(question) {
                _ if last == Some(question) => (5, 0),
                _ if last.is_some_and(|last| last.about == question.about) => (4, chance),
                Some(Mark { level: 0 | 1, due, .. }) => (if due <= self.answers { 0 } else { 3 }, due),
                None => (1, chance),
                Some(Mark { due, .. }) => (2, due.saturating_add(chance % 16)),
            }
        };
        questions.into_iter().min_by_key(urgency)
    }

    /// Of the questions that have been asked about a card, the one that has gone worst; of equals, the oldest.
    pub(super) fn weakest(&self, about: Position) -> Question {
        let marks = self.marks.iter().filter(|mark| mark.question.about == about);
        marks.min_by_key(|mark| mark.level.min(2)).map_or(Question { ask: Ask::Position, about }, |mark| mark.question)
    }

    pub(super) fn mark(&self, question: Question) -> Option<Mark> {
        self.marks.iter().find(|mark| mark.question == question).copied()
    }
}
