//! The tools that answer the reverse questions: how to get to an order, and how to get back.
//!
//! What they are asked is part of the table, in [`questions`](super::questions), so every answer has a link.

mod answer;
mod by_hand;
mod ending;
mod order_picker;
mod route;
mod slips;
mod solver;
mod way_back;

pub use ending::Ending;
pub use route::OrderRoute;
pub use slips::FindSlip;
pub use solver::Solver;
pub use way_back::WayBack;
