//! Choosing among a few things. Choices go in and out by their index.

use leptos::prelude::*;

use super::{Button, Handler, Live};

/// A row of buttons, of which one is in.
#[component]
pub fn Segments(
    label: &'static str,
    options: Vec<&'static str>,
    #[prop(into)] chosen: Live<usize>,
    #[prop(into)] on_choose: Handler<usize>,
) -> impl IntoView {
    let segment = |(at, option): (usize, &'static str)| {
        let (chosen, on_choose) = (chosen.clone(), on_choose.clone());
        view! { <Button label=option pressed=move || chosen.get() == at on_click=move || on_choose.run(at) /> }
            .into_any()
    };
    view! {
        <div class="field" role="group" aria-label=label>
            <span aria-hidden="true">{label}</span>
            <div class="segments">{options.into_iter().enumerate().map(segment).collect::<Vec<_>>()}</div>
        </div>
    }
}

/// A drop-down menu.
#[component]
pub fn Select(
    label: &'static str,
    #[prop(into)] options: Live<Vec<String>>,
    #[prop(into)] chosen: Live<usize>,
    #[prop(into)] on_choose: Handler<usize>,
) -> impl IntoView {
    let options = move || {
        let option = |(at, words): (usize, String)| {
            let chosen = chosen.clone();
            view! { <option prop:selected=move || chosen.get() == at>{words}</option> }.into_any()
        };
        options.get().into_iter().enumerate().map(option).collect::<Vec<_>>()
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select
                aria-label=label
                on:change:target=move |event| _ = event.target().selected_index().try_into().map(|at| on_choose.run(at))
            >
                {options}
            </select>
        </label>
    }
}

/// A check box.
#[component]
pub fn Toggle(
    label: &'static str,
    #[prop(into)] on: Live<bool>,
    #[prop(into)] on_change: Handler<bool>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <input
                type="checkbox"
                prop:checked=move || on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            {label}
        </label>
    }
}
