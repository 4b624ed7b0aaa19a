//! The mixing formulas against shuffling every order of a small deck in every way.

use std::collections::HashMap;

use itertools::Itertools;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::{
    Deck, Permutation,
    mixing::{Alike, Evidence, Game, Kinds, Meaning, RiffleModel, Riffles, TopToRandom, Trial},
};

/// Each order, as its cards' starting indices, with its chance.
type Law = HashMap<Vec<usize>, f64>;

/// The laws after 0, 1, 2, … shuffles, each of which picks one of `moves` evenly.
fn laws(cards: usize, moves: Vec<Vec<usize>>) -> impl Iterator<Item = Law> {
    let sorted = |order: &Vec<usize>| f64::from(order.is_sorted());
    let start = (0..cards).permutations(cards).map(|order| (order.clone(), sorted(&order))).collect();
    std::iter::successors(Some(start), move |law: &Law| {
        let mut next = Law::new();
        for ((order, chance), sources) in law.iter().cartesian_product(&moves) {
            *next.entry(sources.iter().map(|&at| order[at]).collect()).or_default() += chance / moves.len() as f64;
        }
        Some(next)
    })
}

/// Every cut with every interleaving: the model makes the 2^n of them equally likely.
fn riffle_laws(cards: usize) -> impl Iterator<Item = Law> {
    let interleave = |top_places: Vec<usize>| {
        let (mut top, mut bottom) = (0.., top_places.len()..);
        (0..cards).filter_map(|at| if top_places.contains(&at) { top.next() } else { bottom.next() }).collect()
    };
    laws(cards, (0..cards).powerset().map(interleave).collect())
}

fn rising(order: &[usize]) -> u32 {
    let place = |card| order.iter().position(|&other| other == card);
    1 + (1..order.len()).filter(|&card| place(card) < place(card - 1)).count() as u32
}

/// Each order's chance over its fair chance.
fn ratios(law: &Law) -> Vec<f64> {
    law.values().map(|chance| chance * law.len() as f64).collect()
}

fn mean(values: &[f64], term: impl Fn(f64) -> f64) -> f64 {
    values.iter().map(|&value| term(value)).sum::<f64>() / values.len() as f64
}

fn largest(values: &[f64], term: impl Fn(f64) -> f64) -> f64 {
    values.iter().map(|&value| term(value)).fold(0.0, f64::max)
}

#[track_caller]
fn assert_close(ours: f64, brute: f64) {
    assert!((ours - brute).abs() <= 1e-10 * brute.abs() + 1e-13, "{ours} is not {brute}");
}

#[test]
fn the_riffle_law_and_its_six_distances() {
    for cards in 3..=7 {
        let model = RiffleModel::new(cards as u32).unwrap();
        for (riffles, law) in Riffles::all().take(5).zip(riffle_laws(cards)) {
            let mut by_rising = vec![0.0; cards];
            for (order, &chance) in &law {
                assert_close(10f64.powf(model.log10_chance(riffles, rising(order))), chance);
                by_rising[rising(order) as usize - 1] += chance;
            }
            model.law(riffles).into_iter().zip(by_rising).for_each(|(ours, brute)| assert_close(ours, brute));

            let (ours, ratios) = (model.distances(riffles), ratios(&law));
            assert_close(ours.total_variation, mean(&ratios, |l| (l - 1.0).abs() / 2.0));
            assert_close(ours.separation, largest(&ratios, |l| 1.0 - l));
            assert_close(ours.information_bits, mean(&ratios, |l| if l > 0.0 { l * l.log2() } else { 0.0 }));
            assert_close(ours.hellinger, mean(&ratios, |l| (l.sqrt() - 1.0).powi(2) / 2.0).sqrt());
            assert_close(10f64.powf(ours.log10_l2), mean(&ratios, |l| (l - 1.0).powi(2)).sqrt());
            assert_close(10f64.powf(ours.log10_linf), largest(&ratios, |l| (l - 1.0).abs()));
        }
    }
}

#[test]
fn top_to_random() {
    for cards in 2..=7 {
        let insert = |place| (1..=place).chain([0]).chain(place + 1..cards).collect();
        let moves = TopToRandom::new(cards as u32).unwrap().take(25);
        for (count, (ours, law)) in (0..).zip(moves.zip(laws(cards, (0..cards).map(insert).collect()))) {
            assert_close(ours.total_variation, mean(&ratios(&law), |l| (l - 1.0).abs() / 2.0));
            assert_close(ours.separation, largest(&ratios(&law), |l| 1.0 - l));
            // The bound is the coupon collector's tail, by inclusion and exclusion.
            let missing =
                |set: Vec<usize>| -(-1f64).powi(set.len() as i32) * (1.0 - set.len() as f64 / cards as f64).powi(count);
            assert_close(ours.bottom_card_bound, (0..cards).powerset().skip(1).map(missing).sum());
        }
    }
}

#[test]
fn the_best_wager_has_the_whole_total_variation() {
    for cards in 3..=6 {
        for (riffles, law) in Riffles::all().take(5).zip(riffle_laws(cards)) {
            let wager = RiffleModel::new(cards as u32).unwrap().best_wager(riffles);
            assert_close(
                wager.chance,
                law.iter().filter(|(order, _)| rising(order) <= wager.most).map(|it| it.1).sum(),
            );
            assert_close(wager.edge(), mean(&ratios(&law), |ratio| (1.0 - ratio).max(0.0)));
        }
    }
}

