//! Dealing by the cards' faces, which needs no knowledge of the order that they start in.
//!
//! The deck is held face up and dealt to face-up piles, so it ends upside down. Each card's label is its place in the
//! wanted order, counted from the bottom, and its piles are that label's digits. They depend on no other card, so one
//! chart for each pass sorts any deck, and a card that is missing changes nothing for the rest.

use super::{
    CARDS, Deal, DealError, Goal, Layout, Mat, Pile, check,
    plan::{self, Calls},
    require,
};
use crate::{Card, bridge::Hands};

pub(super) const HAND: usize = 13;

/// The calls for cards that come with these `places` in an order of `wanted` cards, if the layout has labels enough.
pub(super) fn calls(goal: &Goal, layout: Layout, places: &[usize], wanted: usize) -> Option<Calls> {
    let Layout { piles, passes, .. } = layout;
    let pile = |pass: usize, place: usize| {
        let label = if *goal == Goal::Board { place / HAND } else { wanted - 1 - place };
        let digit = (label as u64 / plan::capacity(piles, pass)) as usize % piles;
        Pile(if (passes - pass).is_multiple_of(2) { piles - 1 - digit } else { digit } as u8)
    };
    let pile_of = (0..passes).map(|pass| places.iter().map(|&place| pile(pass, place)).collect()).collect();
    let fits = *goal == Goal::Board || plan::capacity(piles, passes) >= wanted as u64;
    fits.then(|| plan::in_dealing_order(places.len(), pile_of))
}

impl Deal {
    /// One pass that gives each seat its hand, from a `pack` that lies in this order. A card that is not one of the 52
    /// has no call.
    ///
    /// ```
    /// use shuffle_core::{bridge::{read_boards, sorted_pack}, dealing::Deal};
    ///
    /// let boards = read_boards("N:AKQJ.AKQ.AKQ.AKQ T987.JT9.JT9.JT9 65.8765.876.8765 -")?;
    /// let deal = Deal::board(boards[0].hands.as_ref().unwrap(), &sorted_pack());
    /// let calls: String = deal.calls().iter().map(|&pile| deal.mat().label(pile)).collect();
    /// assert_eq!(&calls[..13], "NNNNEEEESSWWW");
    /// # Ok::<(), shuffle_core::bridge::Unreadable>(())
    /// ```
    pub fn board(hands: &Hands, pack: &[Card]) -> Self {
        let pass: Vec<Pile> = pack.iter().filter_map(|&card| Some(Pile(hands.holder(card)? as u8))).collect();
        let (cards, calls) = (pass.len(), vec![pass]);
        let target = plan::outcome(cards, &calls);
        Self { goal: Goal::Board, mat: Mat::COMPASS, own_mat: false, piles: 4, target, calls, passes_done: 0, dealt: 0 }
    }

    /// Plans a sort or a board for the cards that have been `seen` so far, and goes back to its start.
    ///
    /// They are given by their indices in the order that is wanted, which has `wanted` cards and for a board is its
    /// hands from North. Unless they are `all` that the deck has, the others are supposed to follow in that order.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::dealing::{Deal, Layout, Request};
    ///
    /// let mut deal = Deal::new(&Request::sort(4)?, Layout::new(2, 2, None)?, &mut ChaCha8Rng::seed_from_u64(1))?;
    /// let seen = [2, 0, 3];
    /// deal.follow_faces(&seen, 4, true)?;
    /// // The face of the deck is listed first, so turning it over gives 0, 2, 3.
    /// assert_eq!(deal.target().apply(&seen), [3, 2, 0]);
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn follow_faces(&mut self, seen: &[usize], wanted: usize, all: bool) -> Result<(), DealError> {
        const MISFIT: &str = "Those cards do not fit this deal.";
        let mut to_come = vec![true; wanted];
        let are_distinct = seen.iter().all(|&place| to_come.get_mut(place).is_some_and(std::mem::take));
        require(are_distinct && matches!(self.goal, Goal::Sort | Goal::Board), MISFIT)?;
        let mut places = seen.to_vec();
        places.extend((0..wanted).filter(|&place| to_come[place] && !all));
        check(CARDS, places.len())?;
        self.calls = calls(&self.goal, self.layout(), &places, wanted).ok_or_else(|| DealError(MISFIT.into()))?;
        (self.target, self.passes_done, self.dealt) = (plan::outcome(places.len(), &self.calls), 0, 0);
        Ok(())
    }

    /// The starting index of each card, in the order that the pass with so many others `before` it deals them.
    pub fn order_in_pass(&self, before: usize) -> Vec<usize> {
        plan::outcome(self.cards(), &self.calls[..before.min(self.calls.len())]).indices().to_vec()
    }
}
