//! The fewest moves from one whole order to another.

mod meeting;
mod moves;
mod reach;
mod sieve;

use itertools::Itertools;
use meeting::Meeting;
pub use moves::MoveKind;
use serde::{Deserialize, Serialize};

use super::finding::{Finding, Obstacle, Searched};
use crate::{Card, Deck, Position};

/// The most orders that each end of a search keeps. With its sieves, a search then stays within 200 MB.
const MOST_ORDERS: usize = 900_000;

/// Two orders of the same cards, and the kinds of move that may lead from one to the other.
///
/// Few pairs of orders have a short route, so the usual finding is [`Finding::NoneWithin`]. With 52 cards the search
/// covers five moves of all kinds, and six without reverse faros. Fewer kinds go deeper, and larger decks less deep.
///
/// ```
/// use shuffle_core::table::{Finding, MoveKind, OrderSearch};
///
/// let search = OrderSearch::new("bicycle".parse()?, "fournier".parse()?, &[MoveKind::Cut, MoveKind::Run])?;
/// assert!(matches!(search.run(|_progress| ()), Finding::Route(steps) if steps.len() == 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OrderSearch {
    /// The two orders, with a number for each face.
    ends: [Vec<u16>; 2],
    kinds: Vec<MoveKind>,
}

/// Why no moves can turn one deck into another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// They differ in size.
    #[error("The deck has {from} cards, and the order that you want has {to}.")]
    Size {
        /// The size of the first.
        from: usize,
        /// The size of the second.
        to: usize,
    },
    /// The second has more of this card than the first.
    #[error("The two orders differ in their cards: the deck is short of one {}.", .0.name())]
    Lacks(Card),
}

impl OrderSearch {
    /// Where cards repeat, any copy may take any of that card's places.
    pub fn new(from: Deck, to: Deck, kinds: &[MoveKind]) -> Result<Self, Mismatch> {
        let (from, to) = (from.cards(), to.cards());
        if from.len() != to.len() {
            return Err(Mismatch::Size { from: from.len(), to: to.len() });
        }
        let (have, want) = (from.iter().counts(), to.iter().counts());
        if let Some(&card) = to.iter().find(|card| have.get(card) < want.get(card)) {
            return Err(Mismatch::Lacks(card));
        }
        let faces = from.iter().sorted().dedup().collect_vec();
        let number = |card: &Card| faces.partition_point(|&face| face < card) as u16;
        Ok(Self { ends: [from, to].map(|cards| cards.iter().map(number).collect()), kinds: kinds.into() })
    }

    /// Finds a shortest route, shows that there is none, or says how deep it looked.
    pub fn run(&self, mut report: impl FnMut(Searched)) -> Finding {
        self.run_within(MOST_ORDERS, &mut report)
    }

    fn run_within(&self, most_orders: usize, report: &mut dyn FnMut(Searched)) -> Finding {
        if let Some(obstacle) = self.parted_pair() {
            return Finding::Impossible(obstacle);
        }
        Meeting::new(self.ends.clone(), moves::steps_of(&self.kinds, self.ends[0].len()), report).run(most_orders)
    }

    /// Perfect faros of an even deck, and their reverses, keep each card opposite the same partner.
    fn parted_pair(&self) -> Option<Obstacle> {
        let ([from, to], cards) = (&self.ends, self.ends[0].len());
        let is_faro = |kind: &MoveKind| matches!(kind, MoveKind::Faro | MoveKind::ReverseFaro);
        if cards % 2 == 1 || self.kinds.is_empty() || !self.kinds.iter().all(is_faro) {
            return None;
        }
        let pair =
            |order: &[u16], at: usize| (order[at].min(order[cards - 1 - at]), order[at].max(order[cards - 1 - at]));
        let [have, want] = [from, to].map(|order| (0..cards / 2).map(|at| pair(order, at)).counts());
        let at = (0..cards / 2).find(|&at| have.get(&pair(from, at)) > want.get(&pair(from, at)))?;
        Some(Obstacle::PartedPair([at, cards - 1 - at].map(Position::from_index)))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    use super::*;
    use crate::{Permutation, table::Replay};

    /// The integration tests check the full search against brute force. Their decks are too small to need a sieve.
    #[test]
    fn a_search_with_little_room_agrees_as_deep_as_it_goes() {
        let (mut rng, mut tally) = (ChaCha8Rng::seed_from_u64(1), [0; 3]);
        let kinds = [&[MoveKind::Faro, MoveKind::Cut][..], &[MoveKind::OffCentre, MoveKind::Run], &[MoveKind::Reverse]];
        for (from, kinds, room, _) in itertools::iproduct!(["8", "7", "ASASKHKH2C3C4C5C"], kinds, [1, 30, 200], 0..20) {
            let from: Deck = from.parse().unwrap();
            let cards = from.cards().len();
            let to = from.rearranged(&Permutation::random(cards, &mut rng));
            let search = OrderSearch::new(from.clone(), to.clone(), kinds).unwrap();
            let mut ruled_out = Vec::new();
            match (search.run_within(room, &mut |searched| ruled_out.push(searched.moves)), search.run(drop)) {
                (Finding::Route(route), Finding::Route(shortest)) => {
                    assert_eq!(from.rearranged(Replay::new(cards, &route).unwrap().order()), to);
                    assert_eq!(route.len(), shortest.len());
                    assert!(ruled_out.iter().all(|&moves| moves < route.len()));
                    tally[0] += 1;
                }
                (Finding::NoneWithin(moves), Finding::Route(shortest)) => {
                    assert!(moves < shortest.len());
                    tally[1] += 1;
                }
                (Finding::NoneWithin(_) | Finding::Impossible(_), Finding::Impossible(_)) => tally[2] += 1,
                findings => panic!("{findings:?}"),
            }
        }
        assert!(tally.iter().all(|&cases| cases > 20), "{tally:?}");
    }
}
