//! Fields for numbers and text.

use leptos::prelude::*;
use shuffle_core::Count;

use super::{Alert, Handler, Live, Text};
use crate::legacy::reactive::{effect, memo};

/// A whole number as people type it. A good value is passed on at each key.
/// A bad one stays in the field, and gets its message on Enter, on leaving the field or after a pause.
#[component]
pub fn NumberField(
    label: &'static str,
    limits: Count,
    #[prop(into)] value: Live<u32>,
    #[prop(into)] on_change: Handler<u32>,
    /// Kept true while the text is refused, for a form that must not go on.
    #[prop(optional)]
    refused: RwSignal<bool>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let problem = RwSignal::new(None::<String>);
    let value = memo(move || value.get());
    effect(move || {
        let value = value.get();
        if limits.parse(&text.read_untracked()) != Ok(value) {
            text.set(value.to_string());
            problem.set(None);
            refused.set(false);
        }
    });
    let judge = move || {
        if let Some(text) = text.try_get_untracked() {
            problem.set(limits.parse(&text).err().map(|error| error.to_string()));
        }
    };
    let typed = move |new: String| {
        let parsed = limits.parse(&new);
        text.set(new.clone());
        refused.set(parsed.is_err());
        if let Ok(value) = parsed {
            problem.set(None);
            on_change.run(value);
        } else {
            let judge_if_unchanged = move || {
                if text.try_get_untracked() == Some(new) {
                    judge();
                }
            };
            set_timeout(judge_if_unchanged, std::time::Duration::from_millis(700));
        }
    };
    view! {
        <div class="number-field">
            <label class="field">
                <span>{label}</span>
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-invalid=move || problem.read().is_some().then(|| "true".to_owned())
                    prop:value=move || text.get()
                    on:input=move |event| typed(event_target_value(&event))
                    on:change=move |_| judge()
                />
            </label>
            <Alert message=move || problem.get() />
        </div>
    }
}

/// One line of text, or several if `rows` is given.
#[component]
pub fn TextField(
    label: &'static str,
    text: RwSignal<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] rows: Option<u32>,
    /// What Enter does in a field of one line.
    #[prop(optional, into)]
    on_enter: Option<Live<()>>,
) -> impl IntoView {
    let typed = move |event| text.set(event_target_value(&event));
    let shown = move || text.get();
    let control = match rows {
        Some(rows) => view! {
            <textarea rows=rows.to_string() spellcheck="false" placeholder=placeholder prop:value=shown on:input=typed />
        }
        .into_any(),
        None => view! {
            <input
                type="text"
                autocomplete="off"
                placeholder=placeholder
                prop:value=shown
                on:input=typed
                on:keydown=move |event| {
                    if let Some(on_enter) = on_enter.as_ref().filter(|_| event.key() == "Enter") {
                        event.prevent_default();
                        on_enter.get();
                    }
                }
            />
        }
        .into_any(),
    };
    view! {
        <label class="field">
            <span>{label}</span>
            {control}
        </label>
    }
}

#[component]
pub fn Slider(
    label: &'static str,
    /// The least and the greatest value.
    #[prop(into)]
    range: Live<(u32, u32)>,
    #[prop(into)] value: Live<u32>,
    #[prop(into)] on_change: Handler<u32>,
    #[prop(default = 1)] step: u32,
    /// The value in words, if the bare number will not do.
    #[prop(optional, into)]
    reading: Option<Text>,
) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    let number = value.clone();
    let reading = reading.unwrap_or_else(|| (move || Count::grouped(number.get().into())).into());
    let spoken = reading.clone();
    // The range must be set before the value, or the browser clamps the value to the old range.
    effect(move || {
        let ((min, max), value) = (range.get(), value.get());
        if let Some(input) = input.get() {
            input.set_min(&min.to_string());
            input.set_max(&max.to_string());
            input.set_value(&value.to_string());
        }
    });
    view! {
        <label class="field slider">
            <span>{label} <b aria-hidden="true">{move || reading.get()}</b></span>
            <input
                type="range"
                node_ref=input
                step=step.to_string()
                aria-valuetext=move || spoken.get()
                on:input=move |event| _ = event_target_value(&event).parse().map(|value| on_change.run(value))
            />
        </label>
    }
}
