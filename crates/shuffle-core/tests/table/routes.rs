use std::collections::{HashMap, VecDeque};

use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};
use shuffle_core::{
    Permutation, Position,
    table::{Finding, Goal, Journey, Replay, Step},
};

fn reference(part: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../reference/table.json")).unwrap()[part].take()
}

/// Where the cards at `from` end up.
fn follow(cards: usize, steps: &[Step], from: &[usize]) -> Vec<usize> {
    let places = Replay::new(cards, steps).unwrap().order().inverse();
    from.iter().map(|&at| places.indices()[at]).collect()
}

/// The fewest moves to every placement that can be reached, by a plain search from one end.
fn distances(cards: usize, from: &[usize], cuts: bool) -> HashMap<Vec<usize>, usize> {
    let steps = Step::parse_list("out,in").unwrap().into_iter().chain((1..cards).filter(|_| cuts).map(Step::Cut));
    let moves = steps.map(|step| step.permutation(cards).unwrap().inverse()).collect_vec();
    let mut distances = HashMap::from([(from.to_vec(), 0)]);
    let mut queue = VecDeque::from([(from.to_vec(), 0)]);
    while let Some((here, distance)) = queue.pop_front() {
        for places in &moves {
            let there = here.iter().map(|&at| places.indices()[at]).collect_vec();
            distances.entry(there.clone()).or_insert_with(|| {
                queue.push_back((there, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

fn journey(cards: usize, from: usize, to: usize) -> Journey {
    Journey::new(cards, Position::from_index(from), Position::from_index(to)).unwrap()
}

fn goal(cards: usize, from: &[usize], to: &[usize], cuts: bool) -> Goal {
    let places = from.iter().zip(to).map(|(&from, &to)| (Position::from_index(from), Position::from_index(to)));
    Goal { cards, places: places.collect(), cuts, any_order: false, hand: Vec::new() }
}

/// The length of the solver's route, which is first checked by playing it.
fn fewest(goal: &Goal) -> Option<usize> {
    let mut ruled_out = 0;
    let finding = goal.search(|searched| ruled_out = searched.moves).unwrap();
    let steps = match finding {
        Finding::Route(steps) => steps,
        Finding::Impossible(_) => return None,
        Finding::NoneWithin(_) => panic!("{goal:?} was not finished"),
    };
    assert!(ruled_out < steps.len().max(1));
    let (from, to): (Vec<_>, Vec<_>) = goal.places.iter().map(|(from, to)| (from.index(), to.index())).unzip();
    let reached = follow(goal.cards, &steps, &from);
    let will_do = |at: &usize| to.contains(at) || goal.hand.contains(&Position::from_index(*at));
    assert!(if goal.any_order { reached.iter().all(will_do) } else { reached == to }, "{goal:?}");
    assert!(goal.cuts || steps.iter().all(|step| matches!(step, Step::Faro(_))));
    Some(steps.len())
}

#[test]
fn routes_to_the_top_match_the_reference() {
    for (at, entry) in reference("to_top_52").as_array().unwrap().iter().enumerate() {
        assert_eq!(entry["formula"], journey(52, at, 0).diaconis_graham().unwrap().to_string());
        assert_eq!(entry["shortest"], journey(52, at, 0).shortest().to_string());
    }
    assert_eq!(journey(52, 26, 0).formula().iter().join(" "), "IOOOOO OIOIOI");
}

#[test]
fn every_pair_of_positions_agrees_with_a_search() {
    for cards in (2..=54).chain([103, 104]) {
        let mut by_length = [0; 8];
        for from in 0..cards {
            let distances = distances(cards, &[from], false);
            for to in 0..cards {
                let journey = journey(cards, from, to);
                let shortest = journey.shortest();
                assert_eq!(shortest.steps().len(), distances[&vec![to]], "{from} to {to} of {cards}");
                by_length[shortest.steps().len()] += 1;
                assert_eq!(journey.formula().is_empty(), cards % 2 == 1);
                let named = [Some(shortest), journey.elmsley(), journey.diaconis_graham()];
                for route in named.into_iter().flatten().chain(journey.formula()) {
                    assert_eq!(follow(cards, &route.steps(), &[from]), [to], "{route} of {cards}");
                }
            }
        }
        if cards == 52 {
            assert_eq!(reference("pairs_52_by_shortest_length"), json!(by_length[..7]));
        }
    }
}

#[test]
fn the_solver_matches_the_reference() {
    let hands =
        serde_json::from_str::<Value>(include_str!("../reference/workbench.json")).unwrap()["placements"].take();
    for entry in reference("placements").as_array().unwrap().iter().chain(hands.as_array().unwrap()) {
        let indices =
            |end: &str| entry[end].as_array().unwrap().iter().map(|n| n.as_u64().unwrap() as usize - 1).collect_vec();
        let goal =
            goal(entry["cards"].as_u64().unwrap() as usize, &indices("from"), &indices("to"), entry["cuts"] == true);
        match goal.places.len() {
            ..=Goal::MAX_HAND => assert_eq!(json!(fewest(&goal)), entry["fewest"], "{entry}"),
            _ => assert_eq!(goal.search(drop).unwrap_err().to_string(), "The solver places from 1 to 5 cards, not 6."),
        }
    }
}

#[test]
fn the_solver_agrees_with_a_plain_search_on_small_decks() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (cards, count, cuts) in itertools::iproduct!(2..=14, 1..=5, [false, true]).filter(|case| case.1 <= case.0) {
        let mut draw = || Permutation::random(cards, &mut rng).indices()[..count].to_vec();
        let from = draw();
        let distances = distances(cards, &from, cuts);
        for to in std::iter::repeat_with(draw).take(12) {
            let exact = goal(cards, &from, &to, cuts);
            assert_eq!(fewest(&exact), distances.get(&to).copied(), "{exact:?}");
            let nearest = |to: &[usize]| {
                to.iter().copied().unique().permutations(count).filter_map(|to| distances.get(&to).copied()).min()
            };
            let any_order = Goal { any_order: true, ..exact };
            assert_eq!(fewest(&any_order), nearest(&to));
            let hand = Goal { hand: vec![Position::TOP, Position::from_index(cards - 1)], ..any_order };
            assert_eq!(fewest(&hand), nearest(&[&to[..], &[0, cards - 1]].concat()));
        }
    }
}

#[test]
fn says_why_there_is_no_route() {
    for (goal, reason) in [
        (goal(52, &[0, 51], &[0, 1], false), "cards at 1 and 52 are such a pair, but positions 1 and 2 are not"),
        (goal(51, &[31, 46], &[1, 30], true), "odd deck"),
        (goal(16, &[0, 12], &[6, 8], false), "power of two"),
    ] {
        assert!(
            matches!(goal.search(drop), Ok(Finding::Impossible(why)) if why.to_string().contains(reason)),
            "{reason}"
        );
    }
}

#[test]
fn refuses_what_it_cannot_search() {
    for (goal, cause) in [
        (goal(52, &[], &[], false), "not 0"),
        (goal(52, &[0, 1, 2, 3, 4, 5], &[0, 1, 2, 3, 4, 5], false), "1 to 5 cards, not 6"),
        (goal(52, &[0], &[52], false), "no position 53"),
        (Goal { hand: vec![Position::from_index(52)], ..goal(52, &[0], &[1], false) }, "no position 53"),
        (Goal { hand: vec![Position::TOP; 6], ..goal(52, &[0], &[1], false) }, "at most 5"),
        (goal(52, &[0, 0], &[1, 2], false), "named twice"),
        (goal(52, &[0, 1], &[2, 2], false), "both go to position 3"),
        (goal(417, &[0], &[1], false), "2 to 416"),
    ] {
        let message = goal.search(drop).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
