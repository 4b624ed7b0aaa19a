//! The search from both ends.
//!
//! Each end keeps every order within some moves, a level at a time, for as long as they fit. While the two have not
//! met, every route is longer than their depths together, so the first meeting is a shortest route.
//!
//! Two more moves are then covered without keeping their orders. For the first, every move is tried from the rim of
//! the near end. For the second, every move from the rim of the far end is also put in a sieve, and whatever passes
//! the sieve is followed one move further.

use itertools::Itertools;

use super::{
    moves::{Move, Order, fingerprint, fingerprints},
    reach::{Node, Reach},
    sieve::Sieve,
};
use crate::{
    Permutation,
    table::{Finding, Obstacle, Searched, Step},
};

/// The most tries that a sieve takes. Any more, and it would let too much through.
const MOST_SIEVED: u64 = 40_000_000;
/// The most tries times cards for each of the two further moves: some seconds of work. The second costs more for
/// each try, since what passes its sieve by chance must be followed up.
const MOST_WORK: [u64; 2] = [12_000_000_000, 2_000_000_000];
/// The tries times cards between two reports of progress.
const REPORT_EVERY: u64 = 100_000_000;

pub(super) struct Meeting<'a> {
    steps: Vec<Step>,
    cards: u64,
    /// From the start, by the moves; and from the target, by their inverses.
    near: Reach,
    far: Reach,
    report: &'a mut dyn FnMut(Searched),
}

impl<'a> Meeting<'a> {
    pub fn new(
        [from, to]: [Vec<u16>; 2],
        moves: Vec<(Step, Permutation)>,
        report: &'a mut dyn FnMut(Searched),
    ) -> Self {
        let cards = from.len() as u64;
        let near = Reach::new(from, moves.iter().map(|(_, order)| Move::new(order)).collect());
        let far = Reach::new(to, moves.iter().map(|(_, order)| Move::new(&order.inverse())).collect());
        Self { steps: moves.into_iter().map(|(step, _)| step).collect(), cards, near, far, report }
    }

    /// Each end keeps at most `most_orders`.
    pub fn run(mut self, most_orders: usize) -> Finding {
        self.within_reach(most_orders).unwrap_or_else(|| self.beyond_reach())
    }

    fn depth(&self) -> usize {
        self.near.depth() + self.far.depth()
    }

    fn within_reach(&mut self, most_orders: usize) -> Option<Finding> {
        loop {
            if self.near.rim_size() == 0 || self.far.rim_size() == 0 {
                return Some(Finding::Impossible(Obstacle::NoOrder));
            }
            // Shorter routes are ruled out, so the ends can meet only rim to rim.
            if let Some(route) = self.near.walk_rim(|node, order| Some(self.route(node, self.far.find(order)?))) {
                return Some(route);
            }
            let moves = self.depth();
            (self.report)(Searched { moves, share: 0.0 });
            let ends = [&mut self.near, &mut self.far].into_iter().filter(|end| end.may_grow(most_orders));
            ends.min_by_key(|end| end.rim_size())?.grow(most_orders);
        }
    }

    fn beyond_reach(&mut self) -> Finding {
        let (depth, tries) = (self.depth(), self.near.tries());
        if tries * self.cards > MOST_WORK[0] {
            return Finding::NoneWithin(depth);
        }
        let mut rim = Sieve::with_room_for(self.far.rim_size());
        self.far.walk_rim(|_, order| {
            rim.add(fingerprint(order));
            None::<()>
        });
        let mut sieves = vec![rim];
        if let Some(route) = self.cross(&sieves, Meter::new(depth, tries, self.cards)) {
            return route;
        }
        if self.far.tries() > MOST_SIEVED || (tries + self.far.tries()) * self.cards > MOST_WORK[1] {
            return Finding::NoneWithin(depth + 1);
        }
        let mut meter = Meter::new(depth + 1, tries + self.far.tries(), self.cards);
        let mut outside = Sieve::with_room_for(self.far.tries() as usize);
        self.far.walk_rim(|_, order| {
            fingerprints(&self.far.moves, order).into_iter().for_each(|print| outside.add(print));
            meter.count(self.steps.len(), self.report);
            None::<()>
        });
        sieves.push(outside);
        self.cross(&sieves, meter).unwrap_or(Finding::NoneWithin(depth + 2))
    }

    /// Looks for a route from rim to rim, of one move for each sieve.
    fn cross(&mut self, sieves: &[Sieve], mut meter: Meter) -> Option<Finding> {
        let (node, onward) = self.near.walk_rim(|node, order| {
            meter.count(self.steps.len(), self.report);
            Some((node, approach(order, &self.near.moves, sieves, &self.far)?))
        })?;
        Some(self.route(node, onward))
    }

    /// The route to a node of the near end, and `onward` from there.
    fn route(&self, node: Node, onward: Vec<usize>) -> Finding {
        let moves = self.near.trail(node).into_iter().rev().chain(onward);
        Finding::Route(moves.map(|by| self.steps[by].clone()).collect())
    }
}

/// The moves from `order` to the far end, through each of the sieves from the last to the first.
fn approach(order: &Order, moves: &[Move], sieves: &[Sieve], far: &Reach) -> Option<Vec<usize>> {
    let Some((sieve, nearer)) = sieves.split_last() else { return far.find(order) };
    fingerprints(moves, order).into_iter().positions(|print| sieve.may_hold(print)).find_map(|by| {
        let onward = approach(&moves[by].make(order).collect_vec(), moves, nearer, far)?;
        Some([vec![by], onward].concat())
    })
}

/// Counts the tries that rule out one more move, and reports now and then.
struct Meter {
    ruled_out: usize,
    done: u64,
    total: u64,
    between_reports: u64,
    next_report: u64,
}

impl Meter {
    fn new(ruled_out: usize, total: u64, cards: u64) -> Self {
        Self { ruled_out, done: 0, total, between_reports: REPORT_EVERY / cards, next_report: 0 }
    }

    fn count(&mut self, tries: usize, report: &mut dyn FnMut(Searched)) {
        if self.done >= self.next_report {
            self.next_report += self.between_reports;
            report(Searched { moves: self.ruled_out, share: self.done as f64 / self.total as f64 });
        }
        self.done += tries as u64;
    }
}
