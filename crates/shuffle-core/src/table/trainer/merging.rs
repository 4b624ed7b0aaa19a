//! Joining two records of progress with the same stack, and taking that back.

use super::{Progress, Score, progress::Mark};

impl Progress {
    /// Takes from `other` whatever this lacks: questions, cards and rounds. Each is due as soon as it was.
    pub fn fill_from(&mut self, other: &Self) {
        *self = self.laid_over(other, self.answers.max(other.answers));
    }

    /// What has been recorded since this was `earlier`, as if that had been `instead`.
    pub fn rebased(&self, earlier: &Self, instead: &Self) -> Self {
        let recorded = Self {
            answers: self.answers,
            marks: without(&self.marks, &earlier.marks),
            reviews: without(&self.reviews, &earlier.reviews),
            taught: without(&self.taught, &earlier.taught),
            scores: without(&self.scores, &earlier.scores),
            rounds: without(&self.rounds, &earlier.rounds),
        };
        recorded.laid_over(instead, instead.answers.saturating_add(self.answers.saturating_sub(earlier.answers)))
    }

    /// Both together, on a clock that stands at `answers`. Where both have an entry, this one's counts.
    fn laid_over(&self, other: &Self, answers: u32) -> Self {
        let mut scores = self.scores.clone();
        for score in without(&other.scores, &self.scores).into_iter().rev() {
            scores.insert(scores.partition_point(|it: &Score| it.day < score.day), score);
        }
        Self {
            answers,
            marks: joined(&other.marks_at(answers), &self.marks_at(answers), |a, b| a.question == b.question),
            reviews: joined(&other.reviews, &self.reviews, |a, b| a.about == b.about),
            taught: joined(&other.taught, &self.taught, PartialEq::eq),
            scores,
            rounds: joined(&other.rounds, &self.rounds, |a, b| a.kind == b.kind),
        }
    }

    fn marks_at(&self, answers: u32) -> Vec<Mark> {
        let moved = |&mark: &Mark| Mark { due: mark.due.saturating_add(answers).saturating_sub(self.answers), ..mark };
        self.marks.iter().map(moved).collect()
    }
}

/// `list`, less one entry for each of `others` that it has.
fn without<T: Clone + PartialEq>(list: &[T], others: &[T]) -> Vec<T> {
    let mut rest = list.to_vec();
    for other in others {
        if let Some(at) = rest.iter().position(|entry| entry == other) {
            rest.remove(at);
        }
    }
    rest
}

fn joined<T: Clone>(under: &[T], over: &[T], is_same: fn(&T, &T) -> bool) -> Vec<T> {
    under.iter().filter(|entry| !over.iter().any(|other| is_same(entry, other))).chain(over).cloned().collect()
}
