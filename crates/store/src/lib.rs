//! What the app keeps: between visits, through a reload, and while another view is open.

pub mod backup;
mod draft;
mod format;
mod memory;
mod shelf;
mod stored;

pub use draft::draft;
pub use format::{Format, Key, Saved, content, unmerge_list};
pub use format::{decode, encode};
pub use memory::{provide_memory, remembered, remembered_as};
pub use shelf::{Found, use_shelf};
pub use stored::Stored;
