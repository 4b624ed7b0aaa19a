use leptos::prelude::*;

/// An error, while there is one.
#[component]
pub fn Alert(#[prop(into)] message: Signal<Option<String>>) -> impl IntoView {
    let message = Memo::new(move |_| message.get());
    move || message.get().map(|message| view! { <p class="alert" role="alert">{message}</p> })
}
