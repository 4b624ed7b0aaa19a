//! The simulation, and the bets that it finds.

use shuffle_core::lab::{Bet, Estimate, Findings, Grade, Score, ShelfModel, Side, Statistic};

use crate::{assert_near, brute_force, cases, experiment, number, rng};

const NAMES: [&str; 6] = ["rising_sequences", "descents", "neighbours", "valleys", "correlation", "commonest_gap"];

fn simulate(cards: usize, routine: &str, decks: u32, seed: u64) -> Findings {
    experiment(cards, routine).simulate(decks, &mut rng(seed), &mut |_| ())
}

#[test]
fn the_reference_routines_have_their_statistics_edges_and_ceilings() {
    for case in cases("routines") {
        let routine = case["routine"].as_str().unwrap();
        let Findings { verdict, statistics, .. } = simulate(number(&case["cards"]) as usize, routine, 40_000, 1);
        for (name, ours) in NAMES.into_iter().zip(statistics) {
            let [mean, deviation] = [0, 1].map(|at| number(&case[name][at]));
            // Four standard errors of the difference of two means of 40,000, and the reference's rounding.
            assert_near(ours.mean, mean, 0.0005 + 4.0 * deviation / 141.0, format!("{routine} {name}"));
            assert_near(ours.margin * 200.0 / 1.96, deviation, 0.001 + 0.03 * deviation, format!("{routine} {name}"));
        }
        assert_near(verdict.ceiling.at_most, number(&case["at_most"]), 1e-12, routine);
        assert_near(verdict.bet.map_or(0.0, |bet| bet.edge()), number(&case["edge"]), 0.025, routine);
        assert!(verdict.at_least <= verdict.ceiling.at_most, "{routine}");
    }
}

#[test]
fn a_random_decks_commonest_gap_is_simulated() {
    let gap = simulate(52, "riffle", 40_000, 1).statistics[5];
    assert_near(gap.mean_if_random, 3.87, 0.02, "52 cards");
    assert!(gap.margin_if_random > 0.0 && gap.differs());
}

#[test]
fn the_lower_bound_is_close_under_the_truth_for_a_small_deck() {
    let whole = ["overhand2*2", "riffle90*3", "box2,riffle20*2", "milk,riffle*2,deal2", "deal2", "cut-anywhere"];
    for routine in whole.into_iter().chain(["parts2(riffle*7)", "parts2(riffle*4),cut1,parts2(riffle*4)"]) {
        let (truth, _) = brute_force::distances(5, &brute_force::law(5, experiment(5, routine).routine()));
        let at_least = simulate(5, routine, 20_000, 3).verdict.at_least;
        assert!((0.7 * truth..=truth).contains(&at_least), "{routine}: {at_least} against {truth}");
    }
}

/// A 95% margin finds a bet in about 30 of these runs.
#[test]
fn a_mixed_deck_shows_no_bet_no_habit_and_no_odd_mean() {
    for (cards, routine, seeds) in [
        (8, "riffle70*20", 400),
        (2, "shelf10", 300),
        (5, "deal2,overhand2*60,out", 300),
        (13, "riffle*25,cut-anywhere", 150),
        (52, "riffle80*30", 50),
        (9, "(parts2(riffle*3),cut2)*20", 100),
    ] {
        for seed in 0..seeds {
            let Findings { verdict, statistics, landings, .. } = simulate(cards, routine, 800, seed);
            assert_eq!((verdict.bet, verdict.at_least), (None, 0.0), "{routine}, seed {seed}");
            assert_eq!(landings.strongest_habit(), None, "{routine}, seed {seed}");
            assert!(!statistics.iter().any(Estimate::differs), "{routine}, seed {seed}");
        }
    }
}

