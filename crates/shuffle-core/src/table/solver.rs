//! The fewest faros and cuts that bring several cards to chosen positions.

use serde::{Deserialize, Serialize};

use super::{
    finding::{Finding, Obstacle, Searched},
    placements::{MOST_FOLLOWED, Rules, Search},
};
use crate::{Deck, Position};

/// Cards to place, and the moves that may be used.
///
/// ```
/// use shuffle_core::{Position, table::{Finding, Goal, Step}};
///
/// let places = vec![(Position::TOP, Position::from_number(6).unwrap())];
/// let goal = Goal { cards: 52, places, cuts: false, any_order: false, hand: Vec::new() };
/// assert_eq!(goal.search(drop), Ok(Finding::Route(Step::parse_list("in,out,in").unwrap())));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    /// The size of the deck.
    pub cards: usize,
    /// Where each card is, and where it should go.
    pub places: Vec<(Position, Position)>,
    /// Whether a cut of any size is a move, beside the in and out faros.
    pub cuts: bool,
    /// Whether any of the cards may take any of the positions, as in a hand.
    pub any_order: bool,
    /// With `any_order`, more positions that will do: four aces may be any four cards of a hand of five.
    pub hand: Vec<Position>,
}

/// Why a [`Goal`] was not searched, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct GoalError(String);

impl Goal {
    /// The most positions in [`hand`](Self::hand), and the most cards that [`search`](Self::search) places at once.
    pub const MAX_HAND: usize = MOST_FOLLOWED;
    /// The most placements that [`search`](Self::search) holds, which keeps it within 500 MB.
    pub const MAX_SEARCHED: usize = 7_000_000;

    /// Finds a shortest route for up to five cards, or shows that there is none. It reports its progress, and a
    /// search that passes [`MAX_SEARCHED`](Self::MAX_SEARCHED) says how deep it went.
    ///
    /// ```
    /// use shuffle_core::{Position, table::{Finding, Goal}};
    ///
    /// // The top five cards, to the dealer of four hands.
    /// let places = (0..5).map(|card| (Position::from_index(card), Position::from_index(4 * card + 3))).collect();
    /// let goal = Goal { cards: 52, places, cuts: false, any_order: true, hand: Vec::new() };
    /// let Finding::Route(steps) = goal.search(|_progress| ())? else { panic!("there is a route") };
    /// assert_eq!(shuffle_core::table::Step::write_list(&steps), "in,in");
    /// # Ok::<(), shuffle_core::table::GoalError>(())
    /// ```
    pub fn search(&self, mut report: impl FnMut(Searched)) -> Result<Finding, GoalError> {
        self.check().map_err(GoalError)?;
        let (from, to): (Vec<usize>, Vec<usize>) =
            self.places.iter().map(|(from, to)| (from.index(), to.index())).unzip();
        let mut ends = if self.any_order { self.arrangements(to) } else { vec![to] };
        if !self.cuts && self.cards.is_multiple_of(2) {
            let obstacle = self.mirror_obstacle(&from, &ends[0]);
            ends.retain(|end| self.mirror_obstacle(&from, end).is_none());
            if let Some(obstacle) = obstacle.filter(|_| ends.is_empty()) {
                return Ok(Finding::Impossible(obstacle));
            }
        }
        let rules =
            Rules { cards: self.cards as u16, followed: from.len(), cuts: self.cuts, any_order: self.any_order };
        Ok(Search::new(rules).run(&from, &ends, Self::MAX_SEARCHED, &mut report))
    }

    fn check(&self) -> Result<(), String> {
        if !(Deck::MIN_CARDS..=Deck::MAX_CARDS).contains(&self.cards) {
            return Err(format!("The solver takes decks of {} to {} cards.", Deck::MIN_CARDS, Deck::MAX_CARDS));
        }
        if !(1..=Self::MAX_HAND).contains(&self.places.len()) {
            return Err(format!("The solver places from 1 to {} cards, not {}.", Self::MAX_HAND, self.places.len()));
        }
        if self.hand.len() > Self::MAX_HAND {
            return Err(format!("A hand has at most {} positions.", Self::MAX_HAND));
        }
        let mut positions = self.places.iter().map(|&(from, to)| from.max(to)).chain(self.hand.iter().copied());
        if let Some(position) = positions.find(|position| position.index() >= self.cards) {
            return Err(format!("A deck of {} cards has no position {position}.", self.cards));
        }
        for (at, &(from, to)) in self.places.iter().enumerate() {
            if self.places[..at].iter().any(|other| other.0 == from) {
                return Err(format!("The card at position {from} is named twice."));
            }
            if self.places[..at].iter().any(|other| other.1 == to) {
                return Err(format!("Two cards cannot both go to position {to}."));
            }
        }
        Ok(())
    }

    /// Every way to put the cards on the targets and the hand's other positions. The first is `targets` itself.
    fn arrangements(&self, mut targets: Vec<usize>) -> Vec<Vec<usize>> {
        for position in &self.hand {
            if !targets.contains(&position.index()) {
                targets.push(position.index());
            }
        }
        let extended = |taken: &Vec<usize>| {
            let free = targets.iter().filter(|target| !taken.contains(target));
            free.map(|&target| [&taken[..], &[target]].concat()).collect::<Vec<_>>()
        };
        self.places.iter().fold(vec![Vec::new()], |shorter, _| shorter.iter().flat_map(extended).collect())
    }

    /// Faros of an even deck keep each card opposite the same partner.
    fn mirror_obstacle(&self, from: &[usize], to: &[usize]) -> Option<Obstacle> {
        let mirrored = |indices: &[usize], (a, b): (usize, usize)| indices[a] + indices[b] + 1 == self.cards;
        let mut pairs = (0..from.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let (a, b) = pairs.find(|&pair| mirrored(from, pair) != mirrored(to, pair))?;
        let positions = |indices: &[usize]| [a, b].map(|card| Position::from_index(indices[card]));
        Some(Obstacle::MirrorPair { from: positions(from), to: positions(to), is_paired: mirrored(from, (a, b)) })
    }
}
