//! A goal for a given deck, and how many piles it takes.

use super::{CARDS, DealError, Goal, Layout, Pile, Sections, check, plan, require};
use crate::{Deck, Permutation};

/// A goal that has been checked against its deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub(super) goal: Goal,
    /// The chosen order. For a random goal, only its size matters.
    pub(super) order: Permutation,
}

impl Request {
    /// A full shuffle.
    ///
    /// ```
    /// use shuffle_core::dealing::{Layout, Request};
    ///
    /// let request = Request::shuffle(450)?;
    /// let layout = Layout::choices(&request, None)?[0];
    /// assert_eq!((layout.passes(), layout.piles(), request.moves(layout)), (2, 16, 900));
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn shuffle(cards: usize) -> Result<Self, DealError> {
        Self::random(Goal::Shuffle, cards)
    }

    /// A full shuffle of a deck that probably has at `most` so many cards. It is planned for all that its layout
    /// holds, and dealt until the deck runs out: see [`Deal::ended_at`](super::Deal::ended_at).
    pub fn uncounted(most: usize) -> Result<Self, DealError> {
        Self::random(Goal::Uncounted, most)
    }

    /// Hands or draft packs of `each` cards, dealt in one pass.
    ///
    /// ```
    /// use shuffle_core::dealing::{Layout, Request};
    ///
    /// // Four hands, and a pile for the other 32 cards.
    /// let layout = Layout::choices(&Request::hands(52, 4, 5)?, None)?[0];
    /// assert_eq!((layout.passes(), layout.piles()), (1, 5));
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn hands(cards: usize, hands: usize, each: usize) -> Result<Self, DealError> {
        Self::random(Goal::Hands(hands, each), cards)
    }

    /// Packs of `each` cards from a deck that is stacked in `sections`, dealt in one pass. The packs are within one
    /// card of each other in every section, and all cards of the sections with no fixed number have the same chance
    /// of each pack.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::dealing::{Deal, Layout, Request};
    ///
    /// let request = Request::packs("White:50,Blue:50,Rare:30x1".parse()?, 8, 10)?;
    /// let deal = Deal::new(&request, Layout::choices(&request, None)?[0], &mut ChaCha8Rng::seed_from_u64(1))?;
    /// assert_eq!(deal.heights(130)[..9], [10, 10, 10, 10, 10, 10, 10, 10, 50]);
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn packs(sections: Sections, packs: usize, each: usize) -> Result<Self, DealError> {
        let cards = sections.cards();
        Self::random(Goal::Packs(packs, each, sections), cards)
    }

    /// A shuffle of which only the `top` cards matter. Every pass deals the whole deck, which can save a pile;
    /// [`top_only`](Self::top_only) moves fewer cards.
    pub fn top(cards: usize, top: usize) -> Result<Self, DealError> {
        Self::random(Goal::Top(top), cards)
    }

    /// A shuffle of which only the `top` cards matter, and only they are dealt more than once. The first pass sends
    /// the others to the last pile, which is left lying until the last gather.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::dealing::{Deal, Layout, Request};
    ///
    /// let request = Request::top_only(450, 150)?;
    /// let layout = Layout::choices(&request, None)?[0];
    /// assert_eq!(request.moves(layout), 600);
    ///
    /// let deal = Deal::new(&request, layout, &mut ChaCha8Rng::seed_from_u64(1))?;
    /// assert_eq!(deal.passes().iter().map(Vec::len).collect::<Vec<_>>(), [450, 150]);
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn top_only(cards: usize, top: usize) -> Result<Self, DealError> {
        Self::random(Goal::TopOnly(top), cards)
    }

    /// A given rearrangement.
    pub fn order(order: Permutation) -> Result<Self, DealError> {
        check(CARDS, order.cards())?;
        Ok(Self { goal: Goal::Arrange, order })
    }

