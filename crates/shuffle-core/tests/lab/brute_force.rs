//! The chance of every order of a small deck, from making each move card by card in every way that it can go.

use std::collections::{BTreeMap, VecDeque};

use itertools::{Itertools, repeat_n};
use shuffle_core::lab::{Move, Routine};

pub type Law = BTreeMap<Vec<usize>, f64>;

pub fn law(cards: usize, routine: &Routine) -> Law {
    let mut law = Law::from([((0..cards).collect(), 1.0)]);
    for (one, times) in routine.runs() {
        let step = law_of_move(cards, one);
        for _ in 0..*times {
            let pairs = law.iter().cartesian_product(&step);
            law = merged(pairs.map(|((deck, p), (from, q))| (from.iter().map(|&at| deck[at]).collect(), p * q)));
        }
    }
    law
}

/// Total variation and separation.
pub fn distances(cards: usize, law: &Law) -> (f64, f64) {
    let fair = 1.0 / (1..=cards).product::<usize>() as f64;
    let lacking: Vec<f64> =
        (0..cards).permutations(cards).map(|order| (fair - law.get(&order).unwrap_or(&0.0)).max(0.0)).collect();
    (lacking.iter().sum(), lacking.iter().fold(0.0, |most, lack| f64::max(most, lack / fair)))
}

fn merged(outcomes: impl Iterator<Item = (Vec<usize>, f64)>) -> Law {
    outcomes.into_grouping_map().sum().into_iter().collect()
}

/// Every list of `length` choices from `0..options`.
fn choices(length: usize, options: u32) -> impl Iterator<Item = Vec<usize>> {
    repeat_n(0..options as usize, length).multi_cartesian_product()
}

fn law_of_move(cards: usize, one: &Move) -> Law {
    let evenly = |options: u32| f64::from(options).powi(-(cards as i32));
    let cut = |depth: usize| (depth..cards).chain(0..depth).collect();
    let zeros = |list: &[usize]| list.iter().filter(|&&choice| choice == 0).count();
    match *one {
        Move::Overhand(_) if cards == 1 => Law::from([(vec![0], 1.0)]),
        Move::Riffle(neatness) => merged(choices(cards, 2).map(|packets| {
            let change = f64::from(neatness) / 100.0;
            let chances = packets.windows(2).map(|two| if two[0] == two[1] { 1.0 - change } else { change });
            let mut hands = [0..zeros(&packets), zeros(&packets)..cards];
            (packets.iter().map(|&hand| hands[hand].next().unwrap()).collect(), chances.product::<f64>() / 2.0)
        })),
        Move::Overhand(packet) => merged(choices(cards - 1, packet).map(|gaps| {
            let packet_of = |card: &usize| std::cmp::Reverse(zeros(&gaps[..*card]));
            ((0..cards).sorted_by_key(packet_of).collect(), evenly(packet) * f64::from(packet))
        })),
        Move::Box(packets) => merged(choices(cards, packets).map(|mut packet_of| {
            packet_of.sort();
            ((0..cards).sorted_by_key(|&card| std::cmp::Reverse(packet_of[card])).collect(), evenly(packets))
        })),
        Move::CutMiddle => merged(choices(cards, 2).map(|coins| (cut(zeros(&coins)), evenly(2)))),
        Move::CutAnywhere => merged((0..cards).map(|depth| (cut(depth), 1.0 / cards as f64))),
        Move::Shelf(count) => merged(choices(cards, 2 * count).map(|sides| {
            let mut shelves = vec![VecDeque::new(); count as usize];
            for card in (0..cards).rev() {
                let shelf = &mut shelves[sides[card] / 2];
                if sides[card] % 2 == 0 { shelf.push_front(card) } else { shelf.push_back(card) }
            }
            (shelves.into_iter().flatten().collect(), evenly(2 * count))
        })),
        Move::Fixed(ref step) => Law::from([(step.permutation(cards).unwrap().indices().to_vec(), 1.0)]),
        Move::Parts(parts, ref each) => {
            // Cards that are dealt round give the sizes: as equal as can be, with the larger first.
            let sizes = (0..parts as usize).map(|part| (part..cards).step_by(parts as usize).count());
            sizes.fold(Law::from([(Vec::new(), 1.0)]), |above, size| {
                let part = law(size, each);
                merged(above.iter().cartesian_product(&part).map(|((top, p), (order, q))| {
                    (top.iter().copied().chain(order.iter().map(|card| top.len() + card)).collect(), p * q)
                }))
            })
        }
    }
}
