use leptos::prelude::*;
use platform::route::Link;

/// A row of [`Tab`]s.
#[component]
pub fn Tabs(label: &'static str, children: Children) -> impl IntoView {
    view! { <nav class="tabs" aria-label=label>{children()}</nav> }
}

/// A link to one of a screen's views.
#[component]
pub fn Tab(
    #[prop(into)] label: String,
    #[prop(into)] link: Signal<Link>,
    #[prop(into)] current: Signal<bool>,
) -> impl IntoView {
    view! {
        <a href=move || link.read().to_string() aria-current=move || current.get().then_some("page")>
            {label}
        </a>
    }
}
