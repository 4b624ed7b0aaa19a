use leptos::prelude::*;
use platform::element;
use store::remembered_as;

/// A section that unfolds on request. Its content exists only while it is open.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    /// If this is left out, the fold remembers for itself whether it was open.
    #[prop(optional)]
    open: Option<RwSignal<bool>>,
    children: ChildrenFn,
) -> impl IntoView {
    let open = open.unwrap_or_else(|| remembered_as(&title.get_untracked(), RwSignal::default));
    view! {
        <details class="fold" prop:open=open on:toggle=move |event| _ = open.try_set(element::is_unfolded(&event))>
            <summary>{title}</summary>
            <div class="stack">
                <Show when=move || open.get()>{children()}</Show>
            </div>
        </details>
    }
}
