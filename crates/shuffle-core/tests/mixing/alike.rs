//! Decks whose cards repeat, against exact values and as people type them.

use num_bigint::BigUint;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use shuffle_core::mixing::{Alike, Curve, Grouping, Kinds, RiffleModel};

fn alike(counts: &[u32]) -> Alike {
    Alike::of(Kinds::new(counts.to_vec()).unwrap())
}

#[test]
fn separation_is_that_of_the_exact_values() {
    #[rustfmt::skip]
    let exact: [(&[u32], [f64; 10]); 5] = [
        (&[26, 26], [0.8898839652765371, 0.8897596679058953, 0.8487574151019877, 0.7079833123142433, 0.5084528148730362, 0.31655336669450074, 0.1785922543085066, 0.09513520813333622, 0.04913554250443852, 0.02497419764699742]),
        (&[13, 13, 13, 13], [1.0, 0.9973551102253733, 0.9965924023306434, 0.9761740053066211, 0.8837505210013856, 0.6830788514047257, 0.4469464657329284, 0.2595285191807958, 0.14040634313311912, 0.0731009863454288]),
        (&[4, 4, 4, 4, 4, 4, 4, 4, 4, 16], [1.0, 1.0, 1.0, 0.9999867739648257, 0.998680060932252, 0.9702317842449388, 0.8340504889888564, 0.5960577174681781, 0.3656732725257818, 0.20392545169351062]),
        (&[24, 36], [0.9687295385348316, 0.9646585456938477, 0.8677997996143486, 0.7428221832864463, 0.5510469222139098, 0.3522824105349684, 0.20210523092637836, 0.10867282803028716, 0.05640542460472915, 0.028742086719959856]),
        (&[5, 5, 5, 5, 5], [1.0, 1.0, 0.9926828777820915, 0.9425662491418907, 0.7777223418486259, 0.5359599162090432, 0.32119059341985956, 0.1767782906529726, 0.09286412526912217, 0.04760949211899694]),
    ];
    for (counts, values) in exact {
        for (ours, exact) in alike(counts).separations()[1..].iter().zip(values) {
            assert!((ours / exact - 1.0).abs() < 1e-9, "{counts:?}: {ours} is not {exact}");
        }
    }
}

/// Separation from whole numbers, with no Eulerian number. Each card of the reversed pattern comes from one of
/// `packets`, and a block's packets must all lie above those of the block that began under it.
fn by_counting(counts: &[u32], packets: u32) -> f64 {
    let power = |base: u32, exponent| BigUint::from(base).pow(exponent);
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    // For each packet, the ways in which it is the last that the blocks so far use.
    let mut ways: Vec<BigUint> = (0..=packets).map(|last| u32::from(last == 0).into()).collect();
    for &count in counts {
        let reaching: Vec<BigUint> = (1..=packets).map(|span| power(span, count) - power(span - 1, count)).collect();
        ways = (0..ways.len()).map(|last| (0..last).map(|end| &ways[end] * &reaching[last - end - 1]).sum()).collect();
    }
    let cards = counts.iter().sum();
    let fair = counts.iter().fold(power(packets, cards), |product, &count| product * factorial(count));
    let lacking = &fair - ways.iter().sum::<BigUint>() * factorial(cards);
    u64::try_from((lacking << 62) / fair).unwrap() as f64 / 2f64.powi(62)
}

#[test]
fn large_blocks_keep_their_digits_after_few_riffles() {
    for counts in [&[500, 500][..], &[1, 999], &[400, 590, 10], &[37, 62]] {
        for riffles in [0, 1, 2, 3, 6] {
            let (ours, exact) = (alike(counts).separations()[riffles], by_counting(counts, 1 << riffles));
            assert!((ours / exact - 1.0).abs() < 1e-9, "{counts:?}, {riffles}: {ours} is not {exact}");
        }
    }
}

