//! What a stack deals: the poker hands that the dealer wins, the cards that spell, and any card at any number.
//!
//! ```
//! use shuffle_core::{Stack, table::deals::{Category, dealer_wins}};
//!
//! let best = &dealer_wins(&Stack::find("aronson").unwrap().deck())[0];
//! assert_eq!((best.deal.hands, best.deal.cut, best.strength.category()), (4, 18, Category::StraightFlush));
//! ```

mod finding;
mod poker;
mod wins;

pub use finding::{cut_for, letters, spellers};
pub use poker::{Category, Strength};
pub use wins::{Deal, Win, dealer_wins};
