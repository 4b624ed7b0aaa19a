//! The moves of a search, and the fingerprints of the orders that they make.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    Permutation,
    table::{Step, Weave},
};

/// A kind of move that an [`OrderSearch`](super::OrderSearch) may use. Each count is a move of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MoveKind {
    /// Perfect in and out faros.
    Faro,
    /// Their reverses. Together with [`OffCentre`](Self::OffCentre), the reverses of those too.
    ReverseFaro,
    /// In and out faros from any cut.
    OffCentre,
    /// Cuts.
    Cut,
    /// Overhand runs.
    Run,
    /// Reversals of the top cards, or of all.
    Reverse,
}

/// Every move of these kinds that changes the deck. Of moves that do the same, the plainest stands for all.
pub(super) fn steps_of(kinds: &[MoveKind], cards: usize) -> Vec<(Step, Permutation)> {
    use MoveKind::*;
    const WEAVES: [Weave; 2] = [Weave::Out, Weave::In];
    let woven = |step: fn(Weave, usize) -> Step| (1..cards).flat_map(|cut| WEAVES.map(|it| step(it, cut))).collect();
    let families: [(&[MoveKind], Vec<Step>); 7] = [
        (&[Faro], WEAVES.map(Step::Faro).into()),
        (&[Cut], (1..cards).map(Step::Cut).collect()),
        (&[Reverse], [Step::Reverse].into_iter().chain((2..cards).map(Step::ReverseTop)).collect()),
        (&[Run], (1..cards).map(Step::Run).collect()),
        (&[ReverseFaro], WEAVES.map(Step::ReverseFaro).into()),
        (&[OffCentre], woven(Step::OffCentre)),
        (&[ReverseFaro, OffCentre], woven(Step::ReverseOffCentre)),
    ];
    let unchanged = Permutation::identity(cards);
    families
        .into_iter()
        .filter(|(needs, _)| needs.iter().all(|kind| kinds.contains(kind)))
        .flat_map(|(_, steps)| steps)
        .filter_map(|step| step.permutation(cards).ok().map(|order| (step, order)))
        .filter(|(_, order)| *order != unchanged)
        .unique_by(|(_, order)| order.clone())
        .collect()
}

/// A number for each face in a deck, top first. Equal cards have equal numbers, so any copy will do.
pub(super) type Order = [u16];

/// Stands for an order: the sum of each card's number times the weight of its position, mixed.
/// Two given orders share one with a chance below 2⁻⁵⁰.
pub(super) type Fingerprint = u64;

pub(super) fn fingerprint(order: &Order) -> Fingerprint {
    weigh(order, (0..).map(weight))
}

/// Spreads every bit of a number over all the others, as the sieve needs. No two numbers give the same result.
fn mix(number: u64) -> u64 {
    let stir = |number: u64| (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let stirred = stir(stir(number));
    stirred ^ stirred >> 32
}

fn weight(position: usize) -> u64 {
    mix(mix(position as u64 + 1))
}

fn weigh(order: &Order, weights: impl Iterator<Item = u64>) -> Fingerprint {
    mix(order.iter().zip(weights).fold(0, |sum, (&card, weight)| sum.wrapping_add(weight.wrapping_mul(card.into()))))
}

/// A move, made ready to be tried on millions of orders.
pub(super) struct Move {
    /// For each place, where its card comes from.
    sources: Vec<u16>,
    /// For each card, the weight of the place where it goes.
    weights: Vec<u64>,
}

impl Move {
    pub fn new(rearrangement: &Permutation) -> Self {
        Self {
            sources: rearrangement.indices().iter().map(|&source| source as u16).collect(),
            weights: rearrangement.inverse().indices().iter().copied().map(weight).collect(),
        }
    }

    pub fn make<'a>(&'a self, order: &'a Order) -> impl Iterator<Item = u16> + 'a {
        self.sources.iter().map(|&source| order[usize::from(source)])
    }

    /// The fingerprint of what the move would make of `order`, without making it.
    pub fn fingerprint(&self, order: &Order) -> Fingerprint {
        weigh(order, self.weights.iter().copied())
    }
}

/// The fingerprint that each move would give. Having them all at hand lets their look-ups in a large sieve overlap.
pub(super) fn fingerprints(moves: &[Move], order: &Order) -> Vec<Fingerprint> {
    moves.iter().map(|one| one.fingerprint(order)).collect()
}
