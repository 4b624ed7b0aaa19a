//! Unfinished text, which outlasts another view and a reload. Each tab has its own.

use leptos::prelude::*;
use platform::storage::Area;

use super::memory::remembered_as;

/// The text of the field called `name`, such as `table.deck`.
pub fn draft(name: &str) -> RwSignal<String> {
    let key = format!("dovetail.draft.{name}");
    remembered_as(&key.clone(), move || {
        let text = RwSignal::new(Area::Tab.read(&key).unwrap_or_default());
        // Nothing has said that a draft is saved, so there is no failure to report.
        Effect::new(move || _ = Area::Tab.write(&key, &text.read()));
        text
    })
}
