//! A Bloom filter: a set of orders in a few bits each, which may claim an order that it was not given.

use super::moves::Fingerprint;

/// 64 MB.
const MOST_WORDS: usize = 1 << 23;

pub(super) struct Sieve(Vec<u64>);

impl Sieve {
    pub fn with_room_for(orders: usize) -> Self {
        Self(vec![0; orders.next_power_of_two().min(MOST_WORDS)])
    }

    pub fn add(&mut self, order: Fingerprint) {
        let (word, bits) = self.place(order);
        self.0[word] |= bits;
    }

    /// Always true of an order that was added, and seldom of another.
    pub fn may_hold(&self, order: Fingerprint) -> bool {
        let (word, bits) = self.place(order);
        self.0[word] & bits == bits
    }

    /// An order's bits are all in one word, so that a test reads memory once.
    fn place(&self, order: Fingerprint) -> (usize, u64) {
        let bits = [34, 40, 46, 52, 58].iter().fold(0, |bits, shift| bits | 1 << (order >> shift & 63));
        (order as usize & (self.0.len() - 1), bits)
    }
}
