//! The system's random source.

use rand::{Rng, rand_core::UnwrapErr};

/// A generator with no seed: every draw comes from `crypto.getRandomValues`.
pub fn system() -> impl Rng {
    UnwrapErr(getrandom::SysRng)
}
