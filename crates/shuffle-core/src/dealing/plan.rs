//! The planner: which pile each card goes to in each pass.
//!
//! A pass sorts the deck by pile, and reverses the cards that share one. So several passes sort it by a label whose
//! digits are a card's piles, with the last pass the most significant. A digit that an odd number of passes follow
//! sorts backwards, and is complemented to make up for that. Cards with the same label end in their starting order
//! after an even number of passes, and reversed after an odd number. A run of the target that is already in that
//! order can therefore share a label, and the target can be reached exactly when there are as many labels as runs.

use super::Pile;
use crate::Permutation;

/// For each pass, the pile of each card in the order that they are dealt.
pub(super) type Calls = Vec<Vec<Pile>>;

/// The number of labels, held low enough to be multiplied by a number of cards.
pub(super) fn capacity(piles: usize, passes: usize) -> u64 {
    (0..passes).fold(1, |labels, _| (labels * piles as u64).min(1 << 40))
}

/// The lengths of the stretches of `target` that can share a label.
pub(super) fn runs(target: &[usize], passes: usize) -> Vec<usize> {
    target.chunk_by(|upper, lower| (upper < lower) == passes.is_multiple_of(2)).map(<[usize]>::len).collect()
}

/// The calls that bring the cards at the indices `target` to the top of a deck of `cards`, if the piles are enough.
///
/// Any other cards go to one more pile, the last, so after the first pass they lie underneath.
pub(super) fn plan(target: &[usize], cards: usize, piles: usize, passes: usize) -> Option<Calls> {
    let labels = capacity(piles, passes);
    let groups = split(&runs(target, passes), labels)?;
    let mut heights = vec![vec![0; piles]; passes];
    let mut pile_of = vec![vec![Pile(piles as u8); cards]; passes];
    let mut unlabelled = target;
    for (at, &size) in groups.iter().enumerate() {
        let group = unlabelled.split_off(..size)?;
        // The labels are shared out evenly, and each group takes the one of its share whose piles are lowest.
        let share = |at: usize| at as u64 * labels / groups.len() as u64;
        let (_, mut label) = lowest(&heights, share(at), share(at + 1) - 1);
        for pass in 0..passes {
            let digit = (label % piles as u64) as usize;
            label /= piles as u64;
            heights[pass][digit] += size;
            let pile = if (passes - pass).is_multiple_of(2) { piles - 1 - digit } else { digit };
            for &card in group {
                pile_of[pass][card] = Pile(pile as u8);
            }
        }
    }
    Some(in_dealing_order(cards, pile_of))
}

/// The calls, from each pass's pile for each card by its starting index.
pub(super) fn in_dealing_order(cards: usize, pile_of: Calls) -> Calls {
    let mut deck: Vec<usize> = (0..cards).collect();
    let mut calls = Vec::new();
    for pile_of in pile_of {
        let pass: Vec<Pile> = deck.iter().map(|&card| pile_of[card]).collect();
        deck = deal_and_gather(&deck, &pass);
        calls.push(pass);
    }
    calls
}

/// Of the labels from `first` to `last`, the one whose piles have the least sum of squared heights, after that sum.
fn lowest(heights: &[Vec<usize>], first: u64, last: u64) -> (usize, u64) {
    let Some((leading, lesser)) = heights.split_last() else { return (0, 0) };
    let weight = capacity(leading.len(), lesser.len());
    // All but the outermost leading digits leave the same choice for the lesser ones.
    let mut unrestricted = None;
    let mut best = (usize::MAX, first);
    for digit in first / weight..=last / weight {
        let base = digit * weight;
        let (from, to) = (first.saturating_sub(base), (last - base).min(weight - 1));
        let (cost, rest) = match to - from + 1 == weight {
            true => *unrestricted.get_or_insert_with(|| lowest(lesser, from, to)),
            false => lowest(lesser, from, to),
        };
        best = best.min((cost + leading[digit as usize].pow(2), base + rest));
    }
    best
}

/// Spends spare labels on splitting the longest runs, and gives the sizes of the pieces.
fn split(runs: &[usize], labels: u64) -> Option<Vec<usize>> {
    let cards: usize = runs.iter().sum();
    let mut spare = (labels.min(cards as u64) as usize).checked_sub(runs.len())?;
    let mut pieces = vec![1; runs.len()];
    while spare > 0 {
        let piece = |run: usize| runs[run].div_ceil(pieces[run]);
        let longest = (0..runs.len()).map(piece).max()?;
        let candidates: Vec<usize> = (0..runs.len()).filter(|&run| piece(run) == longest).collect();
        // If only some can be split, they are spread through the deck, or the last pass would be lopsided.
        let splits = spare.min(candidates.len());
        for at in 0..splits {
            pieces[candidates[at * candidates.len() / splits]] += 1;
        }
        spare -= splits;
    }
    let mut sizes = Vec::new();
    for (length, pieces) in runs.iter().zip(pieces) {
        sizes.extend((0..pieces).map(|piece| (length + piece) / pieces));
    }
    Some(sizes)
}

/// Cards that have no call stay underneath.
fn deal_and_gather(deck: &[usize], calls: &[Pile]) -> Vec<usize> {
    let mut piles = vec![Vec::new(); calls.iter().max().map_or(0, |last| last.index() + 1)];
    for (&card, pile) in deck.iter().zip(calls).rev() {
        piles[pile.index()].push(card);
    }
    piles.iter().flatten().chain(deck.iter().skip(calls.len())).copied().collect()
}

/// The order that some passes leave a deck in.
pub(super) fn outcome(cards: usize, calls: &[Vec<Pile>]) -> Permutation {
    permutation(calls.iter().fold((0..cards).collect(), |deck: Vec<usize>, pass| deal_and_gather(&deck, pass)))
}

/// For a list that is known to hold each index once.
pub(super) fn permutation(indices: Vec<usize>) -> Permutation {
    indices.try_into().expect("each card is named once")
}
