//! Steps undone, in moves that a hand can make.

use itertools::Itertools;

use super::{
    facts::repeats_to_restore,
    replay::Replay,
    step::{Step, Weave},
    step_text::StepError,
};
use crate::Permutation;

/// The most times that a step is repeated to bring the deck round. In faros restore 52 cards after 52.
const MOST_REPEATS: u128 = 60;

/// Whether a way may use reverse faros, which are slow to make and hard to hide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReverseFaros {
    /// They are used where they are shorter.
    #[default]
    Allowed,
    /// A faro is repeated until the deck comes round instead.
    Unwanted,
}

/// Why there is no way back by hand. A deal still works: see [`Request::arrange`](crate::dealing::Request::arrange).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoWayBack {
    /// This step has no inverse among the moves, and repeating it would take too long.
    #[error("“{}” cannot be undone in a few moves by hand", .0.name())]
    Stuck(Step),
    /// A step does not fit the deck.
    #[error(transparent)]
    Step(#[from] StepError),
}

/// The moves that undo `steps`, last step first. It is not always the shortest way.
///
/// Equal steps in a row are carried on until the deck comes round, if that is as short as undoing them.
///
/// ```
/// use shuffle_core::table::{ReverseFaros, Step, way_back};
///
/// let to_mnemonica = Step::parse_list("out,out,out,out,reverse26,out18,cut9")?;
/// let home = way_back(52, &to_mnemonica, ReverseFaros::Allowed)?;
/// assert_eq!(Step::write_list(&home), "cut43,rev-out18,reverse26,out,out,out,out");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn way_back(cards: usize, steps: &[Step], reverse_faros: ReverseFaros) -> Result<Vec<Step>, NoWayBack> {
    if is_unchanged(Replay::new(cards, steps)?.order()) {
        return Ok(Vec::new());
    }
    let can_be_made = |step: &Step| match step {
        Step::ReverseFaro(_) | Step::ReverseOffCentre(..) => reverse_faros == ReverseFaros::Allowed,
        Step::Riffle(_) => false,
        _ => true,
    };
    let mut way = Vec::new();
    for (times, step) in tidied(cards, steps.iter().cloned()).into_iter().rev().dedup_with_count() {
        let order = step.permutation(cards)?;
        let period = repeats_to_restore(&order);
        let times = times as u128 % period;
        let remaining = (period - times) % period;
        let onward = (remaining <= MOST_REPEATS && can_be_made(&step)).then(|| vec![step.clone(); remaining as usize]);
        let back = inverses(&step, cards)
            .into_iter()
            .filter(|moves| moves.iter().all(can_be_made))
            .find(|moves| Replay::new(cards, moves).is_ok_and(|replay| is_unchanged(&order.then(replay.order()))))
            .map(|moves| vec![moves; times as usize].concat());
        way.extend(onward.into_iter().chain(back).min_by_key(Vec::len).ok_or(NoWayBack::Stuck(step))?);
    }
    Ok(tidied(cards, way))
}

/// What may undo a step, shortest first. Which of them does can depend on the size of the deck.
fn inverses(step: &Step, cards: usize) -> Vec<Vec<Step>> {
    use Step::*;
    match *step {
        Faro(weave) => vec![vec![ReverseFaro(weave)]],
        ReverseFaro(weave) => vec![vec![Faro(weave)]],
        OffCentre(weave, cut) => vec![vec![ReverseOffCentre(weave, cut)]],
        ReverseOffCentre(weave, cut) => vec![vec![OffCentre(weave, cut)]],
        Cut(count) => vec![vec![Cut(cards - count)]],
        Run(count) => vec![vec![Cut(cards - count), ReverseTop(count)]],
        Move(from, to) => vec![vec![Move(to, from)]],
        Milk => vec![vec![MongeUnder], vec![MongeOver]],
        MongeOver | MongeUnder => vec![vec![Milk], vec![Reverse, Milk]],
        // Two piles are a reverse faro of the reversed deck. Equal piles are dealt back crosswise.
        Deal(piles) => {
            let faros = [Weave::Out, Weave::In].map(|weave| vec![Faro(weave), Reverse]);
            faros.into_iter().chain([vec![Deal(cards / piles), Reverse]]).collect()
        }
        // The rest can only be repeated until the deck comes round, which takes a reversal once.
        _ => Vec::new(),
    }
}

fn is_unchanged(order: &Permutation) -> bool {
    order.indices().is_sorted()
}

/// Joins cuts that follow each other, and leaves out a step, or two in a row, that do nothing.
pub(super) fn tidied(cards: usize, steps: impl IntoIterator<Item = Step>) -> Vec<Step> {
    let does_nothing = |steps: &[Step]| Replay::new(cards, steps).is_ok_and(|replay| is_unchanged(replay.order()));
    let mut kept = Vec::new();
    for step in steps.into_iter().filter(|step| !does_nothing(std::slice::from_ref(step))) {
        match (kept.last_mut(), step) {
            (Some(last), step) if does_nothing(&[Step::clone(last), step.clone()]) => _ = kept.pop(),
            (Some(Step::Cut(first)), Step::Cut(second)) => *first = (*first + second) % cards,
            (_, step) => kept.push(step),
        }
    }
    kept
}
