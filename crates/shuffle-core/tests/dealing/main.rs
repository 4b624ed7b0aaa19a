//! Soft Shuffle, checked by a player who only follows the calls.

mod boards;
mod face_up;
mod layouts;
mod less_dealing;
mod orders;
mod other_deals;
mod packs;
mod progress;
mod repairs;
mod table;
