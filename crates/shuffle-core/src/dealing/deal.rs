//! A deal in progress: its target, its calls and the player's place in them.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    DealError, Goal, Layout, Mat, Pile, Request, Sections, face_up,
    layout::NO_ROOM_FOR_REST,
    plan::{self, Calls},
    record::Record,
    require,
    uncounted::independent_calls,
};
use crate::Permutation;

/// A planned deal, and how far the player has got. It is checked when it is deserialised.
///
/// ```
/// use rand::{SeedableRng, rngs::ChaCha8Rng};
/// use shuffle_core::dealing::{Deal, Layout, Request, Stage};
///
/// let request = Request::shuffle(20)?;
/// let mut deal = Deal::new(&request, Layout::new(2, 4, None)?, &mut ChaCha8Rng::seed_from_u64(1))?;
///
/// // Follow it with a deck and piles that are each listed from the top.
/// let (mut deck, mut piles) = (Vec::from_iter(0..20), vec![Vec::new(); deal.mat().spaces()]);
/// loop {
///     match deal.stage() {
///         Stage::Dealing(pile) => piles[pile.index()].insert(0, deck.remove(0)),
///         Stage::Gathering => deck = piles.iter_mut().flat_map(std::mem::take).collect(),
///         Stage::Done => break,
///     }
///     deal.advance();
/// }
/// assert_eq!(deck, deal.target().indices());
/// # Ok::<(), shuffle_core::dealing::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Deal {
    pub(super) goal: Goal,
    pub(super) mat: Mat,
    pub(super) own_mat: bool,
    pub(super) piles: usize,
    pub(super) target: Permutation,
    /// What was really dealt up to the player's place, and the plan from there on.
    pub(super) calls: Calls,
    pub(super) passes_done: usize,
    pub(super) dealt: usize,
}

/// What the player has to do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Deal the top card to this pile.
    Dealing(Pile),
    /// Put the first pile on the second, both on the third, and so on.
    Gathering,
    /// Nothing more.
    Done,
}

impl Deal {
    /// Draws an order, unless one was chosen, and plans it.
    ///
    /// Drawing again would bias the result, so an order that does not fit `layout` is kept, and gets more piles or
    /// more passes. The only layout that is refused is one with too few piles for the hands or the rest.
    pub fn new(request: &Request, layout: Layout, rng: &mut (impl Rng + ?Sized)) -> Result<Self, DealError> {
        let goal = request.goal.clone();
        let cards = if goal == Goal::Uncounted { layout.holds().max(request.cards()) } else { request.cards() };
        if goal.hands().is_some() {
            require(layout.piles >= request.piles_for(1), "The layout has too few piles for those hands.")?;
        }
        let (layout, calls) = match goal {
            Goal::Hands(hands, each) => (layout, vec![plan_hands(&Permutation::random(cards, rng), hands, each)]),
            Goal::Packs(packs, each, ref sections) => (layout, vec![sections.calls(packs, each, rng)?]),
            Goal::Share(players) => (layout, vec![independent_calls(cards, players, rng)]),
            Goal::Top(top) => {
                let order = Permutation::random(cards, rng);
                fit(layout, &|layout| plan_top(&order.indices()[..top], cards, layout))
            }
            Goal::TopOnly(top) => {
                let order = Permutation::random(cards, rng);
                require(top == 1 || !layout.own_mat || layout.mat.spaces() > 2, NO_ROOM_FOR_REST)?;
                fit(layout, &|layout| plan_top_only(&order.indices()[..top], cards, layout))
            }
            Goal::Shuffle | Goal::Uncounted => fit_order(layout, &Permutation::random(cards, rng)),
            Goal::Arrange => fit_order(layout, &request.order),
            Goal::Sort => fit(layout, &|layout| face_up::calls(&goal, layout, &Vec::from_iter(0..cards), cards)),
            Goal::Board => (layout, vec![plan_hands(&request.order, 4, face_up::HAND)]),
        };
        let (target, Layout { mat, own_mat, piles, .. }) = (plan::outcome(cards, &calls), layout);
        Ok(Self { goal, mat, own_mat, piles, target, calls, passes_done: 0, dealt: 0 })
    }

