//! The rules and mathematics of shuffling cards.
//!
//! The crate is pure: it has no browser, clock or global random source, and
//! whatever needs chance takes the caller's generator. Decks are written top
//! card first.
//!
//! ```
//! use shuffle_core::{Permutation, Stack};
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//!
//! let deck = Stack::find("mnemonica").unwrap().deck();
//! let riffle = Permutation::riffle(52, &mut ChaCha8Rng::seed_from_u64(1));
//! assert_eq!(riffle.apply(deck.cards()).len(), 52);
//! assert_eq!(riffle.rising_sequences(), 2);
//! ```
#![deny(missing_docs)]

mod card;
mod count;
mod deck;
mod permutation;
mod position;
mod stacks;

pub mod dealing;
pub mod lab;
pub mod mixing;
pub mod notation;
pub mod patterns;
pub mod table;

pub use card::{Card, NotACard, Rank, Suit};
pub use count::{Count, CountError};
pub use deck::{Deck, DeckError};
pub use permutation::{NotAPermutation, Permutation};
pub use position::Position;
pub use stacks::Stack;