#[test]
fn cards_that_are_alike_have_the_separation_of_their_least_likely_pattern() {
    for cards in 2..=7 {
        for (riffles, law) in riffle_laws(cards).enumerate().take(5) {
            for block_starts in (1..cards).powerset().skip(1) {
                let block = |card: &usize| block_starts.iter().filter(|&start| start <= card).count();
                let patterns = law.iter().map(|(order, chance)| (order.iter().map(block).collect_vec(), *chance));
                let patterns = patterns.into_grouping_map().sum();
                let reversed = patterns[&(0..cards).rev().map(|card| block(&card)).collect_vec()];
                assert!(patterns.values().all(|&chance| chance >= reversed - 1e-15));
                let counts = (0..cards).map(|card| block(&card)).dedup_with_count().map(|(count, _)| count as u32);
                let ours = Alike::of(Kinds::new(counts.collect()).unwrap());
                assert_close(ours.separations()[riffles], 1.0 - reversed * patterns.len() as f64);
            }
        }
    }
}

#[test]
fn the_solitaire_is_won_as_often_as_the_meaning_says() {
    let wins = |order: &[usize]| {
        let (mut up, mut down) = (0, 5);
        for &card in order.iter().cycle() {
            match card {
                2 if up == 2 => return true,
                3 if down == 3 => return false,
                _ if card == up => up += 1,
                _ if card == down => down -= 1,
                _ => {}
            }
        }
        unreachable!("a pile is always finished")
    };
    let solitaire = Meaning::ALL.into_iter().find(|meaning| meaning.name().contains("solitaire")).unwrap();
    let (riffles, ours) = solitaire.met(&RiffleModel::new(6).unwrap()).unwrap();
    let law = riffle_laws(6).nth(riffles.count() as usize).unwrap();
    assert_close(ours, law.iter().filter(|(order, _)| wins(order)).map(|(_, chance)| chance).sum());
}

#[test]
fn two_decks_pool_as_every_pair_of_orders_does() {
    let twice = |cards| riffle_laws(cards).nth(2).unwrap().into_iter().map(|(order, chance)| (rising(&order), chance));
    let pairs = twice(4).collect_vec().into_iter().cartesian_product(twice(5).collect_vec()).collect_vec();
    let share = |most| pairs.iter().filter(|(a, b)| a.0 + b.0 <= most).count() as f64 / pairs.len() as f64;
    let two = Riffles::new(2).unwrap();
    for &(a, b) in pairs.iter().unique_by(|(a, b)| (a.0, b.0)) {
        let evidence = Evidence::pool(&[Trial::new(4, a.0).unwrap(), Trial::new(5, b.0).unwrap()]);
        assert_close(10f64.powf(evidence.log10_p_value()), share(a.0 + b.0));
        assert_close(10f64.powf(evidence.log10_likelihood_ratio(two)), a.1 * b.1 * pairs.len() as f64);
        let critical = evidence.critical_total().unwrap();
        assert!(share(critical) <= 0.05 && share(critical + 1) > 0.05);
        let caught = pairs.iter().filter(|(a, b)| a.0 + b.0 <= critical).map(|(a, b)| a.1 * b.1);
        assert_close(evidence.power(two), caught.sum());
    }
}

#[test]
fn a_deck_that_does_not_match_its_start_names_the_card() {
    for (start, shuffled, cause) in [
        ("ASJKJK", "JKASJK", "joker is in the starting order twice"),
        ("AS2S3S", "AS2S2S", "two of spades is in the shuffled order twice"),
        ("AS2S3S", "AS2S4S", "four of spades is not in the starting order"),
        ("AS2S3S", "3SAS", "two of spades is missing"),
    ] {
        let message = Trial::between(&start.parse().unwrap(), &shuffled.parse().unwrap()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn a_trial_counts_against_its_own_start(seed: u64) {
        let order = Permutation::random(52, &mut ChaCha8Rng::seed_from_u64(seed));
        let start: Deck = "aronson".parse().unwrap();
        prop_assert_eq!(Trial::between(&start, &start.rearranged(&order)), Trial::new(52, rising(order.indices())));
    }

    #[test]
    fn the_strategy_guesses_as_a_plain_list_would(seed: u64, count in 0..12u32, cut: bool) {
        let game = Game::deal(Riffles::new(count).unwrap(), cut, &mut ChaCha8Rng::seed_from_u64(seed));
        let (guesses, deck): (Vec<_>, Vec<_>) = game.turns().map(|(guess, card)| (guess.index(), card.index())).unzip();
        prop_assert!(deck.iter().copied().sorted().eq(0..52));
        prop_assert!(rising(&deck) <= (1 << count) + u32::from(cut));
        let ring = (0..52).cycle().skip(if cut { deck[0] } else { 0 }).take(52).collect_vec();
        for turn in usize::from(cut)..52 {
            let longest = ring.split(|card| deck[..turn].contains(card)).rev().max_by_key(|run| run.len());
            prop_assert_eq!(guesses[turn], longest.unwrap()[0]);
        }
        prop_assert_eq!(game.score() as usize, guesses.iter().zip(&deck).filter(|(guess, card)| guess == card).count());
    }
}
