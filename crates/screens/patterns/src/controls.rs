//! The controls that the panels are made of.

use leptos::prelude::*;
use platform::words::Choices;
use shuffle_core::Count;
use widgets::{Button, Look, NumberField, Segments, Select, Toggle, icon};

use super::{defaults, settings::Settings, state::State};

/// Picks out the one setting that a control shows and changes.
type Field<T> = fn(&mut Settings) -> &mut T;

fn bind<T: Copy + Send + Sync + 'static>(field: Field<T>) -> (Signal<T>, Callback<T>) {
    let State { settings, .. } = expect_context();
    (
        Signal::derive(move || *field(&mut settings.get())),
        Callback::new(move |value| *field(&mut settings.write()) = value),
    )
}

pub fn segments<T: Copy + PartialEq + Send + Sync>(
    label: &'static str,
    choices: Choices<T>,
    field: Field<T>,
) -> AnyView {
    let (value, on_choose) = bind(field);
    view! { <Segments<T> label options=choices.options() value on_choose /> }.into_any()
}

pub fn select<T: Copy + PartialEq + Send + Sync>(label: &'static str, choices: Choices<T>, field: Field<T>) -> AnyView {
    let (value, on_choose) = bind(field);
    view! { <Select<T> label options=choices.options() value on_choose /> }.into_any()
}

pub fn toggle(label: &'static str, field: Field<bool>) -> AnyView {
    let (on, on_change) = bind(field);
    view! { <Toggle label on on_change /> }.into_any()
}

#[component]
pub fn EnlargeToggle() -> impl IntoView {
    let State { enlarged, .. } = expect_context();
    view! { <Toggle label="Enlarge small downloads" on=enlarged on_change=move |on| enlarged.set(on) /> }
}

/// A number that is typed, or stepped by buttons.
#[component]
pub fn Stepper(
    label: &'static str,
    #[prop(into)] limits: Signal<Count>,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] on_change: Callback<u32>,
    /// Sizes go by two, since an odd card only stands still.
    #[prop(default = 2)]
    stride: i32,
    /// Whether an odd number is refused.
    #[prop(optional)]
    even: bool,
) -> impl IntoView {
    let step = move |by: i32| {
        if let Ok(next) = limits.get().check(value.get().saturating_add_signed(by)) {
            on_change.run(next);
        }
    };
    let objection = move |number: u32| defaults::even(number).err().filter(|_| even).map(|why| why.to_string());
    view! {
        <div class="pattern-number">
            <NumberField label limits value on_change objection />
            <Button label=format!("{label}: less") icon=icon::LESS look=Look::Icon on_click=move || step(-stride) />
            <Button label=format!("{label}: more") icon=icon::MORE look=Look::Icon on_click=move || step(stride) />
        </div>
    }
}
