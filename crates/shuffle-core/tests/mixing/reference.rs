//! The mixing figures against exact integers and the papers.

use num_bigint::BigUint;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;
use shuffle_core::mixing::{Evidence, Meaning, Measure, RiffleModel, Riffles, Tally, TopToRandom, Trial, published};

fn exact(list: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../reference/mixing-exact.json")).unwrap();
    all[list].as_array().unwrap().clone()
}

fn whole(value: &Value) -> u32 {
    value.as_u64().unwrap() as u32
}

fn riffles(count: u32) -> Riffles {
    Riffles::new(count).unwrap()
}

fn assert_close(ours: f64, row: &Value, field: &str) {
    assert!((ours / row[field].as_f64().unwrap() - 1.0).abs() < 1e-9, "{field} is {ours}, not as in {row}");
}

#[test]
fn every_riffle_distance_matches_exact_integers() {
    for row in exact("riffle") {
        let ours = RiffleModel::new(whole(&row["cards"])).unwrap().distances(riffles(whole(&row["shuffles"])));
        assert_close(ours.total_variation, &row, "total_variation");
        assert_close(ours.separation, &row, "separation");
        assert_close(ours.information_bits, &row, "information_bits");
        assert_close(ours.hellinger, &row, "hellinger");
        assert_close(ours.log10_l2, &row, "log10_l2");
        assert_close(ours.log10_linf, &row, "log10_linf");
    }
}

#[test]
fn top_to_random_matches_exact_integers() {
    let moves: Vec<_> = TopToRandom::new(52).unwrap().take(601).collect();
    for row in exact("top_to_random_52") {
        let ours = moves[whole(&row["moves"]) as usize];
        assert_close(ours.total_variation, &row, "total_variation");
        assert_close(ours.separation, &row, "separation");
    }
    let halved = [0, 1, 2].map(|which| moves.iter().position(|moved| moved.are_below(0.5)[which]));
    assert_eq!(halved, [151, 179, 225].map(Some));
}

#[test]
fn the_published_figures_are_those_of_the_reference() {
    let papers: Value = serde_json::from_str(include_str!("../reference/mixing-published.json")).unwrap();
    let printed = |row: &[published::Figure]| Value::from_iter(row.iter().map(ToString::to_string));
    assert_eq!(printed(&published::TABLE_1), papers["bd_table1"]["values"]);
    for (cards, row) in published::DECKS.iter().zip(published::TABLE_3) {
        assert_eq!(printed(&row), papers["bd_table3"]["rows"][cards.to_string()]);
    }
    assert_eq!(printed(&published::TABLE_4), papers["bd_table4"]["values"]);
    assert_eq!(printed(&published::TABLE_5[0]), papers["bd_table5"]["no_cut"]);
    assert_eq!(printed(&published::TABLE_5[1]), papers["bd_table5"]["cut"]);
    for (count, figure) in ["5", "6"].into_iter().zip(published::INFORMATION_LEFT) {
        assert_eq!(figure.to_string(), papers["trefethen"]["values"][count]);
    }
}

#[test]
fn tables_1_3_and_4_and_the_trefethens_agree_to_the_printed_digit() {
    let rows = published::DECKS.into_iter().zip(published::TABLE_3).chain([(52, published::TABLE_1)]);
    for (cards, row) in rows {
        let model = RiffleModel::new(cards).unwrap();
        for (count, figure) in (1..).zip(row) {
            let ours = model.distances(riffles(count)).total_variation;
            assert_eq!(format!("{ours:.3}"), figure.to_string(), "{cards} cards, {count} riffles");
            assert!(figure.agrees_with(ours) && !figure.agrees_with(ours - 0.0011));
        }
    }
    for (cards, figure) in published::DECKS.into_iter().zip(published::TABLE_4) {
        assert_eq!(format!("{:.2}", RiffleModel::new(cards).unwrap().cutoff()), figure.to_string());
    }
    let model = RiffleModel::new(52).unwrap();
    for (count, figure) in (5..).zip(published::INFORMATION_LEFT) {
        assert!(figure.agrees_with(100.0 * model.distances(riffles(count)).information_share));
    }
    assert_eq!(format!("{:.3}", model.limit_curve(7.0)), "0.328");
}

