//! Parts of a page that come and go.

use leptos::prelude::*;

use super::{Live, Text, When, dynamic};
use crate::legacy::{platform::element, reactive::memo};

/// An error, while there is one.
#[component]
pub fn Alert(#[prop(into)] message: Live<Option<String>>) -> impl IntoView {
    let message = memo(move || message.get());
    dynamic(move || match message.get() {
        Some(message) => view! { <p class="alert" role="alert">{message}</p> }.into_any(),
        None => ().into_any(),
    })
}

/// A section that unfolds on request. Its content exists only while it is open.
#[component]
pub fn Fold(#[prop(into)] title: Text, #[prop(optional)] open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    view! {
        <details class="fold" prop:open=move || open.get() on:toggle=move |event| _ = open.try_set(element::is_unfolded(&event))>
            <summary>{move || title.get()}</summary>
            <div class="stack">
                <When when=move || open.get()>{children()}</When>
            </div>
        </details>
    }
}

/// Links to a screen's views.
#[component]
pub fn Tabs(
    label: &'static str,
    /// Each view's name and link.
    tabs: Vec<(&'static str, Text)>,
    #[prop(into)] current: Live<usize>,
) -> impl IntoView {
    let tab = |(at, (name, link)): (usize, (&'static str, Text))| {
        let current = current.clone();
        view! {
            <a href=move || link.get() aria-current=move || (current.get() == at).then(|| "page".to_owned())>
                {name}
            </a>
        }
        .into_any()
    };
    view! { <nav class="tabs" aria-label=label>{tabs.into_iter().enumerate().map(tab).collect::<Vec<_>>()}</nav> }
}
