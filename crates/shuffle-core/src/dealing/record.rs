//! A deal as it comes out of storage, and the checks that make it a [`Deal`].

use serde::Deserialize;

use super::{
    Deal, DealError, Goal, Mat,
    kind::Kind,
    plan::{self, Calls},
    require,
};
use crate::Permutation;

#[derive(Deserialize)]
pub(super) struct Record {
    goal: Goal,
    #[serde(default)]
    kind: Kind,
    mat: Mat,
    own_mat: bool,
    piles: usize,
    target: Permutation,
    calls: Calls,
    passes_done: usize,
    dealt: usize,
}

impl TryFrom<Record> for Deal {
    type Error = DealError;

    fn try_from(record: Record) -> Result<Self, DealError> {
        let Record { goal, kind, mat, own_mat, piles, target, calls, passes_done, dealt } = record;
        let cards = target.cards();
        kind.suits(goal, cards)?;
        let length = |pass: usize| kind.cards_in_pass(goal, cards, pass);
        let sound = (1..=mat.spaces()).contains(&piles)
            && !calls.is_empty()
            && calls.iter().enumerate().all(|(at, pass)| pass.len() == length(at))
            && calls.iter().flatten().all(|pile| pile.index() < mat.spaces())
            && plan::outcome(cards, &calls) == target;
        require(sound, "The deal’s calls and target do not agree.")?;
        let mut deal = Self { goal, kind, mat, own_mat, piles, target, calls, passes_done: 0, dealt: 0 };
        deal.go_to(passes_done, dealt)?;
        Ok(deal)
    }
}
