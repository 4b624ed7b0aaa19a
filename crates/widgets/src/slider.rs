use std::ops::RangeInclusive;

use leptos::{html, prelude::*};
use platform::words::grouped;

#[component]
pub fn Slider(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] range: Signal<RangeInclusive<u32>>,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] on_change: Callback<u32>,
    #[prop(default = 1)] step: u32,
    /// The value in words, if the bare number will not do.
    #[prop(optional, into)]
    reading: Option<Signal<String>>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let reading = reading.unwrap_or_else(|| Signal::derive(move || grouped(value.get())));
    // The range must be set before the value, or the browser clamps the value to the old range.
    Effect::new(move || {
        let (range, value) = (range.get(), value.get());
        if let Some(input) = input.get() {
            input.set_min(&range.start().to_string());
            input.set_max(&range.end().to_string());
            input.set_value(&value.to_string());
        }
    });
    view! {
        <label class="field slider">
            <span>{label} <b aria-hidden="true">{reading}</b></span>
            <input
                type="range"
                node_ref=input
                step=step
                aria-valuetext=reading
                on:input:target=move |event| on_change.run(event.target().value_as_number() as u32)
            />
        </label>
    }
}
