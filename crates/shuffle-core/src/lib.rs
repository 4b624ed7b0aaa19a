//! The rules and mathematics of shuffling cards.
//!
//! The crate is pure: it has no browser, clock or global random source, and whatever needs chance takes the caller's
//! generator. Decks are written top card first. A [`Deck`] is a list of [`Card`]s, a [`Permutation`] rearranges one,
//! and a [`Position`] is a place in one. [`notation`] reads decks as people write them.
//!
//! # Exact moves: [`table`]
//!
//! A [`Step`](table::Step) is a move that a hand can make. Seven of them turn a new deck into Tamariz's stack.
//!
//! ```
//! use shuffle_core::{Stack, table::{Replay, Step}};
//!
//! let steps = Step::parse_list("out, out, out, out, reverse 26, out 18, cut 9")?;
//! let replay = Replay::new(52, &steps)?;
//! let deck = Stack::find("fournier").unwrap().deck().rearranged(replay.order());
//! assert_eq!(deck, Stack::find("mnemonica").unwrap().deck());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A fair shuffle by dealing: [`dealing`]
//!
//! A [`Deal`](dealing::Deal) draws a random order, and calls a pile for each card. Whoever deals as called, and
//! gathers the piles after each pass, ends with the deck in that order.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use shuffle_core::dealing::{Deal, Layout, Request};
//!
//! let request = Request::shuffle(52)?;
//! let layout = Layout::choices(&request, None)?[0];
//! let deal = Deal::new(&request, layout, &mut ChaCha8Rng::seed_from_u64(1))?;
//!
//! let mut deck: Vec<usize> = (0..52).collect();
//! for calls in deal.passes() {
//!     // A pile reverses its cards, and the first pile is gathered on top.
//!     let mut dealt: Vec<_> = calls.iter().zip(deck).rev().collect();
//!     dealt.sort_by_key(|&(pile, _)| pile);
//!     deck = dealt.into_iter().map(|(_, card)| card).collect();
//! }
//! assert_eq!(deck, deal.target().indices());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # How many shuffles: [`mixing`]
//!
//! A riffle at most doubles a deck's rising sequences, which is why a few leave it far from random. For 52 cards the
//! distance first falls under a half at seven. [`lab`] judges routines of other moves, by simulation.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use shuffle_core::{Permutation, mixing::{Measure, RiffleModel}};
//!
//! let mut rng = ChaCha8Rng::seed_from_u64(1);
//! let twice = Permutation::riffle(52, &mut rng).then(&Permutation::riffle(52, &mut rng));
//! assert_eq!(twice.rising_sequences(), 4);
//!
//! let model = RiffleModel::new(52)?;
//! let needed = model.riffles_needed(Measure::TotalVariation, 0.5).unwrap();
//! assert_eq!(needed.count(), 7);
//! assert_eq!(format!("{:.3}", model.distances(needed).total_variation), "0.334");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Pictures of perfect shuffles: [`patterns`]
//!
//! Shuffle a row that is half black and half white, and write each result under the last.
//!
//! ```
//! use shuffle_core::patterns::{Row, Variant};
//!
//! let picture = Row::new(8)?.stacked(Variant::Plain, 3)?;
//! let ink = |row: &[u8]| row.iter().map(|&cell| if cell == 0 { '#' } else { '.' }).collect::<String>();
//! assert_eq!(picture.rows().map(ink).collect::<Vec<_>>(), [
//!     "####....",
//!     ".#.#.#.#",
//!     "..##..##",
//!     "....####",
//! ]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod card;
mod count;
mod deck;
mod permutation;
mod position;
mod stacks;

pub mod bridge;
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
