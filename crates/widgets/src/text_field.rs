use leptos::{either::Either, ev, prelude::*};

/// One line of text, or several if `rows` is given. A `saved::draft` keeps the text through a reload.
#[component]
pub fn TextField(
    label: &'static str,
    text: RwSignal<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] rows: Option<u32>,
    /// What Enter does in a field of one line.
    #[prop(optional, into)]
    on_enter: Option<Callback<()>>,
) -> impl IntoView {
    let press = move |event: ev::KeyboardEvent| {
        if let Some(on_enter) = on_enter.filter(|_| event.key() == "Enter") {
            event.prevent_default();
            on_enter.run(());
        }
    };
    let control = match rows {
        Some(rows) => {
            Either::Left(view! { <textarea rows=rows spellcheck="false" placeholder=placeholder bind:value=text /> })
        }
        None => Either::Right(view! {
            <input type="text" autocomplete="off" placeholder=placeholder bind:value=text on:keydown=press />
        }),
    };
    view! {
        <label class="field">
            <span>{label}</span>
            {control}
        </label>
    }
}