/// After many riffles of k kinds, separation tends to n (k - 1) / 2^(m + 1).
#[test]
fn small_separations_keep_their_digits_at_the_limits() {
    for counts in [&[26, 26][..], &[500, 500], &[4; 250]] {
        let limit = f64::from(counts.iter().sum::<u32>()) * (counts.len() - 1) as f64 / 2f64.powi(41);
        assert!((alike(counts).separations()[40] / limit - 1.0).abs() < 1e-6, "{counts:?}");
    }
}

#[test]
fn cards_that_all_differ_have_every_cards_separation() {
    let every_card = Curve::of(&RiffleModel::new(250).unwrap());
    for (ours, plain) in alike(&[1; 250]).separations().iter().zip(every_card.distances()) {
        assert!((ours / plain.separation - 1.0).abs() < 1e-12);
    }
}

#[test]
fn every_grouping_is_within_the_limits_for_any_deck() {
    for grouping in [Grouping::Blackjack, Grouping::Suits, Grouping::Colours, Grouping::Lands] {
        assert!((2..=1100).all(|cards| Kinds::new(grouping.kinds(cards).counts().to_vec()).is_ok()));
    }
}

fn read(text: &str) -> Result<String, String> {
    text.parse::<Kinds>().map(|kinds| kinds.to_string()).map_err(|why| why.to_string())
}

#[test]
fn typed_counts_read_as_clean_ones() {
    for (clean, typed) in [
        (
            "24,36",
            &["24 36", " 24 lands, 36 spells. ", "24 lands and 36 non-lands", "Lands: 24; spells: 36", "24+36,"][..],
        ),
        ("24,36", &["24/36", "24x Island, 36x other", "24 lands 36 spells", "lands x24\nspells x36", "24, 36."]),
        ("24,9x4", &["24 lands, 9 × 4", "24 lands 9x4", "24, 9*4 spells", "24, 9 playsets of 4", "24,4,4,4,6 X 4"]),
        ("4x13", &["13,13,13,13", "4 suits of 13 cards", "4 times 13"]),
        ("24,36", &["24 lands, 36 other cards", "24 Islands, 36 Lost in Thought"]),
        ("250x4", &["250 × 4"]),
        ("1,999", &["1, 999"]),
    ] {
        for text in typed.iter().chain([&clean]) {
            assert_eq!(read(text).as_deref(), Ok(clean), "{text}");
        }
    }
}

#[test]
fn a_mistake_is_named() {
    for (text, named) in [
        ("", "at least two"),
        ("24 lands", "at least two"),
        ("24, lands", "“lands” is not one count"),
        ("40% lands, 60%", "“40% lands” is not one count"),
        ("2 × 3 × 4", "is not one count"),
        ("4x Bolt 20 Mountain", "is not one count"),
        ("4 2-drops, 56", "“2-” is not a number"),
        ("60 cards, 24 lands", "“60 cards” seems to count the whole deck"),
        ("60 cards: 24 lands", "the whole deck"),
        ("24 lands (60 cards)", "the whole deck"),
        ("24 lands, 60 total", "the whole deck"),
        ("24 lands in 60", "the whole deck"),
        ("17 lands out of 40", "the whole deck"),
        ("17 lands of 40", "the whole deck"),
        ("24,0", "“0” is too few"),
        ("24,-3", "“-3” is negative"),
        ("2.5,4", "not a whole number"),
        ("500,501", "from 2 to 1,000: “1001”"),
        ("1,000, 4", "“1004” is too many"),
        ("251x1", "to 250: “251”"),
        ("250x1,1", "to 250: “251”"),
        ("99999999999999999999x4", "is too many"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(named), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_is_read_back(counts in vec(prop_oneof![1..3_u32, 1..120_u32], 2..9)) {
        let kinds = Kinds::new(counts).unwrap();
        prop_assert_eq!(kinds.to_string().parse(), Ok(kinds));
    }

    #[test]
    fn any_text_is_refused_or_read(text in "(lands|of|x|×|é|−|[0-9]{1,3}|[ ,*.%-]){0,9}") {
        match read(&text) {
            Ok(clean) => prop_assert_eq!(read(&clean), Ok(clean)),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }
}
