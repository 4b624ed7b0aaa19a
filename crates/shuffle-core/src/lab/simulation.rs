//! The "at least" side of a verdict: shuffle many decks, and look for a bet.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Bet, Estimate, Experiment, Landings, Score, Statistic, Verdict,
    bet::Line,
    dice::Dice,
    learned::{Habits, Learned, place_cells},
    pack::Pack,
    shares::Shares,
    shuffler::Shuffler,
    statistics::{Counter, Counts, Totals},
};

/// A score that is harder to explain is chosen only if it leads by one more deck in this many.
const SIMPLICITY: usize = 500;
/// How many times a simulation reports its progress.
const REPORTS: u32 = 20;

/// What came of shuffling many decks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// How many decks were shuffled.
    pub decks: u32,
    /// The bounds on total variation.
    pub verdict: Verdict,
    /// Each of [`Statistic::ALL`], over all the decks.
    pub statistics: Vec<Estimate>,
    /// Where the cards ended up, over all the decks.
    pub landings: Landings,
}

impl Experiment {
    /// Shuffles so many decks, from 8 to a million, and tells `progress` now and then what share is done.
    ///
    /// A quarter of the decks teach the learned scores, a quarter choose one score and its threshold, and the other
    /// half measure that bet against as many random decks. Only then is its edge unbiased. Fixed moves at the ends of
    /// a routine can hide its faults from the scores, so each score is also tried without them.
    /// See the [module's example](super).
    pub fn simulate(&self, decks: u32, rng: &mut (impl Rng + ?Sized), progress: &mut dyn FnMut(f64)) -> Findings {
        simulate(self, decks.clamp(8, 1_000_000), Dice::new(rng), progress)
    }
}

fn simulate(experiment: &Experiment, decks: u32, dice: Dice, progress: &mut dyn FnMut(f64)) -> Findings {
    let (cards, quarter) = (experiment.cards(), decks / 4);
    let mut dealer = Dealer::new(experiment, decks, dice, progress);
    let learned = learn(&mut dealer, quarter);
    let choice = choose(&mut dealer, &learned, quarter);
    let bet = measure(&mut dealer, &learned[choice.view], choice, decks - 2 * quarter);
    Findings {
        decks,
        verdict: Verdict::new(bet, experiment.ceiling()),
        statistics: Statistic::ALL.map(|one| dealer.totals.estimate(one, &dealer.random_totals, cards)).into(),
        landings: Landings::new(&dealer.landings, cards as usize, decks),
    }
}

fn learn(dealer: &mut Dealer, decks: u32) -> Vec<Learned> {
    let mut habits: Vec<Habits> = dealer.views.iter().map(|view| Habits::new(view.cards.len())).collect();
    for _ in 0..decks {
        dealer.shuffle();
        habits.iter_mut().zip(&dealer.views).for_each(|(habits, view)| habits.watch(&view.cards));
    }
    habits.into_iter().map(Habits::learned).collect()
}

#[derive(Clone, Copy)]
struct Choice {
    view: usize,
    score: Score,
    line: Line,
}

fn choose(dealer: &mut Dealer, learned: &[Learned], decks: u32) -> Choice {
    let has_parts = dealer.shares.is_some();
    let scores = Score::all().filter(|&score| score != Score::Shares || has_parts);
    let candidates = itertools::iproduct!(scores, 0..learned.len());
    let mut candidates: Vec<_> = candidates.map(|(score, view)| (view, score, Vec::new(), Vec::new())).collect();
    for _ in 0..decks {
        dealer.shuffle();
        dealer.draw_random();
        for (view, score, shuffled, random) in &mut candidates {
            shuffled.push(dealer.score(&dealer.views[*view], *score, &learned[*view]));
            random.push(dealer.score(&dealer.random, *score, &learned[*view]));
        }
    }
    let choices = candidates.into_iter().map(|(view, score, mut shuffled, mut random)| Choice {
        view,
        score,
        line: Line::best(score, &mut shuffled, &mut random),
    });
    let worth_it = decks as usize / SIMPLICITY;
    choices.reduce(|best, next| if next.line.lead > best.line.lead + worth_it { next } else { best }).expect("a score")
}

