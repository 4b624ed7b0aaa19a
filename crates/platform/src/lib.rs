//! The browser's services. They know nothing of screens, and what can fail returns a `Result`.

pub mod address;
pub mod calendar;
pub mod canvas;
pub mod element;
pub mod events;
pub mod files;
pub mod offline;
pub mod page;
pub mod picture;
pub mod pointer;
pub mod random;
pub mod route;
pub mod speech;
pub mod storage;
pub mod taps;
pub mod wake_lock;
pub mod words;
pub mod work;
pub mod worker;
