//! How the cards lie, which follows from a setup. It is kept, so that one more step costs only that step.

use shuffle_core::{
    Deck, Permutation,
    table::{Replay, Step, StepError},
};

use super::setup::{CardId, Setup};

pub struct Lie {
    /// The steps that are done, and all the steps.
    pub done: Replay,
    pub whole: Replay,
    pub deck: Deck,
    /// Where each card is.
    pub places: Permutation,
    /// The cards of the top packet, if the last change was one step that splits the deck.
    pub packet: Vec<CardId>,
}

impl Lie {
    pub fn of(setup: &Setup) -> Self {
        let done = setup.replay();
        let whole = extended(&done, &setup.steps[setup.done..]).expect("the steps fit the deck");
        let (deck, places) = (setup.start.rearranged(done.order()), done.order().inverse());
        Self { done, whole, deck, places, packet: Vec::new() }
    }

    /// Takes `steps` as those that are still to be made, if they fit.
    pub fn expect(&mut self, steps: &[Step]) -> Result<(), StepError> {
        self.whole = extended(&self.done, steps)?;
        Ok(())
    }

    /// Follows a setup that had `from` of its steps done.
    pub fn follow(&mut self, setup: &Setup, from: usize) {
        let (to, before) = (setup.done, self.done.order().clone());
        self.done = match setup.steps.get(from..to) {
            Some(steps) => extended(&self.done, steps).expect("the steps fit the deck"),
            None => setup.replay(),
        };
        (self.deck, self.places) = (setup.start.rearranged(self.done.order()), self.done.order().inverse());
        self.packet.clear();
        if from.abs_diff(to) == 1 {
            // A reverse faro ends with the two packets that its faro starts with.
            let (cut_off, ends_cut) = match &setup.steps[from.min(to)] {
                &Step::ReverseFaro(weave) => (Step::Faro(weave).cut_off(setup.cards()), true),
                step => (step.cut_off(setup.cards()), false),
            };
            let order = if ends_cut == (to > from) { self.done.order() } else { &before };
            self.packet.extend(order.indices()[..cut_off.unwrap_or(0)].iter().copied().map(CardId::from_index));
        }
    }
}

fn extended(replay: &Replay, steps: &[Step]) -> Result<Replay, StepError> {
    let mut replay = replay.clone();
    steps.iter().try_for_each(|step| replay.push(step))?;
    Ok(replay)
}
