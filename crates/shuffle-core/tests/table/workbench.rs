//! Endings, ways back and slips.

use itertools::Itertools;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use shuffle_core::{
    Deck, Position,
    table::{NoWayBack, PartialEnding, Replay, ReverseFaros, SlipError, Slips, Step, start_for, way_back},
};

const TO_MNEMONICA: &str = "out,out,out,out,reverse26,out18,cut9";

fn reference(part: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(include_str!("../reference/workbench.json")).unwrap()[part]
        .as_array()
        .unwrap()
        .clone()
}

fn deck(text: &str) -> Deck {
    text.parse().unwrap()
}

fn steps(text: &str) -> Vec<Step> {
    Step::parse_list(text).unwrap()
}

fn after(start: &Deck, steps: &[Step]) -> Deck {
    start.rearranged(Replay::new(start.cards().len(), steps).unwrap().order())
}

/// The cards that `text` places, as `AS:5`, or the refusal.
fn placed(text: &str, of: &Deck) -> Result<String, String> {
    let (start, positions) = PartialEnding::read(text, of).map_err(|why| why.to_string())?.set_up(&[]).unwrap();
    Ok(positions.iter().map(|at| format!("{}:{at}", start.cards()[at.index()])).join(" "))
}

#[test]
fn a_partial_ending_matches_the_reference_and_leaves_the_rest_in_order() {
    for entry in reference("set_up") {
        let (steps, ends) = (steps(entry["steps"].as_str().unwrap()), entry["ending_positions"].as_array().unwrap());
        let ending = PartialEnding::read(&format!("aces at {}", ends.iter().join(", ")), &deck("aronson")).unwrap();
        let (start, positions) = ending.set_up(&steps).unwrap();
        assert_eq!(json!(positions.iter().map(|at| at.number()).collect_vec()), entry["starting_positions"]);
        let aces = after(&start, &steps).cards().iter().positions(|card| card.name().starts_with("ace")).collect_vec();
        assert_eq!(json!(aces.iter().map(|at| at + 1).collect_vec()), entry["ending_positions"]);
        let others = |deck: &Deck| deck.cards().iter().filter(|card| !card.name().starts_with("ace")).join("");
        assert_eq!(others(&start), others(&deck("aronson")));
    }
}

#[test]
fn reads_a_partial_ending_as_people_write_it() {
    for (texts, places) in [
        (
            &["Aces at 5,10,15,20", "the four aces in positions 5, 10, 15 and 20.", "AC AH AS AD: 5 10 15 20"][..],
            "AC:5 AH:10 AS:15 AD:20",
        ),
        (&["sixes on top", "sixes at 1-4", "Sixes at 1 to 4", "all the sixes to 1 – 4"], "6C:1 6H:2 6S:3 6D:4"),
        (&["AS at 5, 10 of hearts at 52", "A♠=5;10♥=52"], "AS:5 TH:52"),
        (&["AS to 5, TH to 52", "ace of spades at 5th and ten of hearts on the bottom"], "AS:5 TH:52"),
        (&["4 hearts at 2", "4 hearts 2", "hearts 4 at 2", "2: four of hearts"], "4H:2"),
        (&["AS 5, AH 10", "AS 5 AH 10", "AS 5, AH at 10", "AS AH 5 10", "AS (5th), AH #10"], "AS:5 AH:10"),
        (&["5 AS, 10 AH", "5: AS\n10: AH", "5. AS, 10. AH", "AS -> 5, AH -> 10", "AS position 5; AH 10"], "AS:5 AH:10"),
        (&["AS top, 10 of hearts bottom", "ace of spades 1, 10 H 52", "AS, 10 of hearts at 1, 52"], "AS:1 TH:52"),
        (&["sixes 1-4", "the 4 sixes 1 to 4", "sixes 1, 2, 3, 4"], "6C:1 6H:2 6S:3 6D:4"),
    ] {
        for text in texts {
            assert_eq!(placed(text, &deck("bicycle")).as_deref(), Ok(places), "{text}");
        }
    }
    assert_eq!(placed("3 at 5, 7 at 1", &deck("9")).as_deref(), Ok("3:5 7:1"));
    assert_eq!(placed("aces at 1, 2", &deck("KHASAHKHASAH")).as_deref(), Ok("AH:1 AS:2"));
    assert_eq!(
        placed("aces on top, KH KH at 6, 5", &deck("KHASAHKHASAH")).as_deref(),
        Ok("AH:1 AH:2 AS:3 AS:4 KH:6 KH:5")
    );
}

