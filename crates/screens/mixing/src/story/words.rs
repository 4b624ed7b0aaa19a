//! Each step's title and its two sentences.

use charts::numbers::{fixed, short};
use itertools::Itertools;
use platform::words::{counted, listed};
use shuffle_core::{
    lab::Statistic,
    mixing::{Measure, Riffles},
};

use super::{
    scene::{GROUPED, HALF, SIZES, Scene, alike, curve, needed},
    settings::Step,
};
use crate::{
    rising::sequences::{count, ends, laid, span},
    settings::USUAL_CARDS,
    words::GROUPINGS,
};

pub fn title(step: Step) -> String {
    match step {
        Step::Riffle => "Why seven? Start with a riffle".into(),
        Step::Sequences => "It leaves rising sequences".into(),
        Step::Doubling => "Each riffle can double them".into(),
        Step::Histogram => "Too few give the deck away".into(),
        Step::Bet => "The gap is a bet".into(),
        Step::Cutoff => format!("The edge drops at {} riffles", needed(&curve(USUAL_CARDS), Measure::TotalVariation)),
        Step::Decks => "Another deck, another number".into(),
    }
}

pub fn sentences(scene: Scene) -> String {
    match scene.step {
        Step::Riffle => riffle(scene),
        Step::Sequences => sequences(scene),
        Step::Doubling => doubling(scene),
        Step::Histogram => histogram(scene),
        Step::Bet => bet(scene),
        Step::Cutoff => cutoff(),
        Step::Decks if scene.by_kinds => kinds(),
        Step::Decks => sizes(),
    }
}

pub fn percent(share: f64) -> String {
    fixed(100.0 * share, 1) + "%"
}

fn riffle(scene: Scene) -> String {
    let cards = laid(&scene.riffled().order);
    let bright = span(&cards, scene.lifted.min(count(&cards))).len();
    format!(
        "Cut a sorted deck near the middle, here into {bright} bright cards and {} dim ones, and let the two packets fall \
         together. They interleave by chance, but each keeps its own order.",
        USUAL_CARDS as usize - bright
    )
}

fn sequences(scene: Scene) -> String {
    let cards = laid(&scene.riffled().order);
    format!(
        "Read the lifted cards from the left: {}, still in order with other cards between. \
         Such a run is a rising sequence, and this riffle has left {}.",
        ends(&cards, scene.lifted.min(count(&cards))),
        count(&cards),
    )
}

fn doubling(scene: Scene) -> String {
    let counts = (0..=scene.riffles).map(|riffles| Scene { riffles, ..scene }.riffled().order.rising_sequences());
    format!(
        "Each dot is a card, placed by where it lies and where it began, so each rising sequence is a line. \
         A riffle can at most split each in two: in {} this deck has gone {}.",
        counted(scene.riffles, "riffle"),
        counts.format(", "),
    )
}

fn histogram(scene: Scene) -> String {
    format!(
        "A random deck has {} rising sequences on average, and the line gives its chance of each number. \
         The bars are for {}: too few leave them to its left, and more bring them closer.",
        short(Statistic::RisingSequences.mean_if_random(USUAL_CARDS).unwrap_or_default()),
        counted(scene.riffles, "riffle"),
    )
}

fn bet(scene: Scene) -> String {
    let wager = scene.wager();
    format!(
        "Bet on {} or fewer rising sequences, and you win {} of the time after {}, but {} against a random deck. \
         No bet beats that edge of {}, the shaded gap, which is called total variation.",
        wager.most,
        percent(wager.chance),
        counted(scene.riffles, "riffle"),
        percent(wager.chance_if_random),
        percent(wager.edge()),
    )
}

fn cutoff() -> String {
    let curve = curve(USUAL_CARDS);
    let enough = needed(&curve, Measure::TotalVariation);
    let edge = |riffles: u32| percent(curve.distances()[riffles as usize].total_variation);
    format!(
        "The best edge is still {} after {} riffles, and first falls under a half after {enough}, to {}. \
         That sudden drop is the cutoff, and each later riffle about halves what is left.",
        edge(enough - 2),
        enough - 2,
        edge(enough),
    )
}

fn sizes() -> String {
    let deck = |cards| format!("{cards} cards take {}", needed(&curve(cards), Measure::TotalVariation));
    format!(
        "Twice the cards need only a riffle or two more: {}. The number also depends on what matters about a card.",
        listed(SIZES.map(deck))
    )
}

fn kinds() -> String {
    let kind = |grouping| {
        format!("{} {}", GROUPINGS.name(grouping), alike(grouping).riffles_needed(HALF).map_or(0, Riffles::count))
    };
    format!(
        "By separation, a stricter measure, every card takes {} riffles, {}. \
         That is for a deck that starts stacked by kind, and says nothing of another start.",
        needed(&curve(USUAL_CARDS), Measure::Separation),
        listed(GROUPED.map(kind)),
    )
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::{
        super::{
            chart::chart,
            settings::{RIFFLES, STEPS},
        },
        *,
    };

    const SCENE: Scene = Scene { step: Step::Riffle, riffles: 7, lifted: 1, seed: 1, by_kinds: false };

    /// The figures are those of Bayer and Diaconis's Tables 1 and 3.
    #[test]
    fn the_story_gives_the_published_figures() {
        for (step, by_kinds, figures) in [
            (Step::Bet, false, "edge of 33.4%"),
            (Step::Cutoff, false, "92.4% after 5 riffles, and first falls under a half after 7, to 33.4%"),
            (Step::Decks, false, "52 cards take 7, 104 cards take 8 and 312 cards take 11"),
            (Step::Decks, true, "every card takes 11 riffles, blackjack values 9, suits 7 and colours 6"),
        ] {
            let sentences = sentences(Scene { step, by_kinds, ..SCENE });
            assert!(sentences.contains(figures), "{sentences}");
        }
    }

    #[test]
    fn every_scene_has_two_sentences_and_a_whole_chart() {
        for ((step, _), riffles) in iproduct!(STEPS, RIFFLES.min()..=RIFFLES.max()) {
            let scene = Scene { step, riffles, lifted: 104, by_kinds: riffles % 2 == 0, ..SCENE };
            assert_eq!(sentences(scene).split(". ").count(), 2, "{scene:?}");
            assert!(chart(scene).is_none_or(|chart| chart.stops.contains(&chart.resting)), "{scene:?}");
        }
    }
}
