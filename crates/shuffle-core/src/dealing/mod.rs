//! Soft Shuffle: sorting a real deck into a drawn or chosen order by dealing it to piles.
//!
//! In each pass the cards are dealt singly from the top, face down, so a pile reverses its cards. The piles are then
//! gathered in the order of their labels, with the first on top. A [`Request`] says what is wanted, a [`Layout`] says
//! on how many piles and in how many passes, and a [`Deal`] holds the calls and the player's place in them.
//!
//! | To get | Ask for | Cards moved, in two passes |
//! |---|---|---|
//! | A random order of `n` cards | [`Request::shuffle`] | 2`n` |
//! | The same, with no counting | [`Request::uncounted`] | 2`n` |
//! | The same, shared by `d` people | [`Together`] | About 3`n`/`d` each |
//! | Only the top `k` | [`Request::top_only`] | `n` + `k` |
//! | Hands or packs | [`Request::hands`], [`Request::packs`] | `n`, in one pass |
//! | A chosen order | [`Request::arrange`], [`Request::order`] | 2`n` |
//! | The same from any order, face up | [`Request::sort`] | 2`n` |
//! | A bridge board | [`Deal::board`] | 52, in one pass |
//!
//! The method is that of softshuffle.co.uk. Kyle Treleaven's paper on sorting with pile shuffles (arXiv:2503.11463)
//! covers the fewest piles.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use shuffle_core::dealing::{Deal, Layout, Request};
//!
//! let request = Request::shuffle(52)?;
//! let layout = Layout::choices(&request, None)?[0];
//! assert_eq!((layout.passes(), layout.piles()), (2, 6));
//!
//! // A seed cannot reach every order of a large deck: a real shuffle needs the system's random source.
//! let deal = Deal::new(&request, layout, &mut ChaCha8Rng::seed_from_u64(1))?;
//! let labels: Vec<String> = deal.calls().iter().map(|&pile| deal.mat().label(pile)).collect();
//! assert_eq!(labels.len(), 52);
//! # Ok::<(), shuffle_core::dealing::DealError>(())
//! ```

mod deal;
mod face_up;
mod goal;
mod layout;
mod mat;
mod packs;
mod plan;
mod record;
mod repair;
mod request;
mod section_text;
mod sections;
mod time;
mod together;
mod uncounted;

pub use deal::{Deal, Stage};
pub use goal::Goal;
pub use layout::Layout;
pub use mat::{Mat, Pile};
pub use repair::Move;
pub use request::Request;
pub use sections::{Section, Sections};
pub use time::Time;
pub use together::Together;

use crate::{Count, CountError};

/// The sizes of deck that can be dealt.
pub const CARDS: Count = Count::new("The number of cards", 2, 10_000);

/// Why something cannot be dealt or repaired, as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DealError(String);

impl From<CountError> for DealError {
    fn from(error: CountError) -> Self {
        Self(error.to_string())
    }
}

fn check(limits: Count, value: usize) -> Result<(), DealError> {
    limits.check(value.try_into().unwrap_or(u32::MAX))?;
    Ok(())
}

fn require(holds: bool, otherwise: &str) -> Result<(), DealError> {
    if holds { Ok(()) } else { Err(DealError(otherwise.into())) }
}
