//! The field for a note, which goes to the table as it is typed.

use leptos::prelude::*;
use store::{draft, routines::check_note};
use widgets::Alert;

use super::handle::{TableHandle, use_table};

/// Text that is too long for a note, kept until it has been shortened. It starts with the note that it is meant
/// to replace, so that it never shows in place of another.
#[derive(Clone, Copy)]
pub struct NoteDraft {
    table: TableHandle,
    text: RwSignal<String>,
}

impl NoteDraft {
    pub fn named(name: &str) -> Self {
        Self { table: use_table(), text: draft(name) }
    }

    /// Why the text for this step, or for the whole at 0, is not its note yet.
    pub fn problem(self, number: usize) -> Option<String> {
        check_note(&self.too_long(number)?).err().map(|why| format!("{why} Shorten it to keep it."))
    }

    fn too_long(self, number: usize) -> Option<String> {
        self.text.read().strip_prefix(&self.heading(number)).map(Into::into)
    }

    fn heading(self, number: usize) -> String {
        let table = self.table.read();
        format!("{number} {} {}", table.setup().note(number).len(), table.setup().note(number))
    }

    fn write(self, number: usize, text: String) {
        if check_note(&text).is_err() {
            return self.text.set(self.heading(number) + &text);
        }
        if self.too_long(number).is_some() {
            self.text.set(String::new());
        }
        self.table.update(|table| table.write_note(number, text));
    }
}

#[component]
pub fn NoteField(label: &'static str, #[prop(into)] number: Signal<usize>, draft: NoteDraft) -> impl IntoView {
    let text =
        move || draft.too_long(number.get()).unwrap_or_else(|| draft.table.read().setup().note(number.get()).into());
    view! {
        <label class="field table-note">
            <span>{label}</span>
            <textarea rows="2" dir="auto" prop:value=text on:input:target=move |event| draft.write(number.get(), event.target().value()) />
        </label>
        <Alert message=move || draft.problem(number.get()) reveal=true />
    }
}
