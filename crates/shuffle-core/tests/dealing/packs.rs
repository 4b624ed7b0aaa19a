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

/// The packs of every equally likely draw.
fn every_deal(sections: &str, packs: usize, each: usize) -> impl Iterator<Item = Vec<Vec<usize>>> {
    let request = request(sections, packs, each).unwrap();
    let (layout, list) = (offered(&request, None), request.sections().unwrap().list());
    let shared = list.iter().filter(|section| section.each.is_none()).map(|section| section.cards).sum();
    let rounding = (2..=list.len()).chain([shared]);
    let spares = (2..=list.len()).chain(list.iter().flat_map(|_| 2..=packs));
    let dice = rounding.chain(spares).chain(list.iter().flat_map(|section| 2..=section.cards)).collect_vec();
    every_throw(dice).map(move |mut dice| dealt_packs(Deal::new(&request, layout, &mut dice).unwrap(), packs))
}

fn seeded_deals(sections: &str, packs: usize, each: usize) -> impl Iterator<Item = Vec<Vec<usize>>> {
    let (request, mut rng) = (request(sections, packs, each).unwrap(), seeded(1));
    let layout = offered(&request, None);
    std::iter::repeat_with(move || dealt_packs(Deal::new(&request, layout, &mut rng).unwrap(), packs))
}

#[test]
fn every_card_has_its_exact_chance_of_every_pack() {
    // A card's chance of a pack is the places that the pack has for its kind, over the cards of that kind.
    for (sections, packs, each, chances) in [
        ("White:3,Blue:3", 3, 1, vec![(1, 6); 6]),
        ("White:2,Blue:2,Colourless:1", 2, 2, vec![(2, 5); 5]),
        ("White:3,Blue:1,Red:1", 2, 1, vec![(1, 5); 5]),
        ("White:1,Blue:2,Red:1", 3, 1, vec![(1, 4); 4]),
        ("White:2,Rare:3x1,Blue:1", 2, 2, vec![(1, 3); 6]),
        ("Rare:2x1,White:4,Blue:1", 2, 3, [vec![(1, 2); 2], vec![(2, 5); 5]].concat()),
    ] {
        let (mut deals, mut times) = (0, vec![vec![0; chances.len()]; packs]);
        for dealt in every_deal(sections, packs, each) {
            deals += 1;
            for (pack, cards) in dealt.iter().enumerate() {
                assert_eq!(cards.len(), each);
                cards.iter().for_each(|&card| times[pack][card] += 1);
            }
        }
        for (times, (places, cards)) in times.iter().flat_map(|pack| pack.iter().zip(&chances)) {
            assert_eq!(times * cards, deals * places, "{sections}");
        }
    }
}

#[test]
fn a_section_of_one_card_is_dealt_in_ten_deals_of_41() {
    let deals = seeded_deals("White:20,Blue:20,Colourless:1", 2, 5).take(4100);
    let times = deals.filter(|packs| packs.concat().contains(&40)).count();
    // The standard deviation is 27.5.
    assert!(times.abs_diff(1000) < 110, "{times}");
}

#[test]
fn any_two_sections_can_meet_in_a_pack() {
    for (sizes, packs, each) in [(vec![60, 60, 60, 60, 60, 36, 12, 12], 24, 15), (vec![1; 6], 2, 2), (vec![2; 4], 4, 2)]
    {
        let sections = sizes.iter().enumerate().map(|(at, size)| format!("S{at}:{size}")).join(",");
        let section_of = sizes.iter().enumerate().flat_map(|(at, &size)| vec![at; size]).collect_vec();
        let pairs = |pack: Vec<usize>| pack.iter().map(|&card| section_of[card]).sorted().dedup().combinations(2);
        let met = seeded_deals(&sections, packs, each).take(100).flatten().flat_map(pairs).unique().count();
        assert_eq!(met, sizes.len() * (sizes.len() - 1) / 2, "{sections}");
    }
}

#[test]
fn every_balanced_set_of_packs_is_equally_likely() {
    // Three and three into two packs: either pack has two reds, in 3 × 3 ways. With one rare of three and one common
    // of four in each: 3 × 2 × 4 × 3.
    for (sections, each, ways) in [("Red:3,Blue:3", 3, 18), ("Rare:3x1,Common:4", 2, 72)] {
        assert_uniform(every_deal(sections, 2, each), ways);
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
fn a_count_may_come_first_or_in_brackets() {
    for text in [
        "1,000 White\n30 Rare x1",
        "1000 White cards, 30 Rare (1 per pack)",
        "1000x White; 30 × Rare × 1",
        "1000 cards of White\n30 - Rare, 1 each",
        "1000\tWhite\n30\tRare\tx1",
        "White (1,000)\nRare (30) x1",
        "White(1000 cards), Rare (30, 1 in every pack)",
        "White - 1000\nRare – 30 (x1)",
        "White,1000\rRare,30,x1",
    ] {
        assert_eq!(text.parse::<Sections>().map(String::from).as_deref(), Ok("White:1000,Rare:30x1"), "{text}");
    }
}

#[test]
fn names_stay_as_they_were_given() {
    for name in ["=1+1", "אדום", "Set X", "Box", "2024 promos", "Wildcards", "Gold (rare)", "-1", "7", "Teach"] {
        for text in [format!("{name}: 20"), format!("{name} 20"), format!("{name} (20)"), format!("{name}:20x1")] {
            let sections: Sections = text.parse().unwrap();
            assert_eq!((sections.list()[0].name.as_str(), sections.cards()), (name, 20), "{text}");
        }
    }
}

#[test]
fn a_list_of_cards_is_told_from_too_many_sections() {
    let why = |line: &str, lines| vec![line; lines].join("\n").parse::<Sections>().unwrap_err().to_string();
    for line in ["Lightning Bolt", "1 Lightning Bolt", "4x Thalia, Guardian of Thraben"] {
        assert!(why(line, 610).contains("list of cards"), "{line}");
    }
    assert!(why("White: 50", 41).contains("“41” is too many"));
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
        ("50 White 30 Blue", "not a name and a number"),
        ("Rare x1", "not a name and a number"),
        ("50 cards", "not a name and a number"),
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
    fn any_wording_is_refused_or_reads_back_the_same(text in "([Aé×x:=(), \t-]|1|500| cards| each){1,9}") {
        if let Ok(sections) = text.parse::<Sections>() {
            prop_assert_eq!(sections.to_string().parse(), Ok(sections));
        }
    }

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(text in "([A-Cé1x ]{1,4}[:= \t]{1,2}[0-9]{1,3}(x[0-9])?[,;\n]){1,4}") {
        if let Ok(sections) = text.parse::<Sections>() {
            prop_assert_eq!(sections.to_string().parse(), Ok(sections));
        }
    }
}
