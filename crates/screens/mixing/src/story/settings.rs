//! The story's steps, and how the open one has been played with.

use itertools::Itertools;
use leptos::prelude::*;
use platform::{
    route::{Link, Params},
    words::Choices,
};
use shuffle_core::{Count, mixing::Grouping};
use shuffle_worker::{
    Job,
    mixing::{RiffleDeck, Riffled},
};

use crate::{
    rising::Sequences,
    settings::{SEEDS, USUAL_CARDS, quiet_number},
    views::View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Riffle,
    Sequences,
    Doubling,
    Histogram,
    Bet,
    Cutoff,
    Decks,
}

/// Each step with its short name.
pub const STEPS: [(Step, &str); 7] = [
    (Step::Riffle, "A riffle"),
    (Step::Sequences, "Sequences"),
    (Step::Doubling, "Doubling"),
    (Step::Histogram, "Too few"),
    (Step::Bet, "The bet"),
    (Step::Cutoff, "The cutoff"),
    (Step::Decks, "Other decks"),
];

/// A deck that is cut near the middle, and whose sequences double in full for four riffles.
const STORY_SEED: u32 = 4;
pub const NUMBERS: Count = Count::new("The step", 1, STEPS.len() as u32);
pub const RIFFLES: Count = Count::new("The number of riffles", 1, 12);
/// One pack, two, and a casino's shoe.
pub const SIZES: [u32; 3] = [USUAL_CARDS, 2 * USUAL_CARDS, 6 * USUAL_CARDS];
pub const GROUPED: [Grouping; 3] = [Grouping::Blackjack, Grouping::Suits, Grouping::Colours];
/// Whether the last step varies what matters, and not the deck's size.
pub const VARIED: Choices<bool> = Choices(&[(false, "size", "Its size"), (true, "kinds", "What matters")]);

#[derive(Clone, Copy)]
pub struct Settings {
    /// Of the open step, from 1.
    pub number: RwSignal<u32>,
    /// None while they are the step's own.
    pub riffles: RwSignal<Option<u32>>,
    pub lifted: RwSignal<u32>,
    pub seed: RwSignal<u32>,
    pub by_kinds: RwSignal<bool>,
}

impl Settings {
    pub fn declare(params: &mut Params) -> Self {
        params.push_when(|before, after| before.text("step") != after.text("step"));
        Self {
            number: quiet_number(params, "step", NUMBERS, 1),
            riffles: params.value(|link| link.number("shuffles", RIFFLES), |link, &it| link.with_some("shuffles", it)),
            lifted: Sequences::declare_lifted(params),
            seed: quiet_number(params, "seed", SEEDS, STORY_SEED),
            by_kinds: params.choice("vary", &VARIED),
        }
    }

    pub fn step(self) -> Step {
        STEPS[self.number.get() as usize - 1].0
    }

    pub fn riffles(self) -> u32 {
        match self.step() {
            Step::Doubling => self.riffles.get().unwrap_or(3),
            Step::Histogram => self.riffles.get().unwrap_or(5),
            Step::Bet => self.riffles.get().unwrap_or(7),
            _ => 1,
        }
    }

    /// The deck that the full view of rising sequences has for the same seed.
    pub fn deck_after(self, riffles: u32) -> Riffled {
        let deck = RiffleDeck { cards: USUAL_CARDS, riffles, seed: self.seed.get() };
        deck.run(&mut drop).expect("the story's deck is within the limits")
    }

    pub fn sequences(self) -> Sequences {
        Sequences::of(move || self.deck_after(self.riffles()).order, self.lifted)
    }

    /// The full view behind the step, and its link.
    pub fn full_view(self) -> (View, Link) {
        let (curves, lifted) = (View::Curves, self.lifted.get());
        match self.step() {
            Step::Cutoff => (curves, curves.link()),
            Step::Decks if self.by_kinds.get() => (curves, curves.link().with("kinds", GROUPED[0].kinds(USUAL_CARDS))),
            Step::Decks => (curves, curves.link().with("cards", SIZES.iter().join(","))),
            _ => {
                let link = View::Rising.link().with("shuffles", self.riffles()).with("seed", self.seed.get());
                (View::Rising, link.with_some("sequence", (lifted > 1).then_some(lifted)))
            }
        }
    }

    /// Goes so many steps on, or back, as far as there are any. A step opens as it is told, with the same deck.
    pub fn go(self, steps: isize) {
        let number = (self.number.get() as usize).saturating_add_signed(steps).clamp(1, STEPS.len()) as u32;
        if number != self.number.get() {
            self.number.set(number);
            self.riffles.set(None);
            self.lifted.set(1);
            self.by_kinds.set(false);
        }
    }

    /// The link that does as [`Self::go`] does.
    pub fn link_to(self, number: u32) -> Link {
        let seed = Some(self.seed.get()).filter(|&seed| seed != STORY_SEED);
        View::Story.link().with_some("step", (number > 1).then_some(number)).with_some("seed", seed)
    }
}
