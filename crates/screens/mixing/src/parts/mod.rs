//! The components that several views share.

mod card_picker;
mod comparison;
mod fields;
mod heading;
mod slow_work;

pub use card_picker::CardPicker;
pub use comparison::{Agreement, Compared, Comparison};
pub use fields::{NumberSetting, SeedField};
pub use heading::Heading;
use leptos::prelude::*;
pub use slow_work::SlowWork;

/// The names of a table's columns.
pub fn headings(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}

/// A titled panel of words and tables.
#[component]
pub fn Note(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="panel mixing-note">
            <h2>{title}</h2>
            {children()}
        </div>
    }
}
