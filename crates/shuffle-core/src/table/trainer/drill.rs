//! The drills, and what each does next.

use std::time::Duration;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Ask, Day, Progress, Question, ROUND, Run, Standing, Task};
use crate::{Deck, Position};

/// The new cards in a lesson.
const LESSON: usize = 5;
/// The cards in a run with a change to spot.
const RUN: usize = 10;
const BOTH_WAYS: [Ask; 2] = [Ask::Position, Ask::Card];

/// A way to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillKind {
    /// Shows five new cards, asks them both ways among the known ones, and adds five more once they are quick.
    Learn,
    /// One kind of question.
    Only(Ask),
    /// All four kinds of question.
    Mixed,
    /// Any card at any number.
    Cut,
    /// From one card to another.
    Distance,
    /// A run with a card missing, or two exchanged.
    Spot,
    /// The cards that are due, each by its weakest question.
    Due,
}

/// What is being practised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The order to learn.
    pub stack: Deck,
    /// The way to practise it.
    pub kind: DrillKind,
    /// One end of the range. The ends may be in either order, so that typing one never moves the other.
    pub from: Position,
    /// The other end.
    pub to: Position,
}

/// What a drill does next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// It shows these new cards, and waits for [`Progress::teach`].
    Teach(Vec<Position>),
    /// It asks something.
    Ask(Task),
    /// Nothing is due.
    Rest,
}

impl Drill {
    /// A drill of the whole stack.
    pub fn of(stack: Deck, kind: DrillKind) -> Self {
        Self { from: Position::TOP, to: Position::from_index(stack.cards().len() - 1), stack, kind }
    }

    /// The cards that it is about.
    pub fn range(&self) -> Run {
        let bottom = Position::from_index(self.stack.cards().len() - 1);
        Run(self.from.min(self.to).min(bottom), self.from.max(self.to).min(bottom))
    }

    /// The cards of the range that are due on `day`, or were before it.
    pub fn due(&self, progress: &Progress, day: Day) -> Vec<Position> {
        let mut cards = self.range().positions();
        cards.retain(|&card| progress.due_day(card).is_some_and(|due| due <= day));
        cards
    }

    /// The first day on which any card of the range is due.
    pub fn first_due(&self, progress: &Progress) -> Option<Day> {
        self.range().positions().into_iter().filter_map(|card| progress.due_day(card)).min()
    }

    /// How a card stands: by the weakest of the drill's own questions, or else of those that have been asked.
    pub fn standing(&self, progress: &Progress, about: Position) -> Standing {
        let by = |ask| progress.standing(Question { ask, about });
        match self.kind {
            DrillKind::Only(ask) => by(ask),
            DrillKind::Mixed => Ask::ALL.map(by).into_iter().fold(Standing::Known, Standing::min),
            _ => progress.standing(progress.weakest(about)),
        }
    }

    /// What to do next.
    pub fn next(&self, progress: &Progress, today: Day, rng: &mut (impl Rng + ?Sized)) -> Turn {
        let (range, whole) = (self.range().positions(), Self::of(self.stack.clone(), self.kind).range().positions());
        let questions = match self.kind {
            DrillKind::Only(ask) => questions(&range, &[ask]),
            DrillKind::Mixed => questions(&range, &Ask::ALL),
            DrillKind::Due => self.due(progress, today).into_iter().map(|card| progress.weakest(card)).collect(),
            DrillKind::Learn => return lesson(&range, progress, rng),
            DrillKind::Cut => {
                let card = range[below(range.len(), rng)];
                return Turn::Ask(Task::Cut(card, self.unlike(card, &whole, rng).unwrap_or(card)));
            }
            DrillKind::Distance => {
                let first = range[below(range.len(), rng)];
                let second = self.unlike(first, &range, rng).or_else(|| self.unlike(first, &whole, rng));
                return Turn::Ask(Task::Distance(first, second.unwrap_or(whole[(first.index() + 1) % whole.len()])));
            }
            // A change cannot be hidden among fewer than three cards.
            DrillKind::Spot => return Turn::Ask(self.spot(if range.len() < 3 { &whole } else { &range }, rng)),
        };
        ask(progress.pick(questions, rng))
    }

    /// Records an answer, and says whether it ended a round. Only recall changes how a card stands: a slip in the
    /// other drills may be one of arithmetic.
    pub fn record(&self, progress: &mut Progress, task: Task, right: bool, took: Duration, today: Day) -> bool {
        match task {
            Task::Recall(question) => progress.record(question, right, took, today),
            _ => progress.answers = progress.answers.saturating_add(1),
        }
        progress.add_to_round(self.kind, right, took);
        let ends = progress.answers_in_round(self.kind) >= ROUND
            || (self.kind == DrillKind::Due && self.due(progress, today).is_empty());
        if ends {
            progress.end_round(self.kind, today);
        }
        ends
    }

    fn spot(&self, cards: &[Position], rng: &mut (impl Rng + ?Sized)) -> Task {
        let length = cards.len().min(RUN);
        let cards = &cards[below(cards.len() - length + 1, rng)..][..length];
        let (run, one) = (Run(cards[0], cards[length - 1]), cards[below(length, rng)]);
        match self.unlike(one, cards, rng) {
            Some(other) if length < 3 || rng.random() => Task::Exchanged(run, one.min(other), one.max(other)),
            // A card from either end would leave no gap.
            _ => Task::Missing(run, cards[1 + below(length.saturating_sub(2).max(1), rng)]),
        }
    }

    /// One of `among` that holds another face than `card` does.
    fn unlike(&self, card: Position, among: &[Position], rng: &mut (impl Rng + ?Sized)) -> Option<Position> {
        let (faces, mut others) = (self.stack.cards(), among.to_vec());
        others.retain(|other| faces[other.index()] != faces[card.index()]);
        (!others.is_empty()).then(|| others[below(others.len(), rng)])
    }
}

/// A card that is already known from another drill needs no lesson, and holds none up.
fn lesson(range: &[Position], progress: &Progress, rng: &mut (impl Rng + ?Sized)) -> Turn {
    let is_taught = |card| progress.taught.contains(&card);
    let is_known = |question: &Question| progress.standing(*question) == Standing::Known;
    let (met, mut unmet): (Vec<Position>, Vec<Position>) =
        range.iter().partition(|&&card| is_taught(card) || questions(&[card], &BOTH_WAYS).iter().any(is_known));
    let mut questions = questions(&met, &BOTH_WAYS);
    if !unmet.is_empty() {
        questions.retain(|question| is_taught(question.about) || is_known(question));
        if questions.iter().all(is_known) {
            unmet.truncate(LESSON);
            return Turn::Teach(unmet);
        }
    }
    // After the first lesson, about one question in three goes back over earlier ones.
    if questions.iter().filter(|question| is_known(question)).count() >= 2 * LESSON && below(3, rng) == 0 {
        questions.retain(|&question| progress.standing(question) != Standing::New);
    }
    ask(progress.pick(questions, rng))
}

fn questions(cards: &[Position], asks: &[Ask]) -> Vec<Question> {
    cards.iter().flat_map(|&about| asks.iter().map(move |&ask| Question { ask, about })).collect()
}

fn ask(question: Option<Question>) -> Turn {
    question.map_or(Turn::Rest, |question| Turn::Ask(Task::Recall(question)))
}

fn below(limit: usize, rng: &mut (impl Rng + ?Sized)) -> usize {
    rng.random_range(0..limit as u32) as usize
}
