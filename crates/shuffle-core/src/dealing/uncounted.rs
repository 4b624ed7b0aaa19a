//! Dealing a deck that nobody has counted.
//!
//! The order is drawn for more cards than there are. Deleting those that never came leaves it uniform, and leaves the
//! other calls valid, so it never costs a pile.

use rand::{Rng, RngExt};

use super::{CARDS, Deal, DealError, Goal, Layout, Pile, check, plan, require};

impl Deal {
    /// Whether the deal still waits to be told where the deck ends. Until then its number of cards is only the most
    /// that it has calls for.
    pub fn is_uncounted(&self) -> bool {
        matches!(self.goal, Goal::Uncounted | Goal::Share(_))
    }

    /// An uncounted shuffle's deck ended after `cards` cards. The deal moves to the first gather, and takes fewer
    /// passes if it can. It takes more piles only to win back passes that [`call_more`](Self::call_more) has added.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::dealing::{Deal, Layout, Request, Stage};
    ///
    /// let request = Request::uncounted(400)?;
    /// let layout = Layout::choices(&request, None)?[0];
    /// let mut deal = Deal::new(&request, layout, &mut ChaCha8Rng::seed_from_u64(1))?;
    /// assert_eq!(deal.cards(), 406);
    ///
    /// deal.ended_at(208)?;
    /// assert_eq!((deal.cards(), deal.stage(), deal.layout()), (208, Stage::Gathering, layout));
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn ended_at(&mut self, cards: usize) -> Result<(), DealError> {
        require(self.goal == Goal::Uncounted, "The deck’s size is already known.")?;
        check(CARDS, cards)?;
        require(cards <= self.cards(), "That is more cards than have been called.")?;
        // Only passes that were added on the way leave a layout with room for more cards than it calls.
        let has_grown = self.cards() < self.layout().holds();
        self.drop_cards_after(cards);
        self.goal = Goal::Shuffle;
        let still_to_do = plan::outcome(cards, &self.calls[..1]).inverse().then(&self.target);
        let layouts = Layout { passes: 0, ..self.layout() }.enlargements();
        let (layout, later) = layouts
            .filter(|layout| has_grown || layout.piles == self.piles)
            .find_map(|layout| Some((layout, plan::plan(still_to_do.indices(), cards, layout.piles, layout.passes)?)))
            .expect("the calls of the cards that came are a plan");
        (self.mat, self.piles) = (layout.mat, layout.piles);
        self.calls.truncate(1);
        self.calls.extend(later);
        Ok(())
    }

    /// An uncounted deck has outlasted its calls. It gets half as many again, which may take more piles or passes.
    pub fn call_more(&mut self, rng: &mut (impl Rng + ?Sized)) -> Result<(), DealError> {
        require(self.is_uncounted(), "The deck’s size is already known.")?;
        let extra = self.cards().div_ceil(2).min(CARDS.max() as usize - self.cards());
        require(extra > 0, "A deal can have at most 10,000 cards. Put the others aside, and end the deck here.")?;
        let Goal::Share(players) = self.goal else { return self.cards_left(extra, rng) };
        self.calls[0].extend(independent_calls(extra, players, rng));
        self.target = plan::outcome(self.calls[0].len(), &self.calls);
        self.passes_done = 0;
        Ok(())
    }
}

pub(super) fn independent_calls(cards: usize, piles: usize, rng: &mut (impl Rng + ?Sized)) -> Vec<Pile> {
    (0..cards).map(|_| Pile(rng.random_range(0..piles as u32) as u8)).collect()
}
