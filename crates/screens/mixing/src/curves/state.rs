//! The decks that are compared, and how their curves are shown.

use shuffle_core::mixing::{Curve, Measure, RiffleModel, Riffles};

use super::threshold::Threshold;
use crate::settings::USUAL_CARDS;

pub const MOST_SIZES: usize = 6;
/// Unless it is told how many, the chart shows this many riffles, or more if an answer needs them.
const USUAL_RIFFLES: u32 = 20;

/// A setting that is `None` has not been chosen, and follows the others.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// There is at least one.
    pub sizes: Vec<u32>,
    pub riffles: Option<u32>,
    pub measure: Option<Measure>,
    pub log: Option<bool>,
    pub threshold: Option<Threshold>,
    /// Lays Theorem 2 over total variation.
    pub limit: bool,
    /// Lays the information left over total variation.
    pub information: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    AddDeck,
    Resize { deck: usize, cards: u32 },
    RemoveDeck(usize),
    ShowRiffles(u32),
    Measure(Measure),
    Log(bool),
    Threshold(Threshold),
    Limit(bool),
    Information(bool),
}

impl Default for State {
    fn default() -> Self {
        let sizes = vec![USUAL_CARDS];
        Self { sizes, riffles: None, measure: None, log: None, threshold: None, limit: false, information: false }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::AddDeck if self.sizes.len() < MOST_SIZES => self.sizes.extend(self.fresh_size()),
            Action::Resize { deck, cards } if deck < self.sizes.len() => self.sizes[deck] = cards,
            Action::RemoveDeck(deck) if (1..self.sizes.len()).contains(&deck) => _ = self.sizes.remove(deck),
            Action::AddDeck | Action::Resize { .. } | Action::RemoveDeck(_) => {}
            Action::ShowRiffles(riffles) => self.riffles = Some(riffles),
            Action::Measure(measure) => (self.measure, self.threshold) = (Some(measure), None),
            Action::Log(log) => self.log = Some(log),
            Action::Threshold(threshold) => self.threshold = Some(threshold),
            Action::Limit(on) => self.limit = on,
            Action::Information(on) => self.information = on,
        }
    }

    pub fn measure(&self) -> Measure {
        self.measure.unwrap_or(Measure::TotalVariation)
    }

    pub fn is_log(&self) -> bool {
        self.log.unwrap_or(matches!(self.measure(), Measure::L2 | Measure::LInfinity))
    }

    pub fn threshold(&self) -> Threshold {
        let usual = if self.measure() == Measure::Information { Threshold::ONE_PER_CENT } else { Threshold::HALF };
        self.threshold.unwrap_or(usual)
    }

    pub fn has_overlays(&self) -> bool {
        self.measure() == Measure::TotalVariation
    }

    /// The fewest riffles that bring a deck under the threshold.
    pub fn needed(&self, curve: &Curve) -> Option<Riffles> {
        curve.riffles_needed(self.measure(), self.threshold().value())
    }

    /// The riffles that are needed, or the most that there are.
    pub fn reached(&self, curve: &Curve) -> u32 {
        self.needed(curve).map_or(Riffles::LIMITS.max(), Riffles::count)
    }

    pub fn riffles_shown(&self, curves: &[Curve]) -> u32 {
        let past_answers = || curves.iter().map(|curve| self.reached(curve) + 3).fold(USUAL_RIFFLES, u32::max);
        self.riffles.unwrap_or_else(past_answers).min(Riffles::LIMITS.max())
    }

    fn fresh_size(&self) -> Option<u32> {
        let mut sizes = [2 * self.sizes.last()?, 52, 104, 208, 312, 25, 32].into_iter();
        sizes.find(|size| *size <= RiffleModel::CARDS.max() && !self.sizes.contains(size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decks_are_added_without_repeats_up_to_the_limit_and_the_first_stays() {
        let mut state = State { sizes: vec![4000], ..State::default() };
        (0..9).for_each(|_| state.apply(Action::AddDeck));
        state.apply(Action::RemoveDeck(1));
        state.apply(Action::RemoveDeck(0));
        assert_eq!(state.sizes, [4000, 52, 104, 208, 416]);
    }

    #[test]
    fn a_measure_brings_its_own_threshold_and_axis_but_a_chosen_axis_stays() {
        let mut state = State::default();
        state.apply(Action::Threshold(Threshold::at_step(3)));
        state.apply(Action::Measure(Measure::L2));
        assert_eq!((state.threshold(), state.is_log()), (Threshold::HALF, true));
        state.apply(Action::Log(true));
        state.apply(Action::Measure(Measure::Information));
        assert_eq!((state.threshold(), state.is_log()), (Threshold::ONE_PER_CENT, true));
    }
}
