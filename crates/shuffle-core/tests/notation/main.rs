mod code;
mod files;
mod forms;
mod properties;
mod refusals;

use itertools::Itertools;
use shuffle_core::{
    Card, Rank, Stack, Suit,
    notation::{Order, Source, read_orders},
};

/// The text's one reading, or else its fault or its several readings in words.
fn only_order(text: &str) -> Result<Order, String> {
    let orders = read_orders(text, Source::Typed).map_err(|problem| problem.to_string())?;
    orders.into_iter().exactly_one().map_err(|orders| orders.map(|order| order.basis).join("; or "))
}

fn codes(stack: &str) -> Vec<String> {
    Stack::find(stack).unwrap().deck().cards().iter().map(Card::to_string).collect()
}

fn halves(stack: &str) -> impl Iterator<Item = (Rank, Suit)> {
    let halves = |card| if let Card::Playing(rank, suit) = card { Some((rank, suit)) } else { None };
    Stack::find(stack).unwrap().deck().cards().to_vec().into_iter().filter_map(halves)
}

/// A stack's positions and codes, in the alphabetical order of the codes.
fn by_card(stack: &str) -> impl Iterator<Item = (usize, String)> {
    (1..).zip(codes(stack)).sorted_by(|one, other| one.1.cmp(&other.1))
}

/// Gathers a test's failures, and fails at its end with them all.
#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    /// The text has just these readings, written as links write decks.
    fn expect(&mut self, text: &str, decks: &[&str]) {
        self.judge(text, |read| read == decks);
    }

    /// The reader asks, and offers these among its readings.
    fn expect_among(&mut self, text: &str, decks: &[&str]) {
        self.judge(text, |read| read.len() > 1 && decks.iter().all(|&deck| read.contains(&deck.into())));
    }

    fn expect_refusal(&mut self, text: &str, part: &str) {
        let reading = only_order(text).map(|order| order.deck.to_string());
        if !reading.as_ref().is_err_and(|why| why.contains(part)) {
            self.0.push(format!("{:?} gave {reading:?}, and not {part}", format!("{text:.100}")));
        }
    }

    fn judge(&mut self, text: &str, is_right: impl Fn(&[String]) -> bool) {
        let read = read_orders(text, Source::Typed).map_err(|problem| problem.to_string());
        let read = read.map(|orders| orders.iter().map(|order| order.deck.to_string()).collect_vec());
        if !read.as_ref().is_ok_and(|read| is_right(read)) {
            self.0.push(format!("{:?} gave {:.200}", format!("{text:.100}"), format!("{read:?}")));
        }
    }
}

impl Drop for Faults {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "{}", self.0.join("\n"));
    }
}
