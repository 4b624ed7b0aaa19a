//! The deck, its lands, and how it is shuffled.

use leptos::prelude::*;
use platform::route::Params;
use shuffle_core::{
    Count,
    lab::{Clump, Experiment, Move, Routine},
    mixing::Riffles,
};
use shuffle_worker::lab::DrawHands;
use widgets::{Alert, Select, Slider};

use crate::{
    lab,
    parts::{NumberSetting, SeedField},
    settings::{SEEDS, USUAL_SEED},
};

const LANDS: Count = Count::new("The number of lands", 1, Experiment::CARDS.max());
const HAND: Count = Count::new("The number of cards in the hand", 1, 40);
/// The slider reaches further only for a link that asks for more.
const MOST_RIFFLES: u32 = 15;

/// The numbers need not fit one another: all are kept, and [`Settings::job`] says whether they do.
#[derive(Clone, Copy)]
pub struct Settings {
    cards: RwSignal<u32>,
    lands: RwSignal<u32>,
    hand: RwSignal<u32>,
    riffles: RwSignal<u32>,
    /// What is done in place of the riffles.
    routine: RwSignal<Option<Routine>>,
    seed: RwSignal<u32>,
}

impl Settings {
    pub fn declare(params: &mut Params) -> Self {
        let cards = params.number("cards", Experiment::CARDS, 60);
        let (lands, hand) = (params.number("lands", LANDS, 24), params.number("hand", HAND, 7));
        let routine = params.parsed("routine");
        let riffles = params.value(
            |link| Ok(link.number("riffles", Riffles::LIMITS)?.unwrap_or(3)),
            move |link, riffles| link.with_some("riffles", routine.with(Option::is_none).then_some(riffles)),
        );
        Self { cards, lands, hand, riffles, routine, seed: params.number("seed", SEEDS, USUAL_SEED) }
    }

    pub fn job(self) -> Result<DrawHands, String> {
        let clump = Clump::new(self.cards.get(), self.lands.get(), self.hand.get()).map_err(|why| why.to_string())?;
        Experiment::new(self.cards.get(), self.shuffle()).map_err(|why| why.to_string())?;
        Ok(DrawHands { clump, routine: self.shuffle(), seed: self.seed.get() })
    }

    fn shuffle(self) -> Routine {
        self.routine.get().unwrap_or_else(|| Routine::of(Move::RIFFLE, self.riffles.get()))
    }
}

#[component]
pub fn Controls(settings: Settings) -> impl IntoView {
    let Settings { cards, lands, hand, riffles, routine, seed } = settings;
    let shuffles = move || {
        let presets =
            lab::presets().into_iter().filter(|it| it.cards.is_none()).map(|it| (Some(it.routine), it.name.into()));
        let mut shuffles: Vec<_> = [(None, "Plain riffles".into())].into_iter().chain(presets).collect();
        if shuffles.iter().all(|(shuffle, _)| *shuffle != routine.get()) {
            shuffles.push((routine.get(), "Your own".into()));
        }
        shuffles
    };
    let most_riffles = Memo::new(move |most: Option<&u32>| riffles.get().max(*most.unwrap_or(&MOST_RIFFLES)));
    view! {
        <Select label="Shuffle" options=shuffles value=routine on_choose=move |chosen| routine.set(chosen) />
        <Show when=move || routine.read().is_none()>
            <Slider label="Riffles" range=move || 0..=most_riffles.get() value=riffles on_change=move |chosen| riffles.set(chosen) />
        </Show>
        <div class="lab-numbers">
            <NumberSetting label="Cards" limits=Experiment::CARDS value=cards />
            <NumberSetting label="Lands" limits=LANDS value=lands />
            <NumberSetting label="Hand" limits=HAND value=hand />
        </div>
        <Alert message=move || settings.job().err() />
        <p class="hint">
            "Lands, the resource cards of Magic: The Gathering, are often scooped up together. A fair mean is a weak \
            test, since it looks at the top of the deck alone."
        </p>
        <a class="button primary" href=move || lab::to_routine(cards.get(), &settings.shuffle()).to_string()>
            "Judge this shuffle in the lab"
        </a>
        <SeedField value=seed on_change=move |chosen| seed.set(chosen) />
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::views::View;

    #[test]
    fn a_half_typed_deck_size_keeps_the_lands() {
        let (_, settings) = Params::new(View::Clump.link(), Settings::declare);
        settings.cards.set(9);
        assert_eq!(settings.job().unwrap_err(), "A deck of 9 cards cannot hold 24 lands.");
        settings.cards.set(99);
        assert_eq!(settings.job().unwrap().clump, Clump::new(99, 24, 7).unwrap());
    }
}
