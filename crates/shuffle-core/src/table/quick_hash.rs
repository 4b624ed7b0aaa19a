//! A quick hash for keys that are one number. The standard one would take most of a search's time.

use std::hash::{BuildHasherDefault, Hasher};

pub(super) type QuickHash = BuildHasherDefault<Mixer>;

#[derive(Default)]
pub(super) struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = mix(self.0 ^ number);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Spreads every bit of a number over all the others. No two numbers give the same result.
pub(super) fn mix(number: u64) -> u64 {
    let stir = |number: u64| (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let stirred = stir(stir(number));
    stirred ^ stirred >> 32
}
