//! Routines as people type them.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use shuffle_core::{
    lab::{Experiment, Move, Routine},
    table::Step,
};

fn read(text: &str) -> Result<String, String> {
    text.parse::<Routine>().map(|routine| routine.to_string()).map_err(|why| why.to_string())
}

#[test]
fn typed_routines_read_as_clean_ones() {
    for (clean, typed) in [
        ("riffle*7", &["Riffle * 7", "riffle x7", "riffle×7", "7 riffles", "7x riffle", "7 × riffle", "riffle 7x"][..]),
        ("riffle*7", &["riffle 7 times.", "7 riffle shuffles", "riffle50*3, riffle*4", " riffle*7, ", "7*riffle"]),
        ("riffle*2,box4,riffle,cut-middle", &["riffle riffle box riffle cut", "Riffle twice; strip; riffle + cut"]),
        (
            "riffle*2,box4,riffle,cut-middle",
            &["2 riffles, a box, a riffle and a cut", "riffle*2\nbox 4\nriffle cut middle"],
        ),
        (
            "deal7,riffle80*6",
            &["pile7, mash*6", "deal into 7 then 6 mashes", "piles 7 riffle 80% x 6", "deal 7, riffle 80*6"],
        ),
        ("overhand5*2500", &["overhand*2,500", "overhand 5 * 2500", "2,500 overhands"]),
        ("cut-middle*3", &["cut 3 times", "3 cuts"]),
        ("cut3,riffle", &["cut 3 riffle"]),
        ("cut-middle,riffle*3", &["cut 3 riffles"]),
        ("in,out*2,in,out*2", &["IOO*2", "in faro, out faro x2, in, out, out"]),
        ("shelf10*2,cut-anywhere,move5-19,rev-out", &["shelf, shelf 10, Cut anywhere, move 5 to 19, reverse out faro"]),
        ("", &["", " , ", "."]),
        ("deal6,riffle80*4", &["6 piles, 4 mashes", "6 piles 4 mashes", "a 6-pile shuffle and four mash shuffles"]),
        ("deal6,riffle80*4", &["pile shuffle into 6 piles, then mash 4 times", "pile shuffle (6 piles) & mash (x4)"]),
        (
            "deal6,riffle80*4",
            &["Deal the cards into six piles. Mash x4.", "six pile shuffle followed by 4 more mashes"],
        ),
        (
            "riffle80*4,deal6*2",
            &["4 mashes 6 piles twice", "4 mash, 2 pile shuffles of 6 piles", "mash*4, 2 x 6 piles"],
        ),
        ("out*2,cut9", &["2 out faros, cut 9 cards", "two perfect out-shuffles then cut the top nine cards"]),
        ("out*2,cut9", &["out faro twice; cut off 9", "2 outs, cut 9 cards from the top to the bottom"]),
        ("out*2,cut9", &["1. Faro out 2. Out-faro 3. Cut at 9", "1) 2 faros out\n2) cut 9", "- out\n- out\n- cut 9"]),
        ("out*2,in*3", &["2 out 3 in", "2 out faros 3 in faros", "2 times out -> thrice in", "2x out, 3x in"]),
        ("reverse,out*2", &["Reverse the deck. Out x2", "reverse 2 outs"]),
        ("cut2,rev-out*2", &["1. cut 2. 2. two reverse out faros", "cut 2 2 reverse out faros"]),
        ("reverse26,run5", &["reverse the top twenty-six cards, run 5 cards", "reverse twenty six run five"]),
        ("move5-19,move1-4", &["move the 5th card to position 19, move the top card to the 4th place"]),
        ("riffle,box4,riffle,box4", &["(riffle, box) x2", "2 x (riffle then strip)", "(riffle, box in 4) twice"]),
        ("riffle*7,cut-middle", &["riffle shuffle the deck seven times and cut it in half", "7 riffles, cut once"]),
        ("riffle90,overhand3,shelf8", &["Riffle, 90% neat, overhand in packets of 3, an 8-shelf machine"]),
        ("cut-middle,cut-anywhere*2", &["cut near the middle, cut at random, a random cut"]),
        (
            "parts2(riffle*4)",
            &["Parts 2 (4 riffles)", "riffle each half 4 times", "4 riffles in halves", "2 parts (riffle x4)"],
        ),
        ("parts2(riffle*4)", &["Each half: Riffle ×4", "split the deck in two, then riffle each four times, restack"]),
        (
            "parts2(riffle*4)",
            &["cut the deck in half and riffle each half 4 times", "halves(riffle*4)", "in halves: 4 riffles"],
        ),
        ("parts2(riffle*4)", &["riffle both halves separately x4", "give each half four riffles"]),
        (
            "parts6(riffle80*3),deal6",
            &["mash each of 6 piles 3 times, deal into 6", "in six parts (3 mashes), 6 piles"],
        ),
        ("parts6(riffle80*3),deal6", &["cut into 6 piles, mash each pile thrice, deal into 6 piles"]),
        ("parts3(riffle,box4)*2", &["2 x parts3(riffle, box)", "each third (riffle then strip) twice"]),
        ("parts2(riffle),cut25,parts2(riffle),cut25", &["(parts2(riffle),cut25)*2", "(riffle each half, cut 25) x2"]),
        ("parts2(riffle,box4,riffle,box4)", &["parts2((riffle, box) x2)"]),
    ] {
        for text in typed.iter().chain([&clean]) {
            assert_eq!(read(text).as_deref(), Ok(clean), "{text}");
        }
    }
}

