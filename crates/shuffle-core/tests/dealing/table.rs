//! A table with real piles, which knows nothing of the planner, and ways of making every possible draw.

use std::{collections::HashMap, convert::Infallible, hash::Hash};

use itertools::Itertools;
use rand::{SeedableRng, TryRng, rngs::ChaCha8Rng};
use shuffle_core::{
    Permutation,
    dealing::{Deal, Layout, Mat, Request, Stage},
};

/// Cards are named by their starting index. In the hand and in each pile, the last card is the top one.
pub struct Table {
    pub hand: Vec<usize>,
    /// By row letter and column number.
    pub piles: HashMap<(char, u32), Vec<usize>>,
}

impl Table {
    pub fn new(cards: usize) -> Self {
        Self { hand: (0..cards).rev().collect(), piles: HashMap::new() }
    }

    pub fn pile(&mut self, label: &str) -> &mut Vec<usize> {
        self.piles.entry((label.chars().next().unwrap(), label[1..].parse().unwrap())).or_default()
    }

    pub fn deal_to(&mut self, label: &str) {
        let card = self.hand.pop().expect("a card for each call");
        self.pile(label).push(card);
    }

    /// Puts the first pile on the second, both on the third, and so on.
    pub fn gather(&mut self) {
        assert!(self.hand.is_empty(), "a call for each card");
        for (_, mut pile) in self.piles.drain().sorted() {
            pile.append(&mut self.hand);
            self.hand = pile;
        }
    }

    /// Gathers all but the pile with this label, which is left lying.
    fn gather_leaving(&mut self, label: Option<String>) {
        let left = label.map(|label| (std::mem::take(self.pile(&label)), label));
        self.gather();
        if let Some((cards, label)) = left {
            *self.pile(&label) = cards;
        }
    }

    /// Does what the deal says, `steps` times or until it is done.
    pub fn follow(&mut self, deal: &mut Deal, steps: usize) {
        for _ in 0..steps {
            match deal.stage() {
                Stage::Dealing(pile) => self.deal_to(&deal.mat().label(pile)),
                Stage::Gathering => {
                    let left = deal.rest().filter(|_| deal.passes_done() + 1 < deal.passes().len());
                    self.gather_leaving(left.map(|rest| deal.mat().label(rest)));
                }
                Stage::Done => return,
            }
            deal.advance();
        }
    }

    /// Follows the deal to its end, and gives the deck from the top.
    pub fn finish(mut self, deal: &mut Deal) -> Vec<usize> {
        self.follow(deal, usize::MAX);
        self.hand.into_iter().rev().collect()
    }
}

pub fn play(deal: &Deal) -> Vec<usize> {
    Table::new(deal.cards()).finish(&mut deal.clone())
}

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn mat(text: &str) -> Option<Mat> {
    Some(text.parse().unwrap())
}

pub fn offered(request: &Request, mat: Option<Mat>) -> Layout {
    Layout::choices(request, mat).unwrap()[0]
}

pub fn chosen(order: &[usize]) -> Request {
    Request::order(Permutation::from_indices(order.iter().copied()).unwrap()).unwrap()
}

/// A generator that gives each face of each of its dice, in turn, from the middle of that face's range.
#[derive(Clone)]
pub struct Dice(std::vec::IntoIter<u32>);

/// Every equally likely way that dice with these numbers of sides can fall.
pub fn every_throw(sides: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Dice> {
    let faces = |sides: usize| (0..sides as u64).map(move |face| (((2 * face + 1) << 31) / sides as u64) as u32);
    sides.into_iter().map(faces).multi_cartesian_product().map(|throw| Dice(throw.into_iter()))
}

impl TryRng for Dice {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next().expect("no second draw"))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        unreachable!("draws are of 32 bits")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("draws are of 32 bits")
    }
}

/// Checks that there are `expected` different results, and that all came up equally often.
pub fn assert_uniform<T: Hash + Eq>(results: impl Iterator<Item = T>, expected: usize) {
    let counts = results.counts();
    assert_eq!(counts.len(), expected);
    assert!(counts.values().all_equal());
}

pub fn factorial(n: usize) -> usize {
    (1..=n).product()
}
