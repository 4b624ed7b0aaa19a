//! A form's fields, which must all be good before the form is acted on.

use leptos::prelude::*;
use platform::page;
use shuffle_core::Count;
use widgets::NumberField;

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

    /// Whether every field is good. If one is not, it gets the focus.
    pub fn is_good(self) -> bool {
        let is_good = self.0.read_value().iter().all(|refused| refused.try_get_untracked() != Some(true));
        if !is_good {
            page::focus("[aria-invalid], .refused textarea");
        }
        is_good
    }
}

#[component]
pub fn Number(
    form: Form,
    label: &'static str,
    limits: Count,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] on_change: Callback<u32>,
) -> impl IntoView {
    view! { <NumberField label limits value on_change refused=form.watch() /> }
}
