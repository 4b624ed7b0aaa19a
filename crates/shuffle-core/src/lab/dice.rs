//! The chances that a simulation draws, each exactly as likely as it is said to be.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A quick generator, seeded from the caller's. It gives the same draws on every platform.
#[derive(Clone)]
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(rng: &mut (impl Rng + ?Sized)) -> Self {
        Self(Xoshiro256PlusPlus::from_rng(rng))
    }

    /// One of `0..sides`, by Lemire's multiplication with its rare second try.
    #[inline]
    pub fn roll(&mut self, sides: usize) -> usize {
        let sides = sides as u32;
        loop {
            let product = (self.0.next_u64() >> 32) * u64::from(sides);
            if product as u32 >= sides || product as u32 >= sides.wrapping_neg() % sides {
                return (product >> 32) as usize;
            }
        }
    }

    /// Tosses up to 64 coins at once, as the low bits of a word. Each is 1 with `heads` chances in `of`.
    ///
    /// A coin takes the kth binary digit of that fraction with chance 2^-k. So a fair toss needs one draw for
    /// all the coins, and any other about seven.
    #[inline]
    pub fn toss(&mut self, coins: usize, heads: u32, of: u32) -> u64 {
        let (mut spinning, mut fallen, mut remainder) = (low_bits(coins), 0, heads);
        while spinning != 0 && remainder != 0 {
            let digit = 2 * remainder >= of;
            remainder = 2 * remainder - if digit { of } else { 0 };
            let falling = spinning & self.0.next_u64();
            fallen |= if digit { falling } else { 0 };
            spinning ^= falling;
        }
        fallen
    }

    /// How many of so many coins fall heads, each with one chance in `of`.
    pub fn binomial(&mut self, coins: usize, of: u32) -> usize {
        (0..coins).step_by(64).map(|tossed| self.toss(coins - tossed, 1, of).count_ones() as usize).sum()
    }
}

/// A word whose lowest `count` bits are set, or all 64 if `count` is more.
#[inline]
pub(super) fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}
