//! A deal as it is stored, and the checks that make it a [`Deal`].

use serde::{Deserialize, Serialize};

use super::{
    Deal, DealError, Goal, Mat, Sections,
    plan::{self, Calls},
    require,
};
use crate::Permutation;

/// A [`Goal`] is stored as its family and its kind.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Family {
    Shuffle,
    Hands(usize, usize),
    Top(usize),
    Arrange,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    #[default]
    Plain,
    TopOnly,
    Uncounted,
    Packs(Sections),
    Share,
    Sort,
    Board,
}

impl Kind {
    fn is_plain(&self) -> bool {
        matches!(self, Self::Plain)
    }
}

fn split(goal: Goal) -> (Family, Kind) {
    match goal {
        Goal::Shuffle => (Family::Shuffle, Kind::Plain),
        Goal::Uncounted => (Family::Shuffle, Kind::Uncounted),
        Goal::Hands(hands, each) => (Family::Hands(hands, each), Kind::Plain),
        Goal::Packs(packs, each, sections) => (Family::Hands(packs, each), Kind::Packs(sections)),
        Goal::Share(players) => (Family::Hands(players, 1), Kind::Share),
        Goal::Top(top) => (Family::Top(top), Kind::Plain),
        Goal::TopOnly(top) => (Family::Top(top), Kind::TopOnly),
        Goal::Arrange => (Family::Arrange, Kind::Plain),
        Goal::Sort => (Family::Arrange, Kind::Sort),
        Goal::Board => (Family::Arrange, Kind::Board),
    }
}

fn join(family: Family, kind: Kind) -> Result<Goal, DealError> {
    Ok(match (family, kind) {
        (Family::Shuffle, Kind::Plain) => Goal::Shuffle,
        (Family::Shuffle, Kind::Uncounted) => Goal::Uncounted,
        (Family::Hands(hands, each), Kind::Plain) => Goal::Hands(hands, each),
        (Family::Hands(packs, each), Kind::Packs(sections)) => Goal::Packs(packs, each, sections),
        (Family::Hands(players, 1), Kind::Share) => Goal::Share(players),
        (Family::Top(top), Kind::Plain) => Goal::Top(top),
        (Family::Top(top), Kind::TopOnly) => Goal::TopOnly(top),
        (Family::Arrange, Kind::Plain) => Goal::Arrange,
        (Family::Arrange, Kind::Sort) => Goal::Sort,
        (Family::Arrange, Kind::Board) => Goal::Board,
        _ => return Err(DealError("The deal’s kind and goal do not agree.".into())),
    })
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    goal: Family,
    #[serde(default, skip_serializing_if = "Kind::is_plain")]
    kind: Kind,
    mat: Mat,
    own_mat: bool,
    piles: usize,
    target: Permutation,
    calls: Calls,
    passes_done: usize,
    dealt: usize,
}

impl From<Deal> for Record {
    fn from(deal: Deal) -> Self {
        let Deal { goal, mat, own_mat, piles, target, calls, passes_done, dealt } = deal;
        let (goal, kind) = split(goal);
        Self { goal, kind, mat, own_mat, piles, target, calls, passes_done, dealt }
    }
}

impl TryFrom<Record> for Deal {
    type Error = DealError;

    fn try_from(record: Record) -> Result<Self, DealError> {
        let Record { goal, kind, mat, own_mat, piles, target, calls, passes_done, dealt } = record;
        let (goal, cards) = (join(goal, kind)?, target.cards());
        goal.suits(cards)?;
        let length = |pass: usize| goal.cards_in_pass(cards, pass);
        let sound = (1..=mat.spaces()).contains(&piles)
            && !calls.is_empty()
            && calls.iter().enumerate().all(|(at, pass)| pass.len() == length(at))
            && calls.iter().flatten().all(|pile| pile.index() < mat.spaces())
            && plan::outcome(cards, &calls) == target;
        require(sound, "The deal’s calls and target do not agree.")?;
        let mut deal = Self { goal, mat, own_mat, piles, target, calls, passes_done: 0, dealt: 0 };
        deal.go_to(passes_done, dealt)?;
        Ok(deal)
    }
}
