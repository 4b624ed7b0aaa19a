//! Controls that the screens share. None is generic, so each is compiled once.

mod button;
mod card;
mod choice;
mod data_table;
mod dialog;
mod field;
pub mod icon;
mod panels;
mod props;

pub use button::{Button, CopyButton, FileButton, Look};
pub use card::{CardBack, CardFace, CardLabel};
pub use choice::{Segments, Select, Toggle};
pub use data_table::DataTable;
pub use dialog::Dialog;
pub use field::{NumberField, Slider, TextField};
pub use icon::Icon;
pub use panels::{Alert, Fold, Tabs};
pub use props::{Handler, Live, Text, When, dynamic, later};
