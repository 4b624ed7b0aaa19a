//! What the app keeps: between visits, through a reload, and while another view is open.

pub mod backup;
pub mod boards;
pub mod deal_settings;
pub mod deals;
pub mod decks;
mod draft;
pub mod drill;
mod format;
mod formats;
mod memory;
mod named;
pub mod per_tab;
pub mod routines;
pub mod shuffle_tests;
pub mod stacks;
mod store;
mod stored;
pub mod table;
pub mod trainer;
mod undo;

pub use draft::draft;
pub use format::{Format, Key, Saved, content, decode, encode, unmerge_list};
pub use formats::FORMATS;
pub use memory::{provide_memory, remembered, remembered_as};
pub use named::{List, ListError, Named};
pub use store::{Found, use_store};
pub use stored::Stored;
pub use undo::{Offer, Undos};
