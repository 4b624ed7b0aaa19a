//! Bridge boards, read from PBN, from Bridge Base's LIN, or from a hand record.
//!
//! A board is four given hands, which [`Deal::board`](crate::dealing::Deal::board) deals in one pass.
//!
//! ```
//! use shuffle_core::bridge::{Seat, read_boards};
//!
//! let boards = read_boards(
//!     "Board 3
//!      North ♠A65 ♥J4 ♦A764 ♣A983
//!      East ♠QJT73 ♥9852 ♦K3 ♣Q7
//!      South ♠K82 ♥KQT3 ♦T52 ♣642",
//! )?;
//! assert_eq!((boards[0].number.as_str(), boards[0].dealer), ("3", Some(Seat::South)));
//! let west: Vec<String> = boards[0].hands.as_ref().unwrap().of(Seat::West).map(|card| card.to_string()).collect();
//! assert_eq!(west.join(" "), "9S 4S AH 7H 6H QD JD 9D 8D KC JC TC 5C");
//! # Ok::<(), shuffle_core::bridge::Unreadable>(())
//! ```

mod board;
mod hand_record;
mod hands;
mod lin;
mod pbn;
mod reader;

pub use board::{Board, Seat, Vulnerable};
pub use hands::{Hands, SUITS, sorted_pack};
pub use reader::{MAX_BYTES, Unreadable, read_boards};
