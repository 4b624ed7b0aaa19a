use leptos::prelude::*;

/// A check box.
#[component]
pub fn Toggle(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    // Writing the old value again in the middle of a click would take the click back.
    let on = Memo::new(move |_| on.get());
    view! {
        <label class="toggle">
            <input type="checkbox" prop:checked=on on:change:target=move |event| on_change.run(event.target().checked()) />
            {label}
        </label>
    }
}
