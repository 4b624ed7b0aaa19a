//! The components that several views share.

mod card_picker;
mod comparison;
mod failure;
mod heading;
mod note;
mod seed_field;

pub use card_picker::CardPicker;
pub use comparison::{Compared, Comparison, Verdict};
pub use failure::Failure;
pub use heading::Heading;
pub use note::Note;
pub use seed_field::SeedField;