    /// Starts again on the same piles, with a fresh draw. A chosen order stays as it was chosen.
    pub fn restart(&mut self, rng: &mut (impl Rng + ?Sized)) {
        let request = Request { goal: self.goal.clone(), order: self.target.clone() };
        let passes = (1..=Layout::PASSES.max() as usize).find(|&passes| request.piles_for(passes) <= self.piles);
        if let Ok(fresh) = Self::new(&request, Layout { passes: passes.unwrap_or(1), ..self.layout() }, rng) {
            *self = fresh;
        }
    }

    /// What the deal is for.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The sections that its packs are drawn from, if it has any.
    pub fn sections(&self) -> Option<&Sections> {
        self.goal.sections()
    }

    /// The pile for the cards that are left over, if they have one to themselves. Only the first pass deals to it,
    /// and only the last gather takes it up.
    pub fn rest(&self) -> Option<Pile> {
        self.layout().rest(&self.goal)
    }

    /// How many cards it leaves unshuffled: under the top cards, or on the pile after the hands.
    pub fn unshuffled(&self) -> usize {
        match self.goal {
            Goal::Top(top) | Goal::TopOnly(top) => self.cards() - top,
            Goal::Hands(hands, each) | Goal::Packs(hands, each, _) => self.cards() - hands * each,
            Goal::Shuffle | Goal::Uncounted | Goal::Share(_) | Goal::Arrange | Goal::Sort | Goal::Board => 0,
        }
    }

    /// A shuffle of up to `top` more cards, from those left [`unshuffled`](Self::unshuffled). After a deal of top
    /// cards its result goes under them, and continues their uniformly random order.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::dealing::{Deal, Layout, Request};
    ///
    /// let request = Request::top_only(450, 150)?;
    /// let deal = Deal::new(&request, Layout::choices(&request, None)?[0], &mut ChaCha8Rng::seed_from_u64(1))?;
    /// assert_eq!(deal.some_more(100)?, Request::top_only(300, 100)?);
    /// assert_eq!(deal.some_more(999)?, Request::shuffle(300)?);
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn some_more(&self, top: usize) -> Result<Request, DealError> {
        let rest = self.unshuffled();
        require(rest > 1, "No cards are left to shuffle.")?;
        let request = if top < rest { Request::top_only(rest, top)? } else { Request::shuffle(rest)? };
        if Layout::choices(&request, self.layout().own_mat()).is_ok() { Ok(request) } else { Request::top(rest, top) }
    }

    /// The layout in use, which may be larger than the one that was asked for.
    pub fn layout(&self) -> Layout {
        Layout { mat: self.mat, own_mat: self.own_mat, piles: self.piles, passes: self.calls.len() }
    }

    /// The grid that the piles lie on.
    pub fn mat(&self) -> Mat {
        self.mat
    }

    /// The number of cards in the deck.
    pub fn cards(&self) -> usize {
        self.target.cards()
    }

    /// The order that the deck ends in. Hands are listed as if they were gathered.
    pub fn target(&self) -> &Permutation {
        &self.target
    }

    /// For each pass, the pile of each card in the order that they are dealt.
    pub fn passes(&self) -> &[Vec<Pile>] {
        &self.calls
    }

    /// The calls of the present pass, or of the last one when the deal is done.
    pub fn calls(&self) -> &[Pile] {
        &self.calls[self.passes_done.min(self.calls.len() - 1)]
    }

    /// How many passes are behind the player.
    pub fn passes_done(&self) -> usize {
        self.passes_done
    }

    /// How many of [`calls`](Self::calls) have been dealt.
    pub fn dealt(&self) -> usize {
        self.dealt
    }

    /// What the player has to do now.
    pub fn stage(&self) -> Stage {
        match self.calls().get(self.dealt) {
            Some(&pile) => Stage::Dealing(pile),
            None if self.passes_done < self.calls.len() => Stage::Gathering,
            None => Stage::Done,
        }
    }

