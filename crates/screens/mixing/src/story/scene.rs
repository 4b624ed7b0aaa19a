//! What a step shows. For 52 cards the sums take far less than a frame, so the story needs no worker.

use platform::route::Link;
use shuffle_core::mixing::{Alike, Curve, Grouping, Measure, RiffleModel, Riffles, Wager};
use shuffle_worker::{
    Job,
    mixing::{RiffleDeck, Riffled},
};

use super::settings::Step;
use crate::{settings::USUAL_CARDS, views::View};

/// The customary line, under which a deck is called mixed.
pub const HALF: f64 = 0.5;
/// One pack, two, and a casino's shoe.
pub const SIZES: [u32; 3] = [USUAL_CARDS, 2 * USUAL_CARDS, 6 * USUAL_CARDS];
pub const GROUPED: [Grouping; 3] = [Grouping::Blackjack, Grouping::Suits, Grouping::Colours];

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub step: Step,
    pub riffles: u32,
    pub lifted: u32,
    pub seed: u32,
    pub by_kinds: bool,
}

impl Scene {
    /// The deck that the full view of rising sequences has for the same seed.
    pub fn riffled(self) -> Riffled {
        let deck = RiffleDeck { cards: USUAL_CARDS, riffles: self.riffles, seed: self.seed };
        deck.run(&mut drop).expect("the story's deck is within the limits")
    }

    pub fn wager(self) -> Wager {
        model(USUAL_CARDS).best_wager(Riffles::new(self.riffles).expect("the story's riffles are within the limit"))
    }

    /// The name of the full view behind the step, and its link.
    pub fn full_view(self) -> (String, Link) {
        let (curves, [one, two, six]) = (View::Curves, SIZES);
        let (view, link) = match self.step {
            Step::Cutoff => (curves, curves.link()),
            Step::Decks if self.by_kinds => (curves, curves.link().with("kinds", GROUPED[0].kinds(USUAL_CARDS))),
            Step::Decks => (curves, curves.link().with("cards", format!("{one},{two},{six}"))),
            _ => {
                let link = View::Rising.link().with("shuffles", self.riffles).with("seed", self.seed);
                (View::Rising, link.with_some("sequence", (self.lifted > 1).then_some(self.lifted)))
            }
        };
        (view.label(), link)
    }
}

fn model(cards: u32) -> RiffleModel {
    RiffleModel::new(cards).expect("the story's decks are within the limits")
}

pub fn curve(cards: u32) -> Curve {
    Curve::of(&model(cards))
}

pub fn alike(grouping: Grouping) -> Alike {
    Alike::of(grouping.kinds(USUAL_CARDS))
}

/// The fewest riffles that bring a measure under [`HALF`].
pub fn needed(curve: &Curve, measure: Measure) -> u32 {
    curve.riffles_needed(measure, HALF).map_or(0, Riffles::count)
}
