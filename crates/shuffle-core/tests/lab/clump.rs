//! Lands in the opening hand.

use itertools::Itertools;
use shuffle_core::lab::{Clump, ClumpError, Move, Routine};

use crate::{assert_near, brute_force, cases, number, rng};

fn lands_among(hand: &[usize], lands: u32) -> usize {
    hand.iter().filter(|&&card| card < lands as usize).count()
}

#[test]
fn the_exact_means_are_the_references() {
    let means: Vec<f64> = Clump::new(60, 24, 7).unwrap().means_after_riffles().take(8).collect();
    for case in cases("mean_lands_in_7_with_24_of_60_on_top") {
        assert_near(means[number(&case["riffles"]) as usize], number(&case["mean"]), 1e-13, &case);
    }
}

#[test]
fn the_exact_means_and_the_simulated_law_are_those_of_brute_force() {
    let clump = Clump::new(6, 2, 3).unwrap();
    for (riffles, mean) in (0..4).zip(clump.means_after_riffles()) {
        let routine = Routine::of(Move::RIFFLE, riffles);
        let mut law = [0.0; 4];
        brute_force::law(6, &routine).iter().for_each(|(order, chance)| law[lands_among(&order[..3], 2)] += chance);
        assert_near(mean, law[1] + 2.0 * law[2], 1e-12, riffles);

        let hands = clump.simulate(routine, &mut rng(1)).unwrap();
        hands.law().into_iter().zip(law).for_each(|(ours, truth)| assert_near(ours, truth, 0.006, riffles));
        assert_near(hands.mean(), mean, 2.0 * hands.margin(), riffles);
    }
}

#[test]
fn the_random_law_counts_every_hand() {
    for (lands, hand) in itertools::iproduct!(0..=7, 1..=7) {
        let counts = (0..7).combinations(hand).counts_by(|cards| lands_among(&cards, lands));
        let hands: usize = counts.values().sum();
        for (held, chance) in Clump::new(7, lands, hand as u32).unwrap().law_if_random().into_iter().enumerate() {
            assert_near(
                chance,
                *counts.get(&held).unwrap_or(&0) as f64 / hands as f64,
                1e-14,
                format!("{lands} {hand}"),
            );
        }
    }
}

#[test]
fn lands_and_hand_must_fit() {
    assert_eq!(Clump::new(20, 24, 7), Err(ClumpError::Lands(20, 24)));
    assert_eq!(Clump::new(6, 2, 7), Err(ClumpError::Hand(6, 7)));
}
