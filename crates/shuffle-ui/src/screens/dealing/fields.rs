//! A form's number fields, which must all be good before the form is acted on.

use leptos::prelude::*;
use shuffle_core::Count;

use crate::legacy::{
    platform::page,
    widgets::{Handler, Live, NumberField},
};

/// For each field that has been shown, whether its text is refused.
#[derive(Clone, Copy, Default)]
pub struct Fields(StoredValue<Vec<RwSignal<bool>>>);

impl Fields {
    pub fn number(self, label: &'static str, limits: Count, value: Live<u32>, on_change: Handler<u32>) -> AnyView {
        let refused = RwSignal::new(false);
        self.0.write_value().push(refused);
        view! { <NumberField label limits value on_change refused /> }.into_any()
    }

    /// A field that keeps its number in a signal.
    pub fn bound(self, label: &'static str, limits: Count, value: RwSignal<u32>) -> AnyView {
        self.number(label, limits, (move || value.get()).into(), (move |new| value.set(new)).into())
    }

    /// Whether every field that is still on the page is good. If one is not, it gets the focus.
    pub fn are_good(self) -> bool {
        let good = self.0.read_value().iter().all(|refused| refused.try_get_untracked() != Some(true));
        if !good {
            page::focus("[aria-invalid]");
        }
        good
    }
}