    /// How many cards each space of the mat holds once `dealt` cards of this pass are down.
    pub fn heights(&self, dealt: usize) -> Vec<usize> {
        let mut heights = vec![0; self.mat.spaces()];
        if let Some(rest) = self.rest() {
            heights[rest.index()] = self.cards() - self.calls().len();
        }
        for pile in self.calls().iter().take(dealt) {
            heights[pile.index()] += 1;
        }
        heights
    }

    /// Moves to where `dealt` cards of this pass, or all of them if that is fewer, are down.
    pub fn seek(&mut self, dealt: usize) {
        self.dealt = dealt.min(self.calls().len());
        self.passes_done = self.passes_done.min(self.calls.len() - 1);
        if self.dealt == self.cards() && self.goal.hands().is_some() {
            self.passes_done = self.calls.len();
        }
    }

    /// Moves to a place that was saved apart from the plan, or refuses one that the plan does not have.
    pub fn go_to(&mut self, passes_done: usize, dealt: usize) -> Result<(), DealError> {
        let is_in_plan = match self.calls.get(passes_done) {
            Some(pass) => dealt <= pass.len(),
            None => passes_done == self.calls.len() && self.calls.last().map(Vec::len) == Some(dealt),
        };
        require(is_in_plan && (self.goal != Goal::Uncounted || passes_done == 0), "The deal has no such place.")?;
        (self.passes_done, self.dealt) = (passes_done, dealt);
        Ok(())
    }

    /// Moves on by one card, or past a gather. An uncounted deal stops at its last call.
    pub fn advance(&mut self) {
        match self.stage() {
            Stage::Dealing(_) => self.seek(self.dealt + 1),
            Stage::Gathering if self.is_uncounted() => {}
            Stage::Gathering => {
                self.passes_done += 1;
                if self.passes_done < self.calls.len() {
                    self.dealt = 0;
                }
            }
            Stage::Done => {}
        }
    }

    /// Undoes [`advance`](Self::advance).
    pub fn back(&mut self) {
        if self.stage() == Stage::Done && self.goal.hands().is_none() {
            self.passes_done -= 1;
        } else if self.dealt > 0 {
            self.seek(self.dealt - 1);
        } else if self.passes_done > 0 {
            (self.passes_done, self.dealt) = (self.passes_done - 1, self.calls[self.passes_done - 1].len());
        }
    }
}

/// The first layout from `layout` upwards for which there is a plan, with that plan.
fn fit(layout: Layout, plan: &dyn Fn(Layout) -> Option<Calls>) -> (Layout, Calls) {
    layout.enlargements().find_map(|layout| Some((layout, plan(layout)?))).expect("enough passes reach any order")
}

pub(super) fn fit_order(layout: Layout, order: &Permutation) -> (Layout, Calls) {
    fit(layout, &|layout| plan::plan(order.indices(), order.cards(), layout.piles, layout.passes))
}

fn plan_hands(order: &Permutation, hands: usize, each: usize) -> Vec<Pile> {
    order.inverse().indices().iter().map(|place| Pile(hands.min(place / each) as u8)).collect()
}

/// The top cards are planned as a deck of their own. The others go to the last pile, and are not dealt again.
fn plan_top_only(top: &[usize], cards: usize, layout: Layout) -> Option<Calls> {
    let mut calls = plan::plan(top, cards, layout.piles - 1, layout.passes)?;
    calls[1..].iter_mut().for_each(|pass| pass.truncate(top.len()));
    Some(calls)
}

/// In one pass the other cards have the last pile to themselves. In more, they follow the top cards as one run.
fn plan_top(top: &[usize], cards: usize, layout: Layout) -> Option<Calls> {
    if layout.passes == 1 {
        return plan::plan(top, cards, layout.piles - 1, 1);
    }
    let mut on_top = vec![false; cards];
    for &card in top {
        on_top[card] = true;
    }
    let mut target = top.to_vec();
    target.extend((0..cards).filter(|&card| !on_top[card]));
    if !layout.passes.is_multiple_of(2) {
        target[top.len()..].reverse();
    }
    plan::plan(&target, cards, layout.piles, layout.passes)
}