#[test]
fn table_5_agrees_without_a_cut_but_not_for_one_or_two_riffles_and_a_cut() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut cell = |count, cut| {
        let mut tally = Tally::default();
        tally.play(50_000, riffles(count), cut, &mut rng);
        tally
    };
    for (count, figure) in (1..).zip(published::TABLE_5[0]) {
        assert!(figure.agrees_with_games(cell(count, false)), "{count} riffles");
    }
    for (count, expected) in [(1, 30.63), (2, 19.37)] {
        let ours = cell(count, true);
        assert!((ours.mean() - expected).abs() < 2.0 * ours.margin(), "{}", ours.mean());
        assert!(!published::TABLE_5[1][count as usize - 1].agrees_with_games(ours));
    }
}

#[test]
fn the_largest_deck_keeps_its_digits_and_every_measure_falls() {
    let model = RiffleModel::new(10_000).unwrap();
    let curve: Vec<_> = Riffles::all().map(|riffles| model.distances(riffles)).collect();
    for measure in [Measure::TotalVariation, Measure::Separation, Measure::Information, Measure::Hellinger] {
        assert!(curve.iter().all(|after| after.log10(measure).is_finite() && after.log10(measure) < 1e-12));
    }
    for measure in [Measure::TotalVariation, Measure::Information, Measure::L2, Measure::LInfinity] {
        assert!(curve.windows(2).all(|pair| pair[1].log10(measure) <= pair[0].log10(measure)), "{measure:?}");
    }
    // Separation is 1 - a(a-1)…(a-n+1)/a^n, which big integers give directly.
    let falling: BigUint = (0..10_000u64).map(|j| BigUint::from((1u64 << 40) - j)).product();
    let lack = ((BigUint::from(1u8) << 400_000u32) - falling) >> (400_000u32 - 64);
    let separation = u64::try_from(lack).unwrap() as f64 / 2f64.powi(64);
    assert!((curve[40].separation / separation - 1.0).abs() < 1e-9);
    assert!((curve[18].total_variation - model.limit_curve(18.0)).abs() < 1e-4);
}

#[test]
fn meanings_follow_the_deck_where_they_make_sense() {
    for (cards, answered) in [(2, 10), (3, 9), (4, 11), (53, 9), (100, 11), (416, 12), (9984, 12)] {
        let model = RiffleModel::new(cards).unwrap();
        assert_eq!(Meaning::ALL.iter().filter_map(|meaning| meaning.met(&model)).count(), answered, "{cards}");
    }
}

#[test]
fn one_deck_says_little_and_many_say_more() {
    let one = Evidence::pool(&[Trial::new(52, 26).unwrap()]);
    assert_eq!([5, 6, 7].map(|count| (100.0 * one.power(riffles(count))).round()), [95.0, 41.0, 14.0]);
    assert_eq!(format!("{:.3}", one.size()), "0.027");
    assert!((one.log10_p_value() - 0.5f64.log10()).abs() < 1e-12);

    let unshuffled = Evidence::pool(&[Trial::new(52, 1).unwrap(); 20]);
    let one_order = RiffleModel::new(52).unwrap().log10_random_chance();
    assert!((unshuffled.log10_p_value() - 20.0 * one_order).abs() < 1e-9);
    assert!(unshuffled.power(riffles(7)) > 0.9);
}

#[test]
fn sizes_out_of_range_are_refused_with_the_limit() {
    assert!(RiffleModel::new(10_001).unwrap_err().to_string().contains("2 to 10,000"));
    assert!(RiffleModel::new(1).is_err());
    assert!(TopToRandom::new(1001).unwrap_err().to_string().contains("2 to 1,000"));
    assert!(Riffles::new(41).unwrap_err().to_string().contains("0 to 40"));
    for (cards, rising) in [(1, 1), (417, 3), (52, 0), (52, 53)] {
        assert!(Trial::new(cards, rising).is_err());
    }
}
