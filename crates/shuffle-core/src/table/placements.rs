//! The solver's search.
//!
//! The search goes outwards from the start and from the goal, a whole level at a time. While the two
//! have not met, every route is longer than their depths together, so the first meeting is a shortest route.
//! If either side runs out, there is no route.

use std::{
    collections::hash_map::Entry,
    hash::{Hash, Hasher},
};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    finding::{Finding, Obstacle, Searched},
    step::{Step, Weave},
};

/// The most cards that a search follows.
pub(super) const MOST_FOLLOWED: usize = 5;
/// How many placements are added between two reports of progress.
const REPORT_EVERY: usize = 200_000;

/// The index of each card that is followed. Spare entries are 0.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Placement([u16; MOST_FOLLOWED]);

impl Hash for Placement {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.iter().fold(0, |packed, &index| packed << 12 | u64::from(index)));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Start,
    End,
}

#[derive(Clone, Copy)]
enum Move {
    Faro(Weave),
    Cut(u16),
}

/// What a search follows, and how it may move.
pub(super) struct Rules {
    pub cards: u16,
    pub followed: usize,
    pub cuts: bool,
    /// Whether the cards are interchangeable. Their indices are then kept sorted, so that a set is met only once.
    pub any_order: bool,
}

pub(super) struct Search {
    rules: Rules,
    /// By side and then by weave: where each index goes, forwards from the start or backwards from the end.
    faros: [[Vec<usize>; 2]; 2],
    /// The side that reached each placement, and the move that it came by.
    reached: FxHashMap<Placement, (Side, Option<Move>)>,
    /// Placements that differ only by a cut have the same cuts, so each side tries them from just the first.
    already_cut: [FxHashSet<Placement>; 2],
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        let cards = rules.cards.into();
        // A rearrangement lists where each card came from, so the reverse faro lists where a faro sends it.
        let faros = [Step::ReverseFaro, Step::Faro].map(|step| {
            [Weave::Out, Weave::In].map(|weave| step(weave).permutation(cards).expect("a faro fits").indices().to_vec())
        });
        let (reached, already_cut) = Default::default();
        Self { rules, faros, reached, already_cut }
    }

    pub fn run(
        mut self,
        start: &[usize],
        ends: &[Vec<usize>],
        most_placements: usize,
        report: &mut dyn FnMut(Searched),
    ) -> Finding {
        let placed = |indices: &[usize]| self.placement(|card| indices[card] as u16);
        let (start, ends) = (placed(start), ends.iter().map(|end| placed(end)).unique().collect_vec());
        self.reached.extend(ends.iter().map(|&end| (end, (Side::End, None))));
        if self.reached.insert(start, (Side::Start, None)).is_some() {
            return Finding::Route(Vec::new());
        }
        let mut frontiers = [vec![start], ends];
        let (mut moves, mut next_report) = (0, REPORT_EVERY);
        loop {
            let side = if frontiers[0].len() <= frontiers[1].len() { Side::Start } else { Side::End };
            let frontier = std::mem::take(&mut frontiers[side as usize]);
            if frontier.is_empty() {
                return Finding::Impossible(Obstacle::NoPlacement {
                    cards: self.rules.cards.into(),
                    cuts: self.rules.cuts,
                });
            }
            for (done, &here) in frontier.iter().enumerate() {
                if let Some(route) = self.spread(here, side, &mut frontiers[side as usize]) {
                    return Finding::Route(route);
                }
                if self.reached.len() > most_placements {
                    return Finding::NoneWithin(moves);
                }
                if self.reached.len() > next_report {
                    next_report += REPORT_EVERY;
                    report(Searched { moves, share: done as f64 / frontier.len() as f64 });
                }
            }
            moves += 1;
        }
    }

    /// Adds to `frontier` what is new one move from `here`, or gives the route if that meets the other side.
    fn spread(&mut self, here: Placement, side: Side, frontier: &mut Vec<Placement>) -> Option<Vec<Step>> {
        let is_uncut = self.rules.cuts && {
            let cut_to_top = self.make(Move::Cut(here.0[0]), here, Side::Start);
            self.already_cut[side as usize].insert(cut_to_top)
        };
        let cuts = (1..if is_uncut { self.rules.cards } else { 1 }).map(Move::Cut);
        for by in [Weave::Out, Weave::In].map(Move::Faro).into_iter().chain(cuts) {
            let there = self.make(by, here, side);
            match self.reached.entry(there) {
                Entry::Vacant(new) => {
                    new.insert((side, Some(by)));
                    frontier.push(there);
                }
                Entry::Occupied(old) if old.get().0 == side => {}
                Entry::Occupied(_) if side == Side::Start => return Some(self.join(here, by, there)),
                Entry::Occupied(_) => return Some(self.join(there, by, here)),
            }
        }
        None
    }

    fn placement(&self, index_of: impl Fn(usize) -> u16) -> Placement {
        let mut indices = std::array::from_fn(|card| if card < self.rules.followed { index_of(card) } else { 0 });
        if self.rules.any_order {
            indices[..self.rules.followed].sort_unstable();
        }
        Placement(indices)
    }

    /// Makes a move going away from the start, or undoes it going away from the end.
    fn make(&self, by: Move, Placement(indices): Placement, away_from: Side) -> Placement {
        self.placement(|card| match (by, away_from) {
            (Move::Faro(weave), _) => self.faros[away_from as usize][weave as usize][usize::from(indices[card])] as u16,
            (Move::Cut(count), Side::Start) => (indices[card] + self.rules.cards - count) % self.rules.cards,
            (Move::Cut(count), Side::End) => (indices[card] + count) % self.rules.cards,
        })
    }

    /// The route through two placements, one from each side, that `bridge` joins.
    fn join(&self, near: Placement, bridge: Move, far: Placement) -> Vec<Step> {
        let trail = |mut placement: Placement, away_from: Side| {
            std::iter::from_fn(move || {
                let by = self.reached[&placement].1?;
                placement = self.make(by, placement, away_from);
                Some(by)
            })
        };
        let mut moves: Vec<Move> = trail(near, Side::End).collect();
        moves.reverse();
        let step = |by| match by {
            Move::Faro(weave) => Step::Faro(weave),
            Move::Cut(count) => Step::Cut(count.into()),
        };
        moves.into_iter().chain([bridge]).chain(trail(far, Side::Start)).map(step).collect()
    }
}
