//! The layouts that are offered, against the reference tables and the exact distribution of runs.

use serde_json::Value;
use shuffle_core::dealing::{Layout, Request};

use crate::table::*;

fn reference(part: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../reference/dealing.json")).unwrap();
    all[part].as_array().unwrap().clone()
}

fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

fn fewest_piles(request: &Request, passes: usize) -> Option<usize> {
    let choices = Layout::choices(request, mat("10x10")).unwrap();
    choices.into_iter().rfind(|layout| layout.passes() <= passes).map(Layout::piles)
}

#[test]
fn pile_counts_are_those_of_the_reference() {
    for row in reference("layouts") {
        let request = Request::shuffle(row["cards"].as_u64().unwrap() as usize).unwrap();
        for (passes, piles) in (1..).zip(numbers(&row["piles"])) {
            assert_eq!(fewest_piles(&request, passes), (piles <= 100).then_some(piles), "{row}");
        }
    }
}

#[test]
fn a_chosen_order_uses_its_own_runs() {
    for row in reference("runs") {
        let request = chosen(&numbers(&row["target"]).iter().map(|position| position - 1).collect::<Vec<_>>());
        let [odd, even] = ["odd_passes", "even_passes"].map(|key| row[key].as_f64().unwrap());
        assert_eq!(fewest_piles(&request, 1), Some(odd as usize));
        assert_eq!(fewest_piles(&request, 2), Some(odd.min(even.sqrt().ceil()) as usize));
    }
}

#[test]
fn two_passes_do_the_usual_decks() {
    for (cards, mat, piles) in [(52, None, 6), (99, None, 8), (255, mat("5x3"), 13), (540, mat("7x3"), 18)] {
        let layout = offered(&Request::shuffle(cards).unwrap(), mat);
        assert_eq!((layout.passes(), layout.piles()), (2, piles));
    }
    for (cards, mat) in [(171, mat("5x2")), (406, mat("5x3")), (820, mat("7x3")), (820, None)] {
        let passes = [cards, cards + 1].map(|cards| offered(&Request::shuffle(cards).unwrap(), mat).passes());
        assert_eq!(passes, [2, 3]);
    }
}

#[test]
fn of_layouts_that_take_about_as_long_the_usual_one_has_the_fewest_piles() {
    let usual = |request: &Request| Layout::usual(request, None).map(|it| (it.passes(), it.piles())).unwrap();
    for (cards, top, layout) in [(99, 20, (2, 5)), (450, 150, (2, 11))] {
        assert_eq!(usual(&Request::top_only(cards, top).unwrap()), layout);
    }
    assert_eq!([8, 30, 52, 540].map(|n| usual(&Request::shuffle(n).unwrap())), [(1, 8), (2, 5), (2, 6), (2, 18)]);
    assert!((31..=820).all(|cards| usual(&Request::shuffle(cards).unwrap()).0 == 2));
    for (cards, top) in (60..400).step_by(13).flat_map(|cards| (1..cards).step_by(7).map(move |top| (cards, top))) {
        let request = Request::top_only(cards, top).unwrap();
        let seconds = |(passes, piles): (usize, usize)| (cards + (passes - 1) * top + passes * piles) as f64;
        let others = Layout::choices(&request, None).unwrap().into_iter().map(|it| (it.passes(), it.piles()));
        let (chosen, quickest) = (usual(&request), others.clone().map(seconds).fold(f64::MAX, f64::min));
        assert!(seconds(chosen) <= 1.4 * quickest, "{top} of {cards}");
        for other in others.filter(|other| other.1 < chosen.1) {
            assert!(seconds(other) > 1.15 * quickest, "{top} of {cards}");
        }
    }
}

#[test]
fn all_but_about_one_draw_in_ten_thousand_fit() {
    // The chance of each number of descents, by the recurrence for the Eulerian numbers.
    let mut chances = vec![1.0];
    for cards in 2..=1000 {
        let before = |descents: usize| chances.get(descents).copied().unwrap_or(0.0);
        let chance = |k: usize| (k + 1) as f64 * before(k) + (cards - k) as f64 * before(k.wrapping_sub(1));
        chances = (0..cards).map(|descents| chance(descents) / cards as f64).collect();
        for layout in Layout::choices(&Request::shuffle(cards).unwrap(), mat("10x10")).unwrap() {
            let misfits: f64 = chances.iter().skip(layout.piles().pow(layout.passes() as u32)).sum();
            assert!(misfits < 1.1e-4, "{cards} cards: {misfits}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (request, cause) in [
        (Request::shuffle(0), "too few"),
        (Request::shuffle(usize::MAX), "too many"),
        (Request::hands(52, 5, 11), "need 55 cards"),
        (Request::hands(52, 0, 5), "number of hands"),
        (Request::hands(52, 1, 52), "whole deck"),
        (Request::top(52, 52), "fewer than"),
    ] {
        assert!(request.unwrap_err().to_string().contains(cause), "{cause}");
    }
    let refusal = Layout::choices(&Request::hands(52, 6, 5).unwrap(), mat("3x2")).unwrap_err();
    assert_eq!(refusal.to_string(), "That takes 7 piles, and the mat has 6 spaces.");
}
