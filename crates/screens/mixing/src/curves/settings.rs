//! The decks that are compared, and how their curves are shown.

use charts::numbers::short;
use itertools::Itertools;
use leptos::prelude::*;
use platform::{
    route::{Link, Params},
    words::Choices,
};
use shuffle_core::mixing::{Curve, Kinds, Measure, RiffleModel, Riffles};
use shuffle_worker::mixing::Curves;

use super::{measures::MEASURES, threshold::Threshold};
use crate::{
    number_list,
    settings::{SOME_RIFFLES, USUAL_CARDS},
    words::AXES,
};

pub const MOST_SIZES: usize = 6;
/// Unless it is told how many, the chart shows this many riffles, or more if an answer needs them.
const USUAL_RIFFLES: u32 = 20;

/// A setting that is `None` has not been chosen, and follows the others.
#[derive(Clone, Copy)]
pub struct Settings {
    /// There is at least one.
    pub sizes: RwSignal<Vec<u32>>,
    /// A deck in which only kinds matter. It is shown in place of the sizes, by its separation.
    pub kinds: RwSignal<Option<Kinds>>,
    pub riffles: RwSignal<Option<u32>>,
    measure: RwSignal<Option<Measure>>,
    pub log: RwSignal<Option<bool>>,
    pub threshold: RwSignal<Option<Threshold>>,
    /// Lays Theorem 2 over total variation.
    pub limit: RwSignal<bool>,
    /// Lays the information left over total variation.
    pub information: RwSignal<bool>,
}

impl Settings {
    pub fn declare(params: &mut Params) -> Self {
        let sizes = |link: &Link| {
            let sizes = number_list::read(link, "cards", RiffleModel::CARDS, MOST_SIZES)?;
            Ok(if sizes.is_empty() { vec![USUAL_CARDS] } else { sizes })
        };
        let kinds = params.parsed("kinds");
        let settings = Self {
            kinds,
            sizes: params.value(sizes, move |link, sizes| {
                link.with_some("cards", kinds.read().is_none().then(|| sizes.iter().join(",")))
            }),
            riffles: params
                .value(|link| link.number("shuffles", SOME_RIFFLES), |link, &it| link.with_some("shuffles", it)),
            measure: open_choice(params, "measure", &MEASURES),
            log: open_choice(params, "axis", &AXES),
            threshold: params.parsed("threshold"),
            limit: params.flag("limit"),
            information: params.flag("information"),
        };
        params.bare_while_usual();
        // Back brings back a deck that was removed, and counts that were replaced.
        params.push_when(|before, after| {
            number_list::count(after, "cards").max(1) < number_list::count(before, "cards")
                || before.text("kinds") != after.text("kinds")
        });
        settings
    }

    pub fn add_deck(self) {
        let mut sizes = self.sizes.write();
        let doubled = sizes.last().map(|last| 2 * last).filter(|&size| size <= RiffleModel::CARDS.max());
        let fresh = doubled.into_iter().chain([52, 104, 208, 312, 25, 32]).find(|size| !sizes.contains(size));
        sizes.extend(fresh);
        sizes.truncate(MOST_SIZES);
    }

    pub fn has_kinds(self) -> bool {
        self.kinds.read().is_some()
    }

    /// The size of the first deck that is shown.
    pub fn cards(self) -> u32 {
        self.kinds.read().as_ref().map_or_else(|| self.sizes.read()[0], Kinds::cards)
    }

    pub fn job(self) -> Curves {
        Curves { sizes: if self.has_kinds() { vec![self.cards()] } else { self.sizes.get() }, kinds: self.kinds.get() }
    }

    /// The deck and the measure stay when every card comes to matter, so that like is still compared with like.
    pub fn choose_kinds(self, kinds: Option<Kinds>) {
        if *self.kinds.read() == kinds {
            return;
        }
        if kinds.is_none() {
            let cards = self.cards();
            self.sizes.write()[0] = cards;
            self.measure.set(Some(Measure::Separation));
        }
        self.kinds.set(kinds);
    }

