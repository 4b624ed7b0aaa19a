//! Packs from sections.

use itertools::Itertools;
use proptest::{prelude::*, test_runner::RngSeed};
use shuffle_core::dealing::{Deal, Request, Sections, Stage};

use crate::table::*;

fn request(sections: &str, packs: usize, each: usize) -> Result<Request, String> {
    sections.parse().and_then(|sections| Request::packs(sections, packs, each)).map_err(|why| why.to_string())
}

/// The cards of each pack, once a player has followed the deal.
fn dealt_packs(mut deal: Deal, packs: usize) -> Vec<Vec<usize>> {
    let mut table = Table::new(deal.cards());
    table.follow(&mut deal, usize::MAX);
    assert!(deal.stage() == Stage::Done && table.hand.is_empty());
    table.piles.into_iter().sorted().map(|(_, pile)| pile).take(packs).collect()
}

#[test]
fn every_balanced_set_of_packs_is_equally_likely() {
    // Three and three into two packs: either pack has two reds, in 3 × 3 ways. With one rare of three and one common
    // of four in each: 3 × 2 × 4 × 3.
    for (sections, sizes, each, ways) in [("Red:3,Blue:3", [3, 3], 3, 18), ("Rare:3x1,Common:4", [3, 4], 2, 72)] {
        let request = request(sections, 2, each).unwrap();
        let dice = [2].into_iter().chain(sizes.into_iter().flat_map(|size| 2..=size));
        let deal = |mut dice| Deal::new(&request, offered(&request, None), &mut dice).unwrap();
        assert_uniform(every_throw(dice).map(|dice| dealt_packs(deal(dice), 2)), ways);
    }
}

#[test]
fn sections_are_read_as_people_write_them() {
    for text in
        ["Gold cards:1000,Rare:30x1", " Gold cards 1,000 cards\r\n\nRare = 30 × 1;", "Gold cards\t1000, Rare 30 X1"]
    {
        assert_eq!(text.parse::<Sections>().unwrap().to_string(), "Gold cards:1000,Rare:30x1");
    }
}

#[test]
fn sections_that_cannot_fill_the_packs_say_why() {
    for (sections, cause) in [
        ("White:30,Blue:30", "need 80 cards from the sections, which have 60"),
        ("White:90,Rare:7x1", "“Rare” has 7 cards, and the packs need 8"),
        ("White:99x6,Blue:99x5", "come to 11"),
        ("White:99x6", "need 32 cards from the sections with no fixed number"),
        ("White:50,white:50", "Two sections"),
        ("White", "“White” is not a name and a number"),
        ("Set 2 500", "not a name and a number"),
        ("White:lots", "“lots” is not a number"),
        ("A:9000,B:9000", "too many"),
        ("", "number of sections"),
    ] {
        let why = request(sections, 8, 10).unwrap_err();
        assert!(why.contains(cause), "{sections}: {why}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn packs_are_equal_in_size_and_within_one_card_in_every_section(
        sizes in prop::collection::vec(20..60_usize, 3..7),
        packs in 2..7_usize,
        each in 2..10_usize,
        seed: u64,
    ) {
        let free = sizes.iter().enumerate().map(|(at, size)| format!("S{at}:{size}")).join(",");
        let request = request(&format!("{free},Rare:20x2"), packs, each).unwrap();
        let dealt = dealt_packs(Deal::new(&request, offered(&request, None), &mut seeded(seed)).unwrap(), packs);
        prop_assert!(dealt.iter().all(|pack| pack.len() == each));
        let (mut first, total) = (0, sizes.iter().sum::<usize>());
        for size in sizes {
            let counts = dealt.iter().map(|pack| pack.iter().filter(|card| (first..first + size).contains(card)).count());
            let (counts, fair) = (counts.collect_vec(), (packs * (each - 2) * size) as f64 / total as f64);
            prop_assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1);
            prop_assert!((counts.iter().sum::<usize>() as f64 - fair).abs() < 1.0);
            first += size;
        }
        prop_assert!(dealt.iter().all(|pack| pack.iter().filter(|&&card| card >= total).count() == 2));
    }

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(text in "([A-Cé1x ]{1,4}[:= \t]{1,2}[0-9]{1,3}(x[0-9])?[,;\n]){1,4}") {
        if let Ok(sections) = text.parse::<Sections>() {
            prop_assert_eq!(sections.to_string().parse(), Ok(sections));
        }
    }
}
