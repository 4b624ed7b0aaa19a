//! How the cards lie, which follows from a setup. It is kept, so that a step either way costs only that step.

use shuffle_core::{
    Deck, Permutation,
    table::{Replay, Step, StepError},
};

use super::setup::{CardId, Setup};

const FITS: &str = "the steps fit the deck";

pub struct Arrangement {
    /// What the steps that are done have done.
    pub order: Permutation,
    /// Where each card is.
    pub places: Permutation,
    pub deck: Deck,
    /// One for each step of the list.
    pub key_cards: Vec<Option<CardId>>,
    /// The cards of the top packet, if the last change was one step that splits the deck.
    pub packet: Vec<CardId>,
}

impl Arrangement {
    pub fn of(setup: &Setup) -> Self {
        let (order, deck) = (Permutation::identity(setup.cards()), setup.start.clone());
        let mut arrangement = Self { places: order.clone(), order, deck, key_cards: Vec::new(), packet: Vec::new() };
        arrangement.take_up(setup, 0);
        arrangement
    }

    /// Takes `steps` as all that follow the `done` that are made, if they fit.
    pub fn expect(&mut self, done: usize, steps: &[Step]) -> Result<(), StepError> {
        let replay = Replay::new(self.order.cards(), steps)?;
        self.key_cards.truncate(done);
        self.key_cards.extend(replay.key_cards().iter().map(|key| key.map(|position| self.order.source(position))));
        Ok(())
    }

    /// Follows a setup that had `from` of its steps done.
    pub fn follow(&mut self, setup: &Setup, from: usize) {
        let (to, before) = (setup.done, self.order.clone());
        self.walk(setup, from, to);
        if from.abs_diff(to) == 1 {
            // A reverse faro ends with the two packets that its faro starts with.
            let (cut_off, ends_cut) = match &setup.steps[from.min(to)] {
                &Step::ReverseFaro(weave) => (Step::Faro(weave).cut_off(setup.cards()), true),
                step => (step.cut_off(setup.cards()), false),
            };
            let order = if ends_cut == (to > from) { &self.order } else { &before };
            self.packet.extend(order.indices()[..cut_off.unwrap_or(0)].iter().copied().map(CardId::from_index));
        }
    }

    /// Goes from one setup to another, by way of the steps that they share.
    pub fn switch(&mut self, before: &Setup, setup: &Setup) {
        if before.start == setup.start {
            let shared = before.made().iter().zip(&setup.steps).take_while(|(old, new)| old == new).count();
            self.walk(before, before.done, shared);
            self.take_up(setup, shared);
        } else {
            *self = Self::of(setup);
        }
    }

    /// Turns to a setup whose first steps are the `done` that are made.
    fn take_up(&mut self, setup: &Setup, done: usize) {
        self.expect(done, &setup.steps[done..]).expect(FITS);
        self.walk(setup, done, setup.done);
    }

    /// Goes along the list of steps, or from its start if that is nearer.
    fn walk(&mut self, setup: &Setup, from: usize, to: usize) {
        let between = |first, last| Replay::new(setup.cards(), &setup.steps[first..last]).expect(FITS).order().clone();
        self.order = match from.checked_sub(to) {
            None => self.order.then(&between(from, to)),
            Some(back) if back < to => self.order.then(&between(to, from).inverse()),
            Some(_) => between(0, to),
        };
        (self.deck, self.places) = (setup.start.rearranged(&self.order), self.order.inverse());
        self.packet.clear();
    }
}
