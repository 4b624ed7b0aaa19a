//! The components that several views share.

mod card_picker;
mod comparison;
mod fields;
mod heading;
mod parsed_field;
mod slow_work;
mod titled_table;

pub use card_picker::CardPicker;
pub use comparison::{Compared, Comparison, printed};
pub use fields::{NumberSetting, SeedField};
pub use heading::Heading;
pub use parsed_field::ParsedField;
pub use slow_work::SlowWork;
pub use titled_table::{TitledTable, headings};
