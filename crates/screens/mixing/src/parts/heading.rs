use leptos::{html, prelude::*};
use platform::{page, work::Status};

/// A view's answer in a few words, and the sentences that explain it. A changed answer is read out.
#[component]
pub fn Heading(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] lede: Signal<String>,
    /// Of the work that finds the answer.
    #[prop(optional, into)]
    status: Option<Signal<Status>>,
    /// Takes the focus when the control that had it goes.
    #[prop(optional)]
    title_ref: NodeRef<html::H1>,
    /// What is read out before a changed answer.
    #[prop(optional, into)]
    news: Signal<String>,
) -> impl IntoView {
    let (title, lede) = (Memo::new(move |_| title.get()), Memo::new(move |_| lede.get()));
    let busy = move || status.is_some_and(|status| status.get() == Status::Running);
    Effect::new(move |settled: Option<Option<String>>| {
        if busy() {
            return settled.flatten();
        }
        if settled.flatten().is_some_and(|settled| settled != *title.read()) {
            page::announce(&format!("{} {}", news.get_untracked(), title.get()));
        }
        Some(title.get())
    });
    view! {
        <header class="mixing-heading" aria-busy=move || busy().to_string()>
            <h1 node_ref=title_ref tabindex="-1">{title}</h1>
            <p class="lede">{lede}</p>
        </header>
    }
}