fn measure(dealer: &mut Dealer, learned: &Learned, Choice { view, score, line }: Choice, decks: u32) -> Bet {
    let (mut wins, mut wins_if_random) = (0, 0);
    for _ in 0..decks {
        dealer.shuffle();
        dealer.draw_random();
        wins += u32::from(line.wins(dealer.score(&dealer.views[view], score, learned)));
        wins_if_random += u32::from(line.wins(dealer.score(&dealer.random, score, learned)));
    }
    let threshold = match score {
        Score::Statistic(statistic) => statistic.value(line.threshold.into(), dealer.random.cards.len() as u32),
        Score::Shares | Score::Places | Score::Pairs => line.threshold.into(),
    };
    Bet { score, side: line.side, threshold, without_fixed_ends: view > 0, decks, wins, wins_if_random }
}

/// A deck with its statistics.
#[derive(Clone)]
struct Sample {
    cards: Vec<u16>,
    counts: Counts,
}

impl Sample {
    fn take(&mut self, cards: impl Iterator<Item = u16>, counter: &mut Counter) {
        self.cards.iter_mut().zip(cards).for_each(|(place, card)| *place = card);
        self.counts = counter.count(&self.cards);
    }
}

/// Supplies shuffled and random decks, and keeps the totals over all of them.
struct Dealer<'a> {
    dice: Dice,
    /// Makes the moves between the routine's fixed ends, and the two orders are what those ends do.
    shuffler: Shuffler,
    ends: [Vec<u16>; 2],
    random_pack: Pack,
    counter: Counter,
    shares: Option<Shares>,
    /// The latest shuffled deck and, if the routine has fixed ends, that deck without them.
    views: Vec<Sample>,
    random: Sample,
    totals: Totals,
    random_totals: Totals,
    landings: Vec<u32>,
    shuffled: u32,
    decks: u32,
    progress: &'a mut dyn FnMut(f64),
}

impl<'a> Dealer<'a> {
    fn new(experiment: &Experiment, decks: u32, mut dice: Dice, progress: &'a mut dyn FnMut(f64)) -> Self {
        let cards = experiment.cards() as usize;
        let [before, between, after] = experiment.routine().split_ends();
        let blank = Sample { cards: vec![0; cards], counts: Counts::default() };
        Self {
            shuffler: Shuffler::new(cards, between),
            ends: [before, after].map(|moves| Shuffler::new(cards, moves).shuffle(&mut dice).to_vec()),
            dice,
            random_pack: Pack::new(cards),
            counter: Counter::new(cards),
            shares: Shares::of(experiment),
            views: vec![blank.clone(); if before.is_empty() && after.is_empty() { 1 } else { 2 }],
            random: blank,
            totals: Totals::default(),
            random_totals: Totals::default(),
            landings: vec![0; cards * cards],
            shuffled: 0,
            decks,
            progress,
        }
    }

    fn shuffle(&mut self) {
        let (between, [before, after]) = (self.shuffler.shuffle(&mut self.dice), &self.ends);
        if let [whole, _] = &mut self.views[..] {
            let card_at = |&place: &u16| before[usize::from(between[usize::from(place)])];
            whole.take(after.iter().map(card_at), &mut self.counter);
        }
        if let Some(without_ends) = self.views.last_mut() {
            without_ends.take(between.iter().copied(), &mut self.counter);
        }
        self.totals.add(self.views[0].counts);
        place_cells(&self.views[0].cards).for_each(|cell| self.landings[cell] += 1);
        self.shuffled += 1;
        if self.shuffled.is_multiple_of(self.decks.div_ceil(REPORTS)) {
            (self.progress)(f64::from(self.shuffled) / f64::from(self.decks));
        }
    }

    fn score(&self, deck: &Sample, score: Score, learned: &Learned) -> i32 {
        match score {
            Score::Statistic(statistic) => deck.counts[statistic as usize],
            Score::Shares => self.shares.as_ref().map_or(0, |shares| shares.score(&deck.cards)),
            Score::Places => learned.places(&deck.cards),
            Score::Pairs => learned.pairs(&deck.cards),
        }
    }

    fn draw_random(&mut self) {
        self.random_pack.randomise(&mut self.dice);
        self.random.take(self.random_pack.cards().iter().copied(), &mut self.counter);
        self.random_totals.add(self.random.counts);
    }
}