#[test]
fn a_bad_partial_ending_names_its_fault() {
    for (text, cause) in [
        ("aces", "“aces” needs cards and then their positions"),
        ("aces at 5, 10, 15", "“aces” names 4, and 3 are given"),
        ("AS at 5, 10", "“AS” names 1, and 2 are given"),
        ("AS at 5, KH", "“KH” needs"),
        ("AS 5, 10", "“AS” names 1, and 2 are given"),
        ("AS 5, KH", "“KH” needs"),
        ("AS at 53", "no position 53"),
        ("AS at 0", "no position 0"),
        ("AS at 1; KH on top", "both end at position 1"),
        ("AS at 1, AS at 2", "ace of spades more often"),
        ("jokers on top", "no jokers"),
        ("AS 7F at 1, 2", "7F"),
    ] {
        let message = placed(text, &deck("bicycle")).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn the_way_back_is_short_and_plain() {
    let back = |text, faros| way_back(52, &steps(text), faros).map(|way| Step::write_list(&way));
    for (text, way) in [
        ("run5", "cut47,reverse5"),
        ("run5,cut9", "cut38,reverse5"),
        ("out,out,out", "rev-out,rev-out,rev-out"),
        ("OOOOOOO", "out"),
        ("OOOOOOOO", ""),
        ("in,milk,monge-under,cut3", "cut49,rev-in"),
        ("deal4", "deal13,reverse"),
        ("deal2", "in,reverse"),
        ("monge-over,move5-19", "move19-5,reverse,milk"),
    ] {
        assert_eq!(back(text, ReverseFaros::Allowed).as_deref(), Ok(way), "{text}");
    }
    assert_eq!(back("out,out", ReverseFaros::Unwanted).as_deref(), Ok("out,out,out,out,out,out"));
    assert_eq!(back("in", ReverseFaros::Unwanted).unwrap().split(',').count(), 51);
    let riffle = "riffle:a6a6a6a6a6a6a";
    assert_eq!(back(riffle, ReverseFaros::Allowed), Err(NoWayBack::Stuck(riffle.parse().unwrap())));
    assert!(matches!(back("cut52", ReverseFaros::Allowed), Err(NoWayBack::Step(_))));
}

#[test]
fn the_slips_on_the_way_to_mnemonica_match_the_reference() {
    let slips = Slips::new(&deck("fournier"), &steps(TO_MNEMONICA)).unwrap();
    let top = |deck: &Deck, cards| deck.cards()[..cards].iter().join(" ");
    let listed = slips.mishaps().iter().flat_map(|mishap| {
        mishap.slips.iter().map(|slip| {
            json!({ "step": slip.after + 1, "done_instead": Step::write_list(&slip.instead), "top_four": top(&mishap.deck, 4) })
        })
    });
    let sorted = |rows: Vec<Value>| rows.iter().map(Value::to_string).sorted().collect_vec();
    assert_eq!(sorted(listed.collect()), sorted(reference("slips_in_mnemonica")));
    assert_eq!(slips.mishaps().len(), 40);
    assert_eq!(slips.mishaps().iter().map(|mishap| top(&mishap.deck, 3)).unique().count(), 38);
}

#[test]
fn a_miscounted_last_cut_is_mended_by_a_cut_and_a_missing_faro_by_a_faro() {
    for (text, made, way) in [(TO_MNEMONICA, "OOOO,reverse26,out18,cut7", "cut2"), ("OOOO", "OOO", "out")] {
        let slips = Slips::new(&deck("fournier"), &steps(text)).unwrap();
        let mishap = slips.mishaps().iter().find(|mishap| mishap.deck == after(&deck("fournier"), &steps(made)));
        assert_eq!(slips.way_on(mishap.unwrap(), ReverseFaros::Allowed), Ok(steps(way)));
    }
    assert_eq!(Slips::new(&deck("8"), &steps(&"I".repeat(201))), Err(SlipError::TooManySteps(201)));
}

/// A deck that may be odd, short or have repeated cards, and steps that fit it.
fn routines(codes: &'static str) -> impl Strategy<Value = (Deck, Vec<Step>)> {
    let starts =
        prop_oneof![(2..=53_usize).prop_map(|cards| Deck::numbered(cards).unwrap()), Just(deck("ASASKHKHJKJKJK"))];
    (starts, prop::collection::vec(codes, 0..8)).prop_map(|(start, codes)| {
        let fits = |step: &Step| step.permutation(start.cards().len()).is_ok();
        let steps = codes.iter().flat_map(|code| code.parse()).filter(fits).collect();
        (start, steps)
    })
}

const BY_HAND: &str =
    "(rev-)?(out|in)(1?[1-9])?|(cut|run|reverse)[1-9]|reverse|milk|monge-(over|under)|deal2|move[1-9]-[1-9]";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_start_for_an_ending_ends_so((ending, steps) in routines(BY_HAND)) {
        prop_assert_eq!(after(&start_for(&ending, &steps).unwrap(), &steps), ending);
    }

    #[test]
    fn the_way_back_leads_back((start, steps) in routines(BY_HAND)) {
        let way = way_back(start.cards().len(), &steps, ReverseFaros::Allowed).unwrap();
        prop_assert!(way.len() <= 2 * steps.len());
        prop_assert_eq!(after(&after(&start, &steps), &way), start);
    }

    #[test]
    fn a_way_without_reverse_faros_leads_back_or_names_a_step(
        (start, steps) in routines("(rev-)?(out|in)[1-9]?|deal[1-9]|down-under|under-down"),
    ) {
        match way_back(start.cards().len(), &steps, ReverseFaros::Unwanted) {
            Ok(way) => {
                prop_assert!(!Step::write_list(&way).contains("rev-"));
                prop_assert_eq!(after(&after(&start, &steps), &way), start);
            }
            Err(why) => prop_assert!(matches!(why, NoWayBack::Stuck(step) if steps.contains(&step))),
        }
    }

    /// Someone who made a slip looks where they are told, and then does as they are told.
    #[test]
    fn every_slip_is_tracked_down_and_mended((start, steps) in routines(BY_HAND)) {
        let all = Slips::new(&start, &steps).unwrap();
        for slip in all.mishaps().iter().flat_map(|mishap| &mishap.slips) {
            let real = after(&start, &slip.made(&steps));
            let mut left = all.given(&[(Position::TOP, real.cards()[0])]);
            while let Some(at) = left.next_look() {
                prop_assert!(left.cards_at(at).len() > 1);
                left = left.given(&[(at, real.cards()[at.index()])]);
            }
            prop_assert!(!left.may_be_right() && left.mishaps()[0].slips.contains(slip));
            let way = left.way_on(&left.mishaps()[0], ReverseFaros::Allowed).unwrap();
            prop_assert_eq!(after(&real, &way), after(&start, &steps));
        }
    }

    #[test]
    fn no_partial_ending_panics(text in "(aces|four|AS|at|to|top|bottom|and|[0-9é ,;:-]| | ){0,14}") {
        _ = placed(&text, &deck("ASAHJK"));
    }
}
