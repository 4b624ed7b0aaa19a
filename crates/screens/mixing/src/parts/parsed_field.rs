use leptos::prelude::*;
use widgets::{Alert, use_typing};

/// A value as text. It is taken on Enter, on leaving the field, or after a pause. A bad one stays, with its message.
#[component]
pub fn ParsedField(
    label: &'static str,
    placeholder: &'static str,
    /// A draft, which may have been left unfinished.
    text: RwSignal<String>,
    /// The value, written out.
    #[prop(into)]
    value: Signal<String>,
    /// Writes a text as `value` would, or says why it is bad.
    rewrite: fn(&str) -> Result<String, String>,
    /// The text is finished, and may be bad.
    #[prop(into)]
    on_finish: Callback<()>,
    /// Puts this text in the field, since the value has been changed in another way.
    #[prop(into)]
    on_replace: Callback<String>,
    #[prop(optional, into)] on_input: Option<Callback<String>>,
) -> impl IntoView {
    let (value, typed) = (Memo::new(move |_| value.get()), move || rewrite(&text.read()));
    let typing = use_typing(move || untrack(|| on_finish.run(())));
    Effect::new(move |earlier: Option<()>| {
        let (value, typed) = (value.get(), untrack(typed));
        let was_left_unfinished = earlier.is_none() && typed.is_err() && !text.read_untracked().is_empty();
        if !was_left_unfinished && typed.as_ref() != Ok(&value) {
            untrack(|| on_replace.run(value));
        }
    });
    let problem = typing.problem(move || typed().err());
    view! {
        <label class="field parsed-field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                placeholder=placeholder
                aria-invalid=move || problem.read().is_some().then_some("true")
                prop:value=text
                on:input:target=move |event| {
                    text.set(event.target().value());
                    on_input.inspect(|on_input| on_input.run(event.target().value()));
                    typing.go_on();
                }
                on:change=move |_| typing.finish()
            />
        </label>
        <Alert message=problem reveal=true />
    }
}
