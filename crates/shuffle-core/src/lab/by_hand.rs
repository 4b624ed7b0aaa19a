//! Rough times for shuffling a real deck.

use super::{Experiment, Move, moves::part_sizes};
use crate::{
    dealing::{Layout, Request},
    table::Step,
};

impl Experiment {
    /// The seconds that a shuffle or a cut is taken to last. Dealing a card, or picking up a pile, takes one.
    pub const SECONDS_A_MOVE: usize = 5;

    /// About how long the routine takes, without the fixed moves at its ends, which mix nothing.
    ///
    /// ```
    /// use shuffle_core::lab::Experiment;
    ///
    /// let cube = Experiment::new(360, "(parts6(riffle*3), deal6) x2".parse().unwrap()).unwrap();
    /// assert_eq!(cube.seconds_by_hand(), 2 * 6 * (3 * 5 + 1) + 360 + 6);
    /// ```
    pub fn seconds_by_hand(&self) -> usize {
        let [_, between, _] = self.routine().split_ends();
        seconds(between, self.cards() as usize)
    }

    /// About how long it takes, at the same pace, to deal the deck into an exactly random order.
    pub fn seconds_by_dealing(&self) -> usize {
        let request = Request::shuffle(self.cards() as usize).expect("the lab's limits are within a deal's");
        let layout = Layout::choices(&request, None).expect("a deal without a mat has a layout")[0];
        request.moves(layout) + layout.passes() * layout.piles()
    }
}

fn seconds(runs: &[(Move, u32)], cards: usize) -> usize {
    let once = |one: &Move| match *one {
        Move::Parts(parts, ref each) => part_sizes(cards, parts).map(|size| seconds(each.runs(), size) + 1).sum(),
        Move::Fixed(Step::Deal(piles)) => cards + piles,
        Move::Fixed(Step::Run(count) | Step::ReverseTop(count)) => count,
        Move::Fixed(
            Step::Reverse | Step::MongeOver | Step::MongeUnder | Step::Milk | Step::DownUnder | Step::UnderDown,
        ) => cards,
        _ => Experiment::SECONDS_A_MOVE,
    };
    runs.iter().map(|(one, times)| *times as usize * once(one)).sum()
}