#[test]
fn a_mistake_is_named() {
    for (text, named) in [
        ("riffle*2,Rifle,cut", "“Rifle” is not a move"),
        ("riffle bxo4 riffle", "“bxo4” is not a move"),
        ("cut-midle", "“cut-midle” is not a move"),
        ("cut midle", "“midle” is not a move"),
        ("riffle-5", "“riffle-5” is not a move"),
        ("riffle7.5", "“riffle7.5” is not a move"),
        ("riffle 7", "Write riffle*7 to repeat it, or riffle7 for one of that neatness"),
        ("overhand 10", "Write overhand*10 to repeat it"),
        ("riffle101", "neatness must be from 0 to 100: “101”"),
        ("box1", "from 2 to 100: “1” is too few"),
        ("shelf0", "“0” is too few"),
        ("overhand0", "“0” is too small"),
        ("riffle*0", "“0” is too few"),
        ("riffle*-1", "“-1” is negative"),
        ("riffle*2.5", "“2.5” is not a whole number"),
        ("riffle*many", "“many” is not a number"),
        ("riffle*99999999999999999999", "is too many"),
        ("riffle*5000,cut", "The number of moves must be from 0 to 5,000"),
        ("riffle*", "“*” needs a move and a number"),
        ("a pile shuffle and four mashes", "How many piles?"),
        ("pile shuffle 4 mashes", "How many piles?"),
        ("one pile shuffle", "How many piles?"),
        ("2 pile shuffles", "How many piles?"),
        ("8 faros", "in or out?"),
        ("cut 3 piles", "is not a move"),
        ("cut 9 from the bottom", "“from” is not a move"),
        ("(riffle, cut x3", "bracket must be closed"),
        ("(riffle*100)*100", "from 0 to 5,000"),
        ("out x5001", "from 1 to 5,000"),
        ("riffle,7", "“7” needs a move and a number"),
        ("parts2(parts2(riffle))", "cannot be cut into parts again"),
        ("parts2()", "What does each of the 2 parts get?"),
        ("split into 3 parts, riffle", "What does each of the 3 parts get?"),
        ("parts(riffle)", "How many parts?"),
        ("riffle each pile", "How many parts?"),
        ("parts1(riffle)", "from 2 to 100: “1”"),
        ("parts2(rifle)", "“rifle” is not a move"),
        ("parts2(riffle*7", "bracket must be closed"),
        ("parts2(riffle*100)*51", "from 0 to 5,000"),
        (&"(".repeat(9999), "at most two deep"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(named), "{text}: {message}");
    }
    assert!(!read(&"z".repeat(900)).unwrap_err().contains(&"z".repeat(41)));
}

#[test]
fn parts_must_fit_the_deck_and_count_towards_its_limit() {
    for (cards, routine, named) in [
        (5, "parts6(riffle)", "A deck of 5 cards cannot be cut into 6 parts."),
        (99, "parts2(cut50)", "“cut50” does not fit a part of size 49."),
        (1000, "parts2(riffle*201)", "at most 200,000"),
    ] {
        let message = Experiment::new(cards, routine.parse().unwrap()).unwrap_err().to_string();
        assert!(message.contains(named), "{routine}: {message}");
    }
}

#[test]
fn a_part_of_one_card_takes_any_step_or_refuses_it() {
    for step in Step::without_numbers().chain(Step::parse_list("cut1,deal1,deal2,run1,reverse1,out1,move1-2").unwrap())
    {
        if let Ok(tried) = Experiment::new(3, format!("parts3({step})").parse().unwrap()) {
            assert_eq!(tried.orders(&mut crate::rng(1)).next().unwrap().indices(), [0, 1, 2]);
        }
    }
}

#[test]
fn a_loaded_experiment_is_checked() {
    let good = Experiment::new(52, Routine::of(Move::SHELF, 2)).unwrap();
    assert_eq!(serde_json::from_str::<Experiment>(r#"[52,[[{"Shelf":10},2]]]"#).unwrap(), good);
    assert!(serde_json::from_str::<Experiment>(r#"[52,[[{"Shelf":0},2]]]"#).is_err());
}

fn any_move() -> impl Strategy<Value = Move> {
    let steps =
        Step::parse_list("out,in,rev-in,out3,cut100,run2,reverse,reverse5,deal6,milk,move1-2,riffle:9c").unwrap();
    prop_oneof![
        (0..=100_u32).prop_map(Move::Riffle),
        (1..=1000_u32).prop_map(Move::Overhand),
        (2..=100_u32).prop_map(Move::Box),
        (1..=1000_u32).prop_map(Move::Shelf),
        select(vec![Move::CutMiddle, Move::CutAnywhere]),
        select(steps).prop_map(Move::Fixed),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_is_read_back(runs in vec((any_move(), 1..200_u32), 0..8)) {
        let mut routine = Routine::from_iter(runs);
        prop_assert_eq!(routine.to_string().parse(), Ok(routine.clone()));
        routine.push(Move::BOX, 1);
        routine.push(Move::Parts(routine.moves() % 99 + 2, routine.clone()), 2);
        prop_assert_eq!(routine.to_string().parse(), Ok(routine));
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_routine(text in "(riffle|cut|box|deal|out|io|x|times|piles|faros|parts2|each|half|the|two|é|[0-9]{1,4}|[ ,*.%:()-]){0,9}") {
        match read(&text) {
            Ok(clean) => prop_assert_eq!(read(&clean), Ok(clean)),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }
}
