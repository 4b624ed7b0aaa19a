use std::collections::HashMap;

use itertools::Itertools;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::{
    Deck, Permutation,
    table::{Likeness, Replay, Step, hands, is_stay_stack, repeats_to_restore},
};

fn deck(text: &str) -> Deck {
    text.parse().unwrap()
}

fn replay(cards: usize, steps: &str) -> Replay {
    Replay::new(cards, &Step::parse_list(steps).unwrap()).unwrap()
}

fn after(start: &str, steps: &str) -> Deck {
    deck(start).rearranged(replay(deck(start).cards().len(), steps).order())
}

#[test]
fn every_move_matches_the_reference() {
    let reference: serde_json::Value = serde_json::from_str(include_str!("../reference/table.json")).unwrap();
    for entry in reference["moves"].as_array().unwrap() {
        let code = entry["step"].as_str().unwrap();
        assert_eq!(code.parse::<Step>().unwrap().to_string(), code);
        for (cards, column) in [(8, "of_8"), (7, "of_7")] {
            let numbers = replay(cards, code).order().apply(&(1..=cards).collect_vec());
            assert_eq!(entry[column], serde_json::json!(numbers), "{code}");
        }
        assert_eq!(entry["repeats_to_restore_52"], repeats_to_restore(replay(52, code).order()) as u64, "{code}");
    }
    let reference: serde_json::Value = serde_json::from_str(include_str!("../reference/workbench.json")).unwrap();
    for (entry, (cards, column)) in
        reference["moves"].as_array().unwrap().iter().cartesian_product([(8, "of_8"), (7, "of_7")])
    {
        let numbers = replay(cards, entry["step"].as_str().unwrap()).order().apply(&(1..=cards).collect_vec());
        assert_eq!(entry[column], serde_json::json!(numbers), "{entry}");
    }
    assert_eq!(after("5", "move2-4"), deck("1.3.4.2.5"));
    assert_eq!(after("5", "move5-1"), deck("5.1.2.3.4"));
}

#[test]
fn the_known_routes_reach_their_stacks_by_their_key_cards() {
    let runs = "AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C 4H 3H 2H AH KH QH JH TH 9H 8H 7H 6H 5H \
                7S 6S 5S 4S 3S 2S AS KS QS JS TS 9S 8S TD 9D 8D 7D 6D 5D 4D 3D 2D AD KD QD JD";
    for (start, steps, stack, keys) in [
        ("fournier", "out,out,out,out,reverse26,out18,cut9", "mnemonica", "KH AD 7H 4D KD"),
        (runs, "out,out", "stebbins", "5H 8S"),
    ] {
        assert_eq!(after(start, steps), deck(stack));
        let replay = replay(52, steps);
        let of_faros = replay.key_cards().iter().zip(steps.split(',')).filter(|(_, code)| code.starts_with("out"));
        let found = of_faros.map(|(key, _)| deck(start).cards()[key.unwrap().index()]).join(" ");
        assert_eq!(found, keys);
    }
}

#[test]
fn a_packet_that_is_cut_run_or_reversed_has_a_key_card() {
    let key = |step| replay(8, step).key_cards()[0].map(|key| key.number());
    assert_eq!(["cut3", "run4", "reverse5", "milk", "riffle:a6"].map(key), [Some(3), Some(4), Some(5), None, None]);
}

/// Bayer and Diaconis's Theorem 1: m riffles give an order with r rising sequences with chance C(2^m + n - r, n) / 2^mn.
#[test]
fn riffles_follow_theorem_1() {
    const TRIALS: u32 = 60_000;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // The 99.9% points of chi-squared, for the 12, 23 and 24 orders that can occur.
    for (riffles, limit) in [(1, 31.3), (2, 49.7), (3, 49.7)] {
        let mut counts = HashMap::new();
        for _ in 0..TRIALS {
            let steps = (0..riffles).map(|_| Step::riffle(4, &mut rng)).collect_vec();
            *counts.entry(Replay::new(4, &steps).unwrap().order().clone()).or_insert(0.0) += 1.0;
        }
        let mut chi_squared = 0.0;
        for order in (0..4).permutations(4).map(|indices| Permutation::from_indices(indices).unwrap()) {
            let top = f64::from(1 << riffles) + 4.0 - order.rising_sequences() as f64;
            let chance = top * (top - 1.0) * (top - 2.0) * (top - 3.0) / 24.0 / f64::from(1 << (4 * riffles));
            let (seen, expected) = (counts.get(&order).copied().unwrap_or(0.0), chance * f64::from(TRIALS));
            if expected == 0.0 {
                assert_eq!(seen, 0.0);
            } else {
                chi_squared += (seen - expected).powi(2) / expected;
            }
        }
        assert!(chi_squared < limit, "{riffles} riffles: {chi_squared}");
    }
}

