//! Mending a deal that has gone wrong, without losing exact uniformity.
//!
//! Deleting given cards from a uniformly random order leaves one, and so does inserting a card at a uniformly random
//! place. A card on a wrong pile does not change the target at all. In each case the present pass is kept as it is,
//! and the passes after it are planned from the deck that it will leave.

use rand::{Rng, RngExt};

use super::{CARDS, Deal, DealError, Goal, Layout, Pile, check, deal::fit_order, plan, require};
use crate::Position;

/// How to move a card from a wrong pile to the place where it would have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// How many cards lie on top of it in the wrong pile.
    pub covered_by: usize,
    /// The pile that it was meant for.
    pub to: Pile,
    /// How many cards must lie on top of it there.
    pub goes_under: usize,
}

impl Deal {
    /// Whether the number of cards can still be corrected: only in the first pass of a full shuffle.
    pub fn can_recount(&self) -> bool {
        matches!(self.goal, Goal::Shuffle | Goal::Uncounted) && self.passes_done == 0
    }

    /// The deck ran out after `cards` cards of the first pass. The deal moves to that pass's gather.
    pub fn ran_out(&mut self, cards: usize) -> Result<(), DealError> {
        self.check_recount(cards)?;
        require(cards < self.cards(), "That is the whole deck, so no card is missing.")?;
        self.drop_cards_after(cards);
        self.replan();
        Ok(())
    }

    /// The deck has `extra` more cards than the first pass calls for. That pass gets a call for each.
    pub fn cards_left(&mut self, extra: usize, rng: &mut (impl Rng + ?Sized)) -> Result<(), DealError> {
        let cards = self.cards().saturating_add(extra);
        self.check_recount(cards)?;
        let mut target = self.target.indices().to_vec();
        for card in self.cards()..cards {
            let place = rng.random_range(0..=card as u32) as usize;
            // Any pile would do. The last card dealt can often join the run of this neighbour at no cost.
            let neighbour = if self.calls.len().is_multiple_of(2) { place.max(1) - 1 } else { place.min(card - 1) };
            let pile = self.calls[0][target[neighbour]];
            self.calls[0].push(pile);
            target.insert(place, card);
        }
        self.target = plan::permutation(target);
        self.replan();
        Ok(())
    }

    /// How to put right, by hand, a `card` of this pass that went to `wrong`, now that `dealt` cards are down.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::{Position, dealing::{Deal, Layout, Request}};
    ///
    /// let request = Request::shuffle(52)?;
    /// let deal = Deal::new(&request, Layout::choices(&request, None)?[0], &mut ChaCha8Rng::seed_from_u64(1))?;
    /// let right = deal.calls()[0];
    /// let wrong = deal.mat().piles().find(|&pile| pile != right).unwrap();
    ///
    /// // The first card is at the bottom of the wrong pile, and belongs at the bottom of the right one.
    /// let how = deal.moving(Position::TOP, wrong, 20)?;
    /// assert_eq!((how.to, how.covered_by), (right, deal.heights(20)[wrong.index()]));
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn moving(&self, card: Position, wrong: Pile, dealt: usize) -> Result<Move, DealError> {
        let since = self.calls().get(card.index()..dealt).and_then(<[Pile]>::split_first);
        let Some((&to, since)) = since else { return Err(DealError("That card has not been dealt.".into())) };
        require(wrong.index() < self.mat.spaces(), "That pile is not on the mat.")?;
        require(wrong != to, "That is the right pile for that card.")?;
        let dealt_to = |pile: Pile| since.iter().filter(|&&call| call == pile).count();
        Ok(Move { covered_by: dealt_to(wrong), to, goes_under: dealt_to(to) })
    }

    /// Leaves a `card` of this pass on the pile `wrong`, now that `dealt` cards are down, and plans the rest again.
    /// That often takes one more pile, or else more passes.
    pub fn leave_on(&mut self, card: Position, wrong: Pile, dealt: usize) -> Result<(), DealError> {
        require(self.goal.orders_every_card(), "In this kind of deal, move the card or begin again.")?;
        self.moving(card, wrong, dealt)?;
        self.seek(dealt);
        self.calls[self.passes_done][card.index()] = wrong;
        self.replan();
        Ok(())
    }

    /// Keeps the first `cards` cards, all dealt. The later passes are left for the caller to plan.
    pub(super) fn drop_cards_after(&mut self, cards: usize) {
        self.target = plan::permutation(self.target.indices().iter().copied().filter(|&card| card < cards).collect());
        self.calls[0].truncate(cards);
        self.dealt = cards;
    }

    fn check_recount(&self, cards: usize) -> Result<(), DealError> {
        require(self.can_recount(), "The number of cards can be corrected only in the first pass of a full shuffle.")?;
        check(CARDS, cards)
    }

    fn replan(&mut self) {
        let kept = self.passes_done + 1;
        let left = Layout { passes: self.calls.len() - kept, ..self.layout() };
        self.calls.truncate(kept);
        let still_to_do = plan::outcome(self.cards(), &self.calls).inverse().then(&self.target);
        let (layout, calls) = fit_order(left, &still_to_do);
        (self.mat, self.piles) = (layout.mat, layout.piles);
        self.calls.extend(calls);
    }
}
