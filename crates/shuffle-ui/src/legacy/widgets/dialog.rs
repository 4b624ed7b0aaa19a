//! A modal dialog.

use leptos::{html, prelude::*};

use super::{Button, Look, Text, When, icon};
use crate::legacy::{platform::element, reactive::effect};

/// Its content is built each time it opens. Escape or the cross closes it, and the focus goes back where it was.
#[component]
pub fn Dialog(
    #[prop(into)] title: Text,
    open: RwSignal<bool>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    effect(move || {
        let open = open.get();
        if let Some(dialog) = dialog.get() {
            element::set_modal(&dialog, open);
        }
    });
    // A close event comes late, and the dialog may have opened again since.
    let closed = move |_| {
        if dialog.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            open.try_set(false);
        }
    };
    let name = title.clone();
    view! {
        <dialog node_ref=dialog class=class aria-label=move || open.get().then(|| name.get()) on:close=closed>
            <header>
                <h2>{move || if open.get() { title.get() } else { String::new() }}</h2>
                <Button label="Close" icon=icon::CLOSE look=Look::Icon on_click=move || open.set(false) />
            </header>
            <div class="stack">
                <When when=move || open.get()>{children()}</When>
            </div>
        </dialog>
    }
}