#[test]
fn reads_a_list_as_people_type_it() {
    let steps = Step::parse_list(" IOi; Cut 9,, out 18\nmove 5-19 milk").unwrap();
    assert_eq!(Step::write_list(&steps), "in,out,in,cut9,out18,move5-19,milk");
    let steps = Step::parse_list("Reverse out reverse, out reverse\nin Reverse all in. Off-centre in 3").unwrap();
    assert_eq!(Step::write_list(&steps), "rev-out,reverse,out,reverse,in,reverse,in,in3");
    let steps = Step::parse_list("reverse out 3 reverse out3 rev-in4").unwrap();
    assert_eq!(Step::write_list(&steps), "rev-out3,reverse,out3,rev-in4");
    for text in ["cut1 2", "cut -1", "cut-1", "reverse faro", "reverse out -3", "move 5 to", "Riffle"] {
        assert!(Step::parse_list(text).is_err(), "{text}");
    }
}

#[test]
fn every_name_reads_back_as_its_step() {
    let codes = "out,in,rev-out,rev-in,out3,in18,cut9,run4,reverse26,reverse,deal3,monge-over,monge-under,milk,\
                 down-under,under-down,move5-19,rev-out3,rev-in18";
    let steps: Vec<Step> = codes.split(',').map(|code| code.parse().unwrap()).collect();
    for pair in steps.iter().cloned().permutations(2) {
        let names = pair.iter().map(Step::name).join(", ");
        for text in [names.replace(" faro", ""), names.replace(',', ""), format!("{}.", names.to_uppercase()), names] {
            assert_eq!(Step::parse_list(&text).as_ref(), Ok(&pair), "{text}");
        }
    }
}

#[test]
fn a_bad_step_is_named() {
    for code in ["faro", "cut", "cut-1", "move3", "move0-1", "riffle", "riffle:xy", "cut99999999999999999999999"] {
        let message = code.parse::<Step>().unwrap_err().to_string();
        assert!(message.contains(&code[..code.len().min(20)]), "{message}");
    }
    for code in ["cut0", "cut7", "out7", "run8", "reverse8", "deal0", "move1-8", "riffle:f", "riffle:ff", "riffle:000"]
    {
        let message = code.parse::<Step>().unwrap().permutation(7).unwrap_err().to_string();
        assert_eq!(message, format!("“{code}” does not fit a deck of 7 cards"));
    }
}

#[test]
fn knows_a_stack_when_it_is_cut_or_reversed() {
    let likeness =
        |steps| Likeness::between(&after("aronson", steps), &deck("aronson")).map(|it| (it.reversed, it.cut));
    assert_eq!(likeness(""), Some((false, 0)));
    assert_eq!(likeness("cut9"), Some((false, 9)));
    assert_eq!(likeness("reverse"), Some((true, 0)));
    assert_eq!(likeness("reverse,cut40"), Some((true, 40)));
    assert_eq!(likeness("move1-2"), None);
    assert_eq!(Likeness::between(&deck("4"), &deck("5")), None);
}

#[test]
fn a_stay_stack_survives_faros_and_not_a_cut() {
    assert!(is_stay_stack(&after("stay-stack", "in,out,in,rev-out")));
    assert!(!is_stay_stack(&after("stay-stack", "cut1")));
    assert!(!is_stay_stack(&deck("mnemonica")));
}

#[test]
fn deals_hands_round_the_table() {
    let dealt = |players, each| hands(&deck("8"), players, each).iter().map(|hand| hand.iter().join("")).join(" ");
    assert_eq!(dealt(3, 2), "14 25 36");
    assert_eq!(dealt(3, 5), "147 258 36");
    assert_eq!(dealt(0, 5), "");
}

#[test]
fn counts_repeats_past_64_bits() {
    let primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
    let mut indices = Vec::new();
    for prime in primes {
        let start = indices.len();
        indices.extend((1..=prime).map(|at| start + at % prime));
    }
    assert_eq!(repeats_to_restore(&Permutation::from_indices(indices).unwrap()), 32_589_158_477_190_044_730);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn no_step_panics(
        code in "(out|in|cut|run|reverse|deal|move|milk|monge-over|under-down|riffle:)[0-9]{0,2}(-[0-9])?",
        cards in 0..20_usize,
    ) {
        if let Ok(Ok(replay)) = code.parse().map(|step| Replay::new(cards, &[step])) {
            prop_assert_eq!(replay.order().cards(), cards);
        }
    }

    #[test]
    fn no_typed_list_panics(text in "(out|in|cut|move|to|faro|off-centre|reverse|[0-9é ,.:-]){0,12}") {
        _ = Step::parse_list(&text);
    }

    #[test]
    fn a_riffle_carries_its_outcome(seed: u64, cards in 2..=416_usize) {
        let rng = || ChaCha8Rng::seed_from_u64(seed);
        let read: Step = Step::riffle(cards, &mut rng()).to_string().parse().unwrap();
        prop_assert_eq!(read.permutation(cards).unwrap(), Permutation::riffle(cards, &mut rng()));
    }
}
