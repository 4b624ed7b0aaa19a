//! The browser's services. No other part of the app calls web-sys.

pub mod address;
pub mod canvas;
pub mod element;
pub mod files;
pub mod page;
pub mod pointer;
pub mod random;
pub mod speech;
pub mod storage;
pub mod wake_lock;
pub mod worker;
