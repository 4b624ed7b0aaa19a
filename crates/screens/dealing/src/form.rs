//! A form's fields, which must all be good before the form is acted on.

use leptos::prelude::*;
use platform::page;

/// For each field that has been shown, whether its text is refused.
#[derive(Clone, Copy, Default)]
pub struct Form(StoredValue<Vec<RwSignal<bool>>>);

impl Form {
    /// A signal for a field to keep true while its text is refused. It counts for as long as the field's component.
    pub fn watch(self) -> RwSignal<bool> {
        let refused = RwSignal::new(false);
        self.0.write_value().retain(|field| !field.is_disposed());
        self.0.write_value().push(refused);
        refused
    }

    /// A handler that acts only if every field is good. If one is not, it gets the focus.
    pub fn submit(self, act: impl Fn() + Copy) -> impl Fn() + Copy {
        move || {
            let is_good = self.0.read_value().iter().all(|refused| refused.try_get_untracked() != Some(true));
            if is_good { act() } else { page::focus("[aria-invalid], .refused textarea") }
        }
    }
}
