use leptos::prelude::*;
use platform::page;

/// A view's answer in a few words, and the sentences that explain it. A changed answer is read out.
#[component]
pub fn Heading(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] lede: Signal<String>,
    /// Holds while the answer is being worked out.
    #[prop(optional, into)]
    busy: Signal<bool>,
    /// What is read out before a changed answer.
    #[prop(optional, into)]
    news: Signal<String>,
) -> impl IntoView {
    let (title, lede) = (Memo::new(move |_| title.get()), Memo::new(move |_| lede.get()));
    Effect::new(move |settled: Option<Option<String>>| {
        if busy.get() {
            return settled.flatten();
        }
        if settled.flatten().is_some_and(|settled| settled != *title.read()) {
            page::announce(&format!("{} {}", news.get_untracked(), title.get()));
        }
        Some(title.get())
    });
    view! {
        <header class="mixing-heading" aria-busy=move || busy.get().to_string()>
            <h1 tabindex="-1">{title}</h1>
            <p class="lede">{lede}</p>
        </header>
    }
}
