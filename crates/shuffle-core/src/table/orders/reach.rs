//! The orders within some moves of one end of a search.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::moves::{Fingerprint, Move, Order, fingerprint};

/// An order is not kept, only how to make it: by which move, from which order of the level before.
#[derive(Clone, Copy)]
struct Origin {
    parent: u32,
    by: u16,
}

/// An order's level, which is its distance from the end, and its place in that level.
#[derive(Clone, Copy)]
pub(super) struct Node {
    level: u32,
    at: u32,
}

pub(super) struct Reach {
    end: Vec<u16>,
    /// The moves that lead away from this end.
    pub moves: Vec<Move>,
    /// The orders at each distance. Level 0 is the end itself.
    levels: Vec<Vec<Origin>>,
    known: FxHashMap<Fingerprint, Node>,
    /// Whether a further level has proved too large.
    is_full: bool,
}

impl Reach {
    pub fn new(end: Vec<u16>, moves: Vec<Move>) -> Self {
        let known = FxHashMap::from_iter([(fingerprint(&end), Node { level: 0, at: 0 })]);
        Self { end, moves, levels: vec![vec![Origin { parent: 0, by: 0 }]], known, is_full: false }
    }

    pub fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    /// The number of orders in the outermost level.
    pub fn rim_size(&self) -> usize {
        self.levels[self.depth()].len()
    }

    /// How many moves can be tried from the outermost level.
    pub fn tries(&self) -> u64 {
        self.rim_size() as u64 * self.moves.len() as u64
    }

    /// Whether a further level may fit. Many tries lead to orders that are known, so a few times too many may.
    pub fn may_grow(&self, most_orders: usize) -> bool {
        !self.is_full && self.tries() <= 3 * most_orders as u64
    }

    /// Adds a level, unless it would pass `most_orders`.
    pub fn grow(&mut self, most_orders: usize) {
        let (mut known, mut next) = (std::mem::take(&mut self.known), Vec::new());
        let level = self.levels.len() as u32;
        let overflow = self.walk_rim(|parent, order| {
            for (by, one) in (0..).zip(&self.moves) {
                if let Entry::Vacant(new) = known.entry(one.fingerprint(order)) {
                    new.insert(Node { level, at: next.len() as u32 });
                    next.push(Origin { parent: parent.at, by });
                }
            }
            (known.len() > most_orders).then_some(())
        });
        self.is_full = overflow.is_some();
        if self.is_full {
            known.retain(|_, node| node.level < level);
        } else {
            self.levels.push(next);
        }
        self.known = known;
    }

    /// Shows `visit` each order of the outermost level, until it gives something.
    pub fn walk_rim<T>(&self, mut visit: impl FnMut(Node, &Order) -> Option<T>) -> Option<T> {
        let mut made = vec![(None, self.end.clone()); self.levels.len()];
        (0..self.rim_size() as u32).find_map(|at| {
            self.remake(at, &mut made);
            visit(Node { level: self.depth() as u32, at }, &made[self.depth()].1)
        })
    }

    /// Makes the last of `made` the order at `at` in its level. `made` holds the latest order of each level, with
    /// its place. Neighbours share their ancestors, so a walk along a level costs about one move for each order.
    fn remake(&self, at: u32, made: &mut [(Option<u32>, Vec<u16>)]) {
        if let [before @ .., (held, order)] = made
            && !before.is_empty()
            && held.replace(at) != Some(at)
        {
            let Origin { parent, by } = self.levels[before.len()][at as usize];
            self.remake(parent, before);
            order.clear();
            order.extend(self.moves[usize::from(by)].make(&before[before.len() - 1].1));
        }
    }

    /// The moves between an order and this end, the nearest to the order first, if it is within reach.
    /// A fingerprint finds it, and it is then checked card by card.
    pub fn find(&self, order: &Order) -> Option<Vec<usize>> {
        let trail = self.trail(*self.known.get(&fingerprint(order))?);
        let made = trail.iter().rfold(self.end.clone(), |order, &by| self.moves[by].make(&order).collect());
        (made == order).then_some(trail)
    }

    /// The moves between a node and this end, the nearest to the node first.
    pub fn trail(&self, Node { level, mut at }: Node) -> Vec<usize> {
        let step_back = |level: &Vec<Origin>| {
            let Origin { parent, by } = level[at as usize];
            at = parent;
            usize::from(by)
        };
        self.levels[1..=level as usize].iter().rev().map(step_back).collect()
    }
}
