use leptos::prelude::*;

/// Builds its children from new elements whenever `key` changes, which starts their animations and clears their fields.
#[component]
pub fn Afresh(#[prop(into)] key: Signal<usize>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [key.get()] key=|key| *key children=move |_| untrack(|| children()) /> }
}
