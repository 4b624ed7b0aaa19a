use leptos::{html, prelude::*};
use platform::element;

use super::{
    button::{Button, Look},
    icon,
};

/// A modal dialog, whose content is built each time it opens.
/// Escape or the cross asks to close it, and the focus then goes back where it was.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, open) = (NodeRef::<html::Dialog>::new(), Memo::new(move |_| open.get()));
    Effect::new(move |_| dialog.get().map(|dialog| element::set_modal(&dialog, open.get())));
    // A close event comes late, and the dialog may have opened again since.
    let closed = move |_| {
        if dialog.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open() && open.get_untracked()) {
            on_close.run(());
        }
    };
    let title = move || open.get().then(|| title.get());
    view! {
        <dialog node_ref=dialog class=class aria-label=title on:close=closed>
            <header>
                <h2>{title}</h2>
                <Button label="Close" icon=icon::CLOSE look=Look::Icon on_click=on_close />
            </header>
            <div class="stack">
                <Show when=move || open.get()>{children()}</Show>
            </div>
        </dialog>
    }
}
