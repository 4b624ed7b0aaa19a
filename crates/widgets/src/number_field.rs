use leptos::{html, prelude::*};
use shuffle_core::Count;

use super::{alert::Alert, form::Form, typing::use_typing};

/// A whole number as people type it.
///
/// Half-typed is not typed: the number is passed on when no further digit could follow, on Enter, on leaving the
/// field, or after a pause. A bad one stays in the field, with its message. Since a pause may fall in the middle of
/// a number, a state should not overwrite one setting to fit another: it keeps both, and fits them when it is read.
#[component]
pub fn NumberField(
    label: &'static str,
    #[prop(into)] limits: Signal<Count>,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] on_change: Callback<u32>,
    /// A further test of a number that is within the limits, which gives the reason for a refusal.
    #[prop(optional, into)]
    objection: Option<Callback<u32, Option<String>>>,
    /// Kept true while the text is refused, for a button that must then be disabled.
    #[prop(optional)]
    refused: RwSignal<bool>,
    #[prop(optional)] form: Option<Form>,
) -> impl IntoView {
    let field = NodeRef::<html::Label>::new();
    form.inspect(|form| form.watch(refused, field));
    let value = Memo::new(move |_| value.get());
    let text = RwSignal::new(value.get_untracked().to_string());
    let number = Memo::new(move |_| {
        let number = limits.get().parse(&text.read()).map_err(|why| why.to_string())?;
        objection.and_then(|objection| objection.run(number)).map_or(Ok(number), Err)
    });
    let typing = use_typing(move || number.get_untracked().into_iter().for_each(|number| on_change.run(number)));
    let typed = move |new: String| {
        text.set(new);
        typing.go_on();
        refused.set(number.read().is_err());
        if number.get().is_ok_and(|number| number.saturating_mul(10) > limits.get().max()) {
            typing.finish();
        }
    };
    Effect::new(move || {
        let value = value.get();
        if number.get_untracked() != Ok(value) {
            text.set(value.to_string());
            refused.set(false);
        }
    });
    let problem = typing.problem(move || number.get().err());
    view! {
        <div class="number-field">
            <label node_ref=field class="field">
                <span>{label}</span>
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-invalid=move || problem.read().is_some().then_some("true")
                    prop:value=text
                    on:input:target=move |event| typed(event.target().value())
                    on:change=move |_| typing.finish()
                />
            </label>
            <Alert message=problem reveal=true />
        </div>
    }
}
