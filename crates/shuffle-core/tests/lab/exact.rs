//! The moves, the ceilings and the shelf machine.

use itertools::Itertools;
use shuffle_core::{
    Permutation,
    lab::{Neatness, Proof, ShelfModel, Statistic, published},
};

use crate::{assert_near, brute_force, cases, experiment, number, reference, rng};

#[test]
fn each_move_gives_each_order_as_often_as_it_should() {
    const DECKS: usize = 20_000;
    let routines = "riffle riffle80 riffle0 riffle100 riffle33 overhand1 overhand3 box2 box3 cut-middle cut-anywhere \
                    shelf1 shelf3 deal2,riffle70,cut1,box2,milk parts2(riffle) parts2(riffle80*2,cut1)*2 \
                    parts3(overhand2,box2,shelf1,cut-middle,cut-anywhere) parts2(riffle),cut1,parts2(riffle) \
                    parts5(riffle) parts2(reverse),riffle,parts4(box3)";
    for routine in routines.split_whitespace() {
        let tried = experiment(5, routine);
        let law = brute_force::law(5, tried.routine());
        let counts = tried.orders(&mut rng(1)).take(DECKS).counts();
        for order in (0..5).permutations(5) {
            let expected = law.get(&order).unwrap_or(&0.0) * DECKS as f64;
            let seen = counts.get(&Permutation::from_indices(order.clone()).unwrap()).unwrap_or(&0);
            assert_near(*seen as f64, expected, 4.5 * expected.sqrt(), format!("{routine} {order:?}"));
        }
    }
}

#[test]
fn a_riffle_keeps_its_neatness_across_a_large_deck() {
    for (cards, neatness) in itertools::iproduct!([64, 65, 200], [20, 90, 100]) {
        let orders = experiment(cards, &format!("riffle{neatness}")).orders(&mut rng(2)).take(500);
        let changes: u32 = orders.map(|order| Neatness::of(&order).unwrap().changes()).sum();
        let within = if neatness == 100 { 0.0 } else { 1.0 };
        assert_near(f64::from(changes) / 5.0 / (cards - 1) as f64, neatness.into(), within, cards);
    }
}

#[test]
fn only_one_riffle_has_a_neatness() {
    for order in [[0, 1, 2, 3], [2, 1, 0, 3]] {
        assert_eq!(Neatness::of(&Permutation::from_indices(order).unwrap()), None);
    }
}

#[test]
fn shelf_distances_are_those_of_brute_force() {
    for (cards, shelves) in itertools::iproduct!(2..=6, 1..=3) {
        let law = brute_force::law(cards, experiment(cards, &format!("shelf{shelves}")).routine());
        let (total_variation, separation) = brute_force::distances(cards, &law);
        let ours = ShelfModel::new(cards as u32).unwrap().distances(shelves);
        assert_near(ours.total_variation, total_variation, 1e-12, format!("{cards} cards, {shelves} shelves"));
        assert_near(ours.separation, separation, 1e-12, format!("{cards} cards, {shelves} shelves"));
    }
}

#[test]
fn shelf_distances_are_the_references() {
    for case in cases("shelf_52") {
        let ours = ShelfModel::new(52).unwrap().distances(number(&case["shelves"]) as u32);
        assert_near(ours.total_variation, number(&case["total_variation"]), 1e-13, &case);
        assert_near(ours.separation, number(&case["separation"]), 1e-13, &case);
    }
}

#[test]
fn the_shelf_table_is_as_printed_and_agrees() {
    let (printed, model) = (&reference("published")["shelf"], ShelfModel::new(52).unwrap());
    for (at, shelves) in published::SHELVES.into_iter().enumerate() {
        let (tv, separation) = (published::SHELF_TOTAL_VARIATION[at], published::SHELF_SEPARATION[at]);
        assert_eq!(printed["shelves"][at], shelves);
        assert_eq!([&printed["tv"][at], &printed["sep"][at]], [&tv.to_string(), &separation.to_string()]);
        let ours = model.distances(shelves);
        assert!(tv.agrees_with(ours.total_variation) && separation.agrees_with(ours.separation), "{shelves}: {ours:?}");
    }
}

#[test]
fn the_largest_deck_mixes_better_with_more_shelves() {
    let model = ShelfModel::new(1000).unwrap();
    let curve = [1, 2, 300, 1000, 3000, 20_000, 1_000_000].map(|shelves| model.distances(shelves).total_variation);
    assert!(curve.is_sorted_by(|more, less| more + 1e-12 >= *less), "{curve:?}");
    assert!(curve[0] > 1.0 - 1e-12 && (1e-9..1e-5).contains(&curve[6]), "{curve:?}");
}

#[test]
fn a_ceiling_is_never_below_the_truth_and_is_exact_when_it_says_so() {
    for (routine, exact, proof) in [
        ("riffle*3", true, Proof::Riffles(3)),
        ("deal2,riffle,riffle50,milk,out", true, Proof::Riffles(2)),
        ("riffle*2,in,riffle", false, Proof::Riffles(2)),
        ("overhand2,riffle*3,cut-middle", false, Proof::Riffles(3)),
        ("shelf1,shelf2", true, Proof::Shelves(4)),
        ("reverse,shelf1*3", true, Proof::Shelves(4)),
        ("shelf2,cut2,shelf1", false, Proof::Shelves(2)),
        ("riffle,shelf2*2", false, Proof::Shelves(8)),
        ("riffle*6,shelf1", false, Proof::Riffles(6)),
        ("deal2,out", true, Proof::Fixed),
        ("", true, Proof::Fixed),
        ("riffle51*9", false, Proof::None),
        ("parts2(riffle*9)", false, Proof::None),
        ("parts2(shelf2*2),cut1,parts2(riffle*9)", false, Proof::None),
        ("riffle*2,parts2(riffle*9),riffle", false, Proof::Riffles(2)),
        ("parts2(reverse),riffle*2,parts2(cut1)", true, Proof::Riffles(2)),
        ("shelf2,parts2(reverse),shelf1", false, Proof::Shelves(2)),
        ("parts2(milk,cut1)", true, Proof::Fixed),
    ] {
        let tried = experiment(5, routine);
        let (ceiling, (truth, _)) = (tried.ceiling(), brute_force::distances(5, &brute_force::law(5, tried.routine())));
        assert_eq!((ceiling.exact, ceiling.proof), (exact, proof), "{routine}");
        assert_eq!((ceiling.at_most - truth).abs() < 1e-12, exact, "{routine}: {ceiling:?} against {truth}");
        assert!(ceiling.at_most > truth - 1e-12, "{routine}");
    }
}

#[test]
fn a_stretch_too_long_to_compute_is_bounded_by_a_shorter_one() {
    for (routine, proof) in [("riffle*41", Proof::Riffles(40)), ("shelf10*30", Proof::Shelves(80_000))] {
        let ceiling = experiment(52, routine).ceiling();
        assert_eq!((ceiling.exact, ceiling.proof), (false, proof));
        assert!((1e-12..1e-7).contains(&ceiling.at_most), "{ceiling:?}");
    }
}

#[test]
fn the_random_means_are_those_of_all_orders() {
    for (cards, statistic) in itertools::iproduct!(2..=6, Statistic::ALL) {
        let orders = (0..cards).permutations(cards).map(|order| Permutation::from_indices(order).unwrap());
        let values: Vec<f64> = orders.map(|order| statistic.of(&order).unwrap()).collect();
        if let Some(mean) = statistic.mean_if_random(cards as u32) {
            assert_near(values.iter().sum::<f64>() / values.len() as f64, mean, 1e-12, format!("{statistic:?}"));
        }
    }
}