    /// Putting a deck that is in the order `from` into the order `to`. Cards that are alike keep their order.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::{Stack, dealing::{Deal, Layout, Request}};
    ///
    /// let [from, to] = ["bicycle", "mnemonica"].map(|id| Stack::find(id).unwrap().deck());
    /// let request = Request::arrange(&from, &to)?;
    /// let deal = Deal::new(&request, Layout::choices(&request, None)?[0], &mut ChaCha8Rng::seed_from_u64(1))?;
    /// assert_eq!(from.rearranged(deal.target()), to);
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn arrange(from: &Deck, to: &Deck) -> Result<Self, DealError> {
        require(from != to, "The deck is already in that order.")?;
        let (have, want) = (from.cards().len(), to.cards().len());
        require(have == want, &format!("The deck has {have} cards, and the order that you want has {want}."))?;
        let mut unused: Vec<_> = from.cards().iter().map(Some).collect();
        let mut order = Vec::new();
        for card in to.cards() {
            let Some(at) = unused.iter().position(|&other| other == Some(card)) else {
                return Err(DealError(format!(
                    "The two orders differ in their cards: one {} is missing.",
                    card.name()
                )));
            };
            unused[at] = None;
            order.push(at);
        }
        Self::order(plan::permutation(order))
    }

    /// Sorting a shuffled deck by its faces: see [`Deal::follow_faces`](super::Deal::follow_faces).
    ///
    /// ```
    /// use shuffle_core::dealing::{Layout, Request};
    ///
    /// let layout = Layout::choices(&Request::sort(52)?, None)?[0];
    /// assert_eq!((layout.passes(), layout.piles()), (2, 8));
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn sort(cards: usize) -> Result<Self, DealError> {
        Self::random(Goal::Sort, cards)
    }

    fn random(goal: Goal, cards: usize) -> Result<Self, DealError> {
        goal.suits(cards)?;
        Ok(Self { goal, order: Permutation::identity(cards) })
    }

    /// What is wanted.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The number of cards in the deck.
    pub fn cards(&self) -> usize {
        self.order.cards()
    }

    /// The sections that its packs are drawn from, if it has any.
    pub fn sections(&self) -> Option<&Sections> {
        self.goal.sections()
    }

    /// How many times a card is moved on this layout, which is what the player pays.
    pub fn moves(&self, layout: Layout) -> usize {
        (0..layout.passes).map(|pass| self.goal.cards_in_pass(self.cards(), pass)).sum()
    }

    /// The pile of this layout for the cards that are left over, if they have one to themselves.
    pub fn rest(&self, layout: Layout) -> Option<Pile> {
        layout.rest(&self.goal)
    }

    /// The fewest piles to lay out for so many passes.
    pub(super) fn piles_for(&self, passes: usize) -> usize {
        let enough =
            |labels| (1..labels).find(|&piles| plan::capacity(piles, passes) >= labels as u64).unwrap_or(labels);
        match self.goal {
            Goal::Share(players) => players,
            Goal::Hands(hands, each) | Goal::Packs(hands, each, _) => hands + usize::from(hands * each < self.cards()),
            Goal::Shuffle | Goal::Uncounted => enough(likely_runs(self.cards())),
            Goal::TopOnly(top) => enough(likely_runs(top)) + 1,
            Goal::Top(top) => enough(likely_runs(top) + 1),
            Goal::Arrange => enough(plan::runs(self.order.indices(), passes).len()),
            Goal::Sort => enough(self.cards()),
            Goal::Board => 4,
        }
    }
}

/// A number of runs that about 99.99% of random orders stay within.
///
/// Runs have the Eulerian distribution, which is nearly normal, with mean (n + 1) / 2 and variance (n + 1) / 12.
/// This is 3.72 standard deviations above the mean, less a half for continuity.
pub(super) fn likely_runs(cards: usize) -> usize {
    let n = cards as f64;
    cards.min((n / 2.0 + 3.72 * ((n + 1.0) / 12.0).sqrt()).ceil() as usize)
}
