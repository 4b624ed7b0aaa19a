//! A number that is typed, or stepped by buttons.

use leptos::prelude::*;
use shuffle_core::Count;
use widgets::{Button, Look, NumberField, icon};

use super::defaults;

#[component]
pub fn Stepper(
    label: &'static str,
    #[prop(into)] limits: Signal<Count>,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] on_change: Callback<u32>,
    /// Sizes go by two, since an odd card only stands still.
    #[prop(default = 2)]
    stride: i32,
    /// Whether an odd number is refused.
    #[prop(optional)]
    even: bool,
) -> impl IntoView {
    let step = move |by: i32| {
        if let Ok(next) = limits.get().check(value.get().saturating_add_signed(by)) {
            on_change.run(next);
        }
    };
    let objection = move |number: u32| defaults::even(number).err().filter(|_| even).map(|why| why.to_string());
    view! {
        <div class="pattern-number">
            <NumberField label limits value on_change objection />
            <Button label=format!("{label}: less") icon=icon::LESS look=Look::Icon on_click=move || step(-stride) />
            <Button label=format!("{label}: more") icon=icon::MORE look=Look::Icon on_click=move || step(stride) />
        </div>
    }
}
