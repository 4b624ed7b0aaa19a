//! The components that several views share.

mod card_picker;
mod comparison;
mod fields;
mod heading;
mod note;
mod slow_work;

pub use card_picker::CardPicker;
pub use comparison::{Compared, Comparison, Verdict};
pub use fields::{NumberSetting, SeedField};
pub use heading::Heading;
pub use note::{Note, headings};
pub use slow_work::SlowWork;
