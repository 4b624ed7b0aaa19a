//! Progress as lists of numbers, which are short to save.

use std::time::Duration;

use super::{
    Ask, Day, DrillKind, Progress, Score,
    progress::Mark,
    round::{Round, millis},
    schedule::Review,
};
use crate::Position;

/// In this order:
///
/// 1. The number of answers.
/// 2. Each question's key, level, and the count of answers at which it is due.
/// 3. Each card's index, the day on which it is due, and its wait in days. `assets/front/saved.js` counts these.
/// 4. The indices of the cards that lessons have shown.
/// 5. Each finished round's drill, day, right answers, answers and median milliseconds.
/// 6. Each unfinished round's drill, right answers, and the milliseconds of each answer.
pub(super) type SavedProgress = (u32, Vec<[u32; 3]>, Vec<[u32; 3]>, Vec<u32>, Vec<[u32; 5]>, Vec<(u32, u32, Vec<u32>)>);

/// A drill is saved as its place in this list.
const KINDS: [DrillKind; 10] = [
    DrillKind::Only(Ask::Position),
    DrillKind::Only(Ask::Card),
    DrillKind::Only(Ask::Next),
    DrillKind::Only(Ask::Previous),
    DrillKind::Mixed,
    DrillKind::Learn,
    DrillKind::Cut,
    DrillKind::Distance,
    DrillKind::Spot,
    DrillKind::Due,
];

impl Progress {
    /// Progress that was saved without days, as only the first two parts of the present form. Each question stands as
    /// it did, and each card is due at once, since nothing says how long ago it was seen.
    pub fn undated(answers: u32, marks: Vec<[u32; 3]>) -> Self {
        let mut progress = Self::from((answers, marks, Vec::new(), Vec::new(), Vec::new(), Vec::new()));
        for Mark { question, level, .. } in progress.marks.clone() {
            progress.review(question.about).wait = (level > 1).into();
        }
        progress
    }
}

impl From<SavedProgress> for Progress {
    fn from((answers, marks, reviews, taught, scores, rounds): SavedProgress) -> Self {
        let position = |index: u32| Position::from_index(index as usize);
        let kind = |number: u32| KINDS.get(number as usize).copied();
        let score = |[number, day, right, asked, median]: [u32; 5]| {
            Some(Score {
                kind: kind(number)?,
                day: Day(day),
                right,
                asked,
                median: Duration::from_millis(median.into()),
            })
        };
        let round = |(number, right, millis)| Some(Round { kind: kind(number)?, right, millis });
        let review = |[index, due, wait]: [u32; 3]| Review { about: position(index), due: Day(due), wait };
        Self {
            answers,
            marks: marks.into_iter().map(|[key, level, due]| Mark { question: key.into(), level, due }).collect(),
            reviews: reviews.into_iter().map(review).collect(),
            taught: taught.into_iter().map(position).collect(),
            scores: scores.into_iter().filter_map(score).collect(),
            rounds: rounds.into_iter().filter_map(round).collect(),
        }
    }
}

impl From<Progress> for SavedProgress {
    fn from(Progress { answers, marks, reviews, taught, scores, rounds }: Progress) -> Self {
        let number = |kind| KINDS.iter().position(|&other| other == kind).expect("every drill is listed") as u32;
        (
            answers,
            marks.iter().map(|mark| [mark.question.into(), mark.level, mark.due]).collect(),
            reviews.iter().map(|review| [review.about.index() as u32, review.due.0, review.wait]).collect(),
            taught.iter().map(|card| card.index() as u32).collect(),
            scores.iter().map(|it| [number(it.kind), it.day.0, it.right, it.asked, millis(it.median)]).collect(),
            rounds.into_iter().map(|round| (number(round.kind), round.right, round.millis)).collect(),
        )
    }
}
