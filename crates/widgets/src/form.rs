//! A form's fields, which must all be good before the form is acted on.

use leptos::{html, prelude::*};

/// For each field that has been shown, whether its text is refused, and its label.
#[derive(Clone, Copy, Default)]
pub struct Form(StoredValue<Vec<(RwSignal<bool>, NodeRef<html::Label>)>>);

impl Form {
    /// Takes in a field, for as long as its `refused` signal lives.
    pub fn watch(self, refused: RwSignal<bool>, label: NodeRef<html::Label>) {
        self.0.write_value().retain(|(refused, _)| !refused.is_disposed());
        self.0.write_value().push((refused, label));
    }

    /// A handler that acts only if every field is good. If one is not, it gets the focus.
    pub fn submit(self, act: impl Fn() + Copy) -> impl Fn() + Copy {
        move || self.first_refused().map_or_else(act, |label| _ = label.get_untracked().map(|label| label.focus()))
    }

    fn first_refused(self) -> Option<NodeRef<html::Label>> {
        self.0.read_value().iter().find(|(refused, _)| refused.try_get_untracked() == Some(true)).map(|field| field.1)
    }
}
