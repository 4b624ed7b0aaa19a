//! What each step says and charts. For 52 cards the sums take far less than a frame, so the story needs no worker.

use charts::{Chart, numbers::short};
use itertools::Itertools;
use leptos::prelude::*;
use platform::words::{counted, listed};
use shuffle_core::{
    lab::Statistic,
    mixing::{RiffleModel, Riffles, Wager},
};

use super::{
    chart::{Line, by_riffles, histogram, percent},
    settings::{GROUPED, SIZES, Settings, Step},
};
use crate::{rising::Sequences, settings::USUAL_CARDS};

#[derive(PartialEq)]
pub struct Page {
    pub title: String,
    /// There are two.
    pub sentences: String,
    /// None for a step that shows cards.
    pub chart: Option<Chart>,
}

pub fn page(settings: Settings, sequences: Sequences) -> Page {
    let page = |title: &str, sentences, chart: Option<Chart>| {
        let chart = chart.map(|chart| Chart { title: title.into(), per_cent: true, ..chart });
        Page { title: title.into(), sentences, chart }
    };
    let riffles = settings.riffles();
    match settings.step() {
        Step::Riffle => page("Why seven? Start with a riffle", cut(sequences), None),
        Step::Sequences => page("It leaves rising sequences", lifted(sequences), None),
        Step::Doubling => page("Each riffle can double them", doubling(settings), None),
        Step::Histogram => {
            let chart = histogram(settings, best_wager(riffles));
            page("Too few give the deck away", too_few(riffles), Some(chart))
        }
        Step::Bet => {
            let wager = best_wager(riffles);
            page("The gap is a bet", bet(wager, riffles), Some(histogram(settings, wager)))
        }
        Step::Cutoff => {
            let line = Line::of_size(USUAL_CARDS);
            let title = format!("The edge drops at {} riffles", line.needed);
            page(&title, cutoff(&line), Some(by_riffles("Best edge", &[line])))
        }
        Step::Decks if settings.by_kinds.get() => {
            let lines = [Line::of_every_card()].into_iter().chain(GROUPED.map(Line::of_kinds)).collect_vec();
            page("Another deck, another number", kinds(&lines), Some(by_riffles("Separation", &lines)))
        }
        Step::Decks => {
            let lines = SIZES.map(Line::of_size);
            page("Another deck, another number", sizes(&lines), Some(by_riffles("Best edge", &lines)))
        }
    }
}

fn best_wager(riffles: u32) -> Wager {
    let model = RiffleModel::new(USUAL_CARDS).expect("the story's deck is within the limits");
    model.best_wager(Riffles::new(riffles).expect("the story's riffles are within the limit"))
}

fn cut(sequences: Sequences) -> String {
    let bright = sequences.span(sequences.lifted()).len();
    format!(
        "Cut a sorted deck near the middle, here into {bright} bright cards and {} dim ones, and let the two packets fall \
         together. They interleave by chance, but each keeps its own order.",
        USUAL_CARDS as usize - bright
    )
}

fn lifted(sequences: Sequences) -> String {
    let (cards, count) = (sequences.lifted_cards(), sequences.count());
    format!(
        "Read the lifted cards from the left: {cards}, still in order with other cards between. \
         Such a run is a rising sequence, and this riffle has left {count}."
    )
}

fn doubling(settings: Settings) -> String {
    let counts = (0..=settings.riffles()).map(|riffles| settings.deck_after(riffles).order.rising_sequences());
    format!(
        "Each dot is a card, placed by where it lies and where it began, so each rising sequence is a line. \
         A riffle can at most split each in two: in {} this deck has gone {}.",
        counted(settings.riffles(), "riffle"),
        counts.format(", "),
    )
}

fn too_few(riffles: u32) -> String {
    format!(
        "A random deck has {} rising sequences on average, and the line gives its chance of each number. \
         The bars are for {}: too few leave them to its left, and more bring them closer.",
        short(Statistic::RisingSequences.mean_if_random(USUAL_CARDS).unwrap_or_default()),
        counted(riffles, "riffle"),
    )
}

fn bet(wager: Wager, riffles: u32) -> String {
    let [chance, if_random, edge] = [wager.chance, wager.chance_if_random, wager.edge()].map(percent);
    format!(
        "Bet on {} or fewer rising sequences, and you win {chance} of the time after {}, but {if_random} against a \
         random deck. No bet beats that edge of {edge}, the shaded gap, which is called total variation.",
        wager.most,
        counted(riffles, "riffle"),
    )
}

fn cutoff(line: &Line) -> String {
    let (too_few, enough) = (line.needed - 2, line.needed);
    let [before, after] = [too_few, enough].map(|riffles| percent(line.values[riffles as usize]));
    format!(
        "The best edge is still {before} after {too_few} riffles, and first falls under a half after {enough}, to \
         {after}. That sudden drop is the cutoff, and each later riffle about halves what is left."
    )
}

fn sizes(lines: &[Line]) -> String {
    let decks = listed(lines.iter().map(|line| format!("{} take {}", line.name, line.needed)));
    format!(
        "Twice the cards need only a riffle or two more: {decks}. The number also depends on what matters about a card."
    )
}

/// The first line is that of every card.
fn kinds(lines: &[Line]) -> String {
    let kinds = listed(lines[1..].iter().map(|line| format!("{} {}", line.name.to_lowercase(), line.needed)));
    format!(
        "By separation, a stricter measure, every card takes {} riffles, {kinds}. \
         That is for a deck that starts stacked by kind, and says nothing of another start.",
        lines[0].needed,
    )
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use platform::route::{Link, Linked, Params};

    use super::{
        super::settings::{NUMBERS, RIFFLES},
        *,
    };
    use crate::views::View;

    fn opened(query: &str) -> Page {
        let (mut params, settings) = Params::new(View::Story.link(), Settings::declare);
        params.open(&Link::parse(&format!("#/mixing/why?{query}")).unwrap()).unwrap();
        page(settings, settings.sequences())
    }

    /// The figures are those of Bayer and Diaconis's Tables 1 and 3.
    #[test]
    fn the_story_gives_the_published_figures() {
        for (query, figures) in [
            ("step=5", "edge of 33.4%"),
            ("step=6", "92.4% after 5 riffles, and first falls under a half after 7, to 33.4%"),
            ("step=7", "52 cards take 7, 104 cards take 8 and 312 cards take 11"),
            ("step=7&vary=kinds", "every card takes 11 riffles, blackjack values 9, suits 7 and colours 6"),
        ] {
            let Page { sentences, .. } = opened(query);
            assert!(sentences.contains(figures), "{sentences}");
        }
    }

    #[test]
    fn every_page_has_two_sentences_and_a_whole_chart() {
        for (step, riffles) in iproduct!(1..=NUMBERS.max(), RIFFLES.min()..=RIFFLES.max()) {
            let vary = ["kinds", "size"][riffles as usize % 2];
            let query = format!("step={step}&shuffles={riffles}&sequence=104&seed=1&vary={vary}");
            let Page { sentences, chart, .. } = opened(&query);
            assert_eq!(sentences.split(". ").count(), 2, "{query}");
            assert!(chart.is_none_or(|chart| chart.stops.contains(&chart.resting)), "{query}");
        }
    }
}