/// Against the exact binomial law, for a bet that wins equally often on both kinds of deck.
#[test]
fn chance_passes_the_margin_about_once_in_a_million() {
    let any = simulate(5, "out", 800, 1).verdict.bet.unwrap();
    for (decks, chance) in itertools::iproduct!([40, 1000], [0.01, 0.1, 0.5, 0.9]) {
        let throw = |law: Vec<f64>, _| {
            let shifted = [0.0].iter().chain(&law);
            law.iter().chain(&[0.0]).zip(shifted).map(|(lost, won)| lost * (1.0 - chance) + won * chance).collect()
        };
        let law: Vec<f64> = (0..decks).fold(vec![1.0], throw);
        let passes = itertools::iproduct!(0..=decks, 0..=decks).filter(|&(wins, wins_if_random)| {
            let bet = Bet { decks, wins, wins_if_random, ..any };
            bet.edge() > bet.margin()
        });
        let rate: f64 = passes.map(|(ours, theirs)| law[ours as usize] * law[theirs as usize]).sum();
        let least = if (decks, chance) == (1000, 0.5) { 0.5e-6 } else { 0.0 };
        assert!((least..2e-6).contains(&rate), "{decks} decks, {chance}: {rate}");
    }
}

#[test]
fn any_shelf_machine_mixes_two_cards_exactly() {
    let model = ShelfModel::new(2).unwrap();
    assert!((1..=1000).all(|shelves| model.distances(shelves).total_variation == 0.0));
}

#[test]
fn fixed_ends_do_not_hide_a_bet() {
    let bet = simulate(52, "deal7,riffle*6,deal5", 8000, 1).verdict.bet.unwrap();
    assert_eq!((bet.score, bet.side, bet.threshold), (Score::Statistic(Statistic::RisingSequences), Side::Low, 24.0));
    assert!(bet.without_fixed_ends && bet.edge() > 0.55);
}

/// The top half keeps exactly 25 of its own 50 cards, as a random deck's does with a hypergeometric chance.
#[test]
fn halves_that_swap_once_are_caught_sharing_too_evenly() {
    let choose = |n: u32, k: u32| (0..k).map(|at| f64::from(n - at) / f64::from(k - at)).product::<f64>();
    let bet = simulate(100, "parts2(riffle*9),cut25,parts2(riffle*9)", 8000, 1).verdict.bet.unwrap();
    assert_eq!((bet.score, bet.side), (Score::Shares, Side::Low));
    assert_near(bet.edge(), 1.0 - choose(50, 25).powi(2) / choose(100, 50), 0.025, "the edge");
}

#[test]
fn only_a_proof_earns_a_good_grade() {
    for (routine, grade) in [
        ("out*3", Grade::Poor),
        ("riffle*6", Grade::Poor),
        ("overhand5*10", Grade::Poor),
        ("riffle90*7", Grade::Flawed),
        ("riffle80*20", Grade::Unproved),
        ("riffle*7", Grade::Fair),
        ("riffle*9", Grade::Fair),
        ("riffle*10", Grade::Good),
    ] {
        assert_eq!(simulate(52, routine, 8000, 1).verdict.grade(), grade, "{routine}");
    }
}

#[test]
fn the_picture_follows_each_card_through_the_fixed_ends() {
    let landings = simulate(10, "cut3,riffle0,reverse4", 100, 1).landings;
    for (place, card) in [6, 5, 4, 3, 7, 8, 9, 0, 1, 2].into_iter().enumerate() {
        assert_eq!(landings.ratio(card, place), 10.0);
    }
    assert_eq!(landings.strongest_habit(), Some((0, 7)));
}

#[test]
fn a_large_decks_picture_is_in_bands_that_hold_every_card() {
    let landings = simulate(211, "riffle*2", 200, 1).landings;
    assert_eq!((landings.bands(), landings.places(0), landings.places(70)), (71, 1..=3, 211..=211));
    let share = |end: usize| landings.ratio(70, end) * landings.places(end).count() as f64 / 211.0;
    assert_near((0..71).map(share).sum(), 1.0, 1e-6, "the bottom card");
}

#[test]
fn a_seeded_verdict_is_pinned() {
    let tried = experiment(52, "deal3,riffle70*2,overhand4,box5,shelf2,riffle,cut-middle,cut-anywhere");
    let mut reports = Vec::new();
    let findings = tried.simulate(tried.decks(), &mut rng(7), &mut |share| reports.push(share));
    assert_eq!((findings.verdict.at_least, findings.statistics[0].mean), (0.7231023816530483, 26.49309));
    assert!(reports.is_sorted() && reports.last() == Some(&1.0));
}