    /// A measure brings its own threshold.
    pub fn choose_measure(self, measure: Measure) {
        self.measure.set(Some(measure));
        self.threshold.set(None);
    }

    pub fn measure(self) -> Measure {
        if self.has_kinds() { Measure::Separation } else { self.measure.get().unwrap_or(Measure::TotalVariation) }
    }

    pub fn is_log(self) -> bool {
        self.log.get().unwrap_or(matches!(self.measure(), Measure::L2 | Measure::LInfinity))
    }

    pub fn threshold(self) -> Threshold {
        let usual = if self.measure() == Measure::Information { Threshold::ONE_PER_CENT } else { Threshold::HALF };
        self.threshold.get().unwrap_or(usual)
    }

    pub fn threshold_text(self) -> String {
        match self.measure() {
            Measure::Information => short(100.0 * self.threshold().value()) + "%",
            _ => self.threshold().to_string(),
        }
    }

    pub fn has_overlays(self) -> bool {
        self.measure() == Measure::TotalVariation
    }

    /// The fewest riffles that bring a deck under the threshold.
    pub fn needed(self, curve: &Curve) -> Option<Riffles> {
        curve.riffles_needed(self.measure(), self.threshold().value())
    }

    /// The riffles that are needed, or the most that there are.
    pub fn reached(self, curve: &Curve) -> u32 {
        self.needed(curve).map_or(Riffles::LIMITS.max(), Riffles::count)
    }

    pub fn riffles_shown(self, curves: &[Curve]) -> u32 {
        let past_answers = || curves.iter().map(|curve| self.reached(curve) + 3).fold(USUAL_RIFFLES, u32::max);
        self.riffles.get().unwrap_or_else(past_answers).min(Riffles::LIMITS.max())
    }
}

/// A choice that need not be made, so that even the first is written once it is.
fn open_choice<T>(params: &mut Params, name: &'static str, choices: &'static Choices<T>) -> RwSignal<Option<T>>
where
    T: Copy + PartialEq + Send + Sync,
{
    params.value(
        move |link| link.text(name).map(|_| link.choice(name, choices)).transpose(),
        move |link, chosen| link.with_some(name, chosen.map(|chosen| choices.name(chosen))),
    )
}

#[cfg(test)]
pub mod tests {
    use platform::route::Linked;

    use super::*;
    use crate::views::View;

    pub fn settings(query: &str) -> Settings {
        let (mut params, settings) = Params::new(View::Curves.link(), Settings::declare);
        params.open(&Link::parse(&format!("#/mixing?{query}")).unwrap()).unwrap();
        settings
    }

    #[test]
    fn decks_are_added_without_repeats_up_to_the_limit() {
        let settings = settings("cards=4000");
        (0..9).for_each(|_| settings.add_deck());
        assert_eq!(settings.sizes.get(), [4000, 8000, 52, 104, 208, 416]);
    }

    #[test]
    fn every_card_is_then_shown_for_the_same_deck_by_the_same_measure() {
        let settings = settings("kinds=24,36&measure=hellinger");
        assert_eq!((settings.job().sizes, settings.measure()), (vec![60], Measure::Separation));
        settings.choose_kinds(None);
        assert_eq!(
            (settings.job(), settings.measure()),
            (Curves { sizes: vec![60], kinds: None }, Measure::Separation)
        );
    }

    #[test]
    fn a_measure_brings_its_own_threshold_and_axis_but_a_chosen_axis_stays() {
        let settings = settings("threshold=0.001");
        settings.choose_measure(Measure::L2);
        assert_eq!((settings.threshold(), settings.is_log()), (Threshold::HALF, true));
        settings.log.set(Some(true));
        settings.choose_measure(Measure::Information);
        assert_eq!((settings.threshold(), settings.is_log()), (Threshold::ONE_PER_CENT, true));
    }
}
