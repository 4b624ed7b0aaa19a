//! The search from one whole order to another.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;
use shuffle_core::{
    Card, Deck, Permutation,
    table::{Finding, MoveKind, Obstacle, OrderSearch, Replay, Step},
};

const KINDS: [(MoveKind, &str); 6] = [
    (MoveKind::Faro, "faro"),
    (MoveKind::ReverseFaro, "reverse-faro"),
    (MoveKind::OffCentre, "off-centre"),
    (MoveKind::Cut, "cut"),
    (MoveKind::Run, "run"),
    (MoveKind::Reverse, "reverse"),
];

fn deck(text: &str) -> Deck {
    text.parse().unwrap()
}

fn after(start: &Deck, steps: &[Step]) -> Deck {
    start.rearranged(Replay::new(start.cards().len(), steps).unwrap().order())
}

/// The moves of these kinds, written out as the docs describe them.
fn allowed(kinds: &[MoveKind], cards: usize) -> Vec<Step> {
    let has = |kind| kinds.contains(&kind);
    let each_count = |codes: &str| (1..=cards).map(|count| codes.replace('#', &count.to_string())).join(",");
    let codes = [
        (has(MoveKind::Faro), "out,in".into()),
        (has(MoveKind::ReverseFaro), "rev-out,rev-in".into()),
        (has(MoveKind::OffCentre), each_count("out#,in#")),
        (has(MoveKind::OffCentre) && has(MoveKind::ReverseFaro), each_count("rev-out#,rev-in#")),
        (has(MoveKind::Cut), each_count("cut#")),
        (has(MoveKind::Run), each_count("run#")),
        (has(MoveKind::Reverse), each_count("reverse,reverse#")),
    ];
    let steps = Step::parse_list(&codes.iter().filter(|(on, _)| *on).map(|(_, codes)| codes).join(",")).unwrap();
    steps.into_iter().filter(|step| step.permutation(cards).is_ok()).collect()
}

/// The fewest moves to every order that can be reached, by a plain search from one end.
fn distances(start: &Deck, kinds: &[MoveKind]) -> HashMap<Vec<Card>, usize> {
    let cards = start.cards().len();
    let moves = allowed(kinds, cards).iter().map(|step| step.permutation(cards).unwrap()).unique().collect_vec();
    let mut distances = HashMap::from([(start.cards().to_vec(), 0)]);
    let mut queue = VecDeque::from([(start.cards().to_vec(), 0)]);
    while let Some((here, distance)) = queue.pop_front() {
        for there in moves.iter().map(|order| order.apply(&here)) {
            distances.entry(there).or_insert_with_key(|there| {
                queue.push_back((there.clone(), distance + 1));
                distance + 1
            });
        }
    }
    distances
}

fn search(from: &Deck, to: &Deck, kinds: &[MoveKind]) -> Finding {
    OrderSearch::new(from.clone(), to.clone(), kinds).unwrap().run(drop)
}

/// The length of the route, which is first checked by playing it. There is none only if that was proved.
fn fewest(from: &Deck, to: &Deck, kinds: &[MoveKind]) -> Option<usize> {
    match search(from, to, kinds) {
        Finding::Route(steps) => {
            assert_eq!(&after(from, &steps), to);
            assert!(steps.iter().all(|step| allowed(kinds, from.cards().len()).contains(step)), "{steps:?}");
            Some(steps.len())
        }
        Finding::Impossible(_) => None,
        finding => panic!("{finding:?}"),
    }
}

#[test]
fn matches_the_reference() {
    let reference: Value = serde_json::from_str(include_str!("../reference/workbench.json")).unwrap();
    for entry in reference["searches"].as_array().unwrap() {
        let [from, to] = ["from", "to"].map(|end| deck(entry[end].as_str().unwrap()));
        let is_named = |name: &str| entry["moves"].as_array().unwrap().contains(&name.into());
        let kinds = KINDS.iter().filter(|(_, name)| is_named(name)).map(|&(kind, _)| kind).collect_vec();
        assert_eq!(entry["fewest"], fewest(&from, &to, &kinds).unwrap(), "{entry}");
    }
}

#[test]
fn agrees_with_a_plain_search_for_every_choice_of_moves() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let starts = ["2", "3", "5", "6", "ASASKHKH2C2C", "JKJKJKAS2S3S4S"].map(deck);
    for (from, kinds) in starts.iter().cartesian_product(KINDS.map(|(kind, _)| kind).into_iter().powerset()) {
        let distances = distances(from, &kinds);
        let farthest = distances.iter().max_by_key(|&(cards, distance)| (distance, cards)).unwrap().0.clone();
        let drawn = (0..6).map(|_| from.rearranged(&Permutation::random(from.cards().len(), &mut rng)));
        for to in drawn.chain([farthest.try_into().unwrap(), from.clone()]) {
            assert_eq!(fewest(from, &to, &kinds), distances.get(to.cards()).copied(), "{from} to {to} by {kinds:?}");
        }
    }
}

#[test]
fn finds_drawn_routes_in_odd_short_and_double_decks() {
    let (mut rng, kinds) = (ChaCha8Rng::seed_from_u64(2), KINDS.map(|(kind, _)| kind));
    let double: Deck = deck("aronson").cards().repeat(2).try_into().unwrap();
    for (from, length) in [(deck("20"), 6), (deck("51"), 4), (deck("53"), 5), (double, 3), (deck("416"), 2)] {
        let moves = allowed(&kinds, from.cards().len());
        let steps = (0..length).map(|_| moves[rng.random_range(0..moves.len() as u32) as usize].clone()).collect_vec();
        assert!(fewest(&from, &after(&from, &steps), &kinds).unwrap() <= length);
    }
}

#[test]
fn says_how_deep_it_went() {
    let kinds = [MoveKind::Faro, MoveKind::OffCentre, MoveKind::Cut, MoveKind::Run, MoveKind::Reverse];
    let mut reports = Vec::new();
    let search = OrderSearch::new(deck("mnemonica"), deck("aronson"), &kinds).unwrap();
    assert_eq!(search.run(|searched| reports.push((searched.moves, searched.share))), Finding::NoneWithin(6));
    assert!(reports.is_sorted() && reports.iter().all(|(_, share)| (0.0..=1.0).contains(share)));
    assert!(reports.iter().filter(|(moves, _)| *moves == 5).count() > 5, "{reports:?}");
}

#[test]
fn says_why_there_is_no_route() {
    let Finding::Impossible(parted) = search(&deck("bicycle"), &deck("mnemonica"), &[MoveKind::Faro]) else { panic!() };
    assert!(parted.to_string().ends_with("The cards at 1 and 52 would have to part."));
    assert_eq!(search(&deck("bicycle"), &deck("fournier"), &[MoveKind::Cut]), Finding::Impossible(Obstacle::NoOrder));
}

#[test]
fn refuses_orders_of_different_cards() {
    for (from, to, cause) in
        [("bicycle", "8", "52 cards, and the order that you want has 8"), ("ASKHKH", "KHASAS", "one ace of spades")]
    {
        let message = OrderSearch::new(deck(from), deck(to), &[MoveKind::Cut]).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
