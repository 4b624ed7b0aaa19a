use leptos::{html, prelude::*};
use platform::element;

/// An error, while there is one.
#[component]
pub fn Alert(
    #[prop(into)] message: Signal<Option<String>>,
    /// Scrolls to it when it comes, as the answer to something just typed must.
    #[prop(optional)]
    reveal: bool,
) -> impl IntoView {
    let (message, line) = (Memo::new(move |_| message.get()), NodeRef::<html::P>::new());
    Effect::watch(
        move || message.read().is_some().then(|| line.get()).flatten().filter(|_| reveal),
        |line, _, _| line.iter().for_each(|line| element::bring_into_view(line)),
        false,
    );
    move || message.get().map(|message| view! { <p node_ref=line class="alert" role="alert">{message}</p> })
}
