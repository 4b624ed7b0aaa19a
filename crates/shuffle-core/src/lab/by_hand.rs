//! Rough times for shuffling a real deck.

use super::{Experiment, Move, moves::part_sizes};
use crate::{
    dealing::{Layout, Request, Time},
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
    /// assert_eq!(cube.time_by_hand().seconds(), 2 * 6 * (3 * 5 + 1) + 360 + 6);
    /// ```
    pub fn time_by_hand(&self) -> Time {
        let [_, between, _] = self.routine().split_ends();
        Time::new(seconds(between, self.cards() as usize), 0, Time::USUAL_PACE)
    }

    /// About how long it takes, at the same pace, to deal the deck into an exactly random order, on the usual layout.
    ///
    /// ```
    /// use shuffle_core::lab::Experiment;
    ///
    /// // Two passes on 15 piles.
    /// let cube = Experiment::new(360, "riffle".parse().unwrap()).unwrap();
    /// assert_eq!(cube.time_by_dealing().seconds(), 2 * (360 + 15));
    /// ```
    pub fn time_by_dealing(&self) -> Time {
        let request = Request::shuffle(self.cards() as usize).expect("the lab's limits are within a deal's");
        request.time(Layout::usual(&request, None).expect("a deal without a mat has a layout"))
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
