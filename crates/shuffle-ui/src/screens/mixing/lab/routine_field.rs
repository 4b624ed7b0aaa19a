use leptos::{ev, prelude::*};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use shuffle_core::lab::Routine;

use super::{
    state::{Action, Slot, State},
    words::SLOTS,
};
use crate::{saved::draft, widgets::Alert};

/// How long after the last key a routine counts as typed.
const PAUSE_MS: f64 = 700.0;

/// A routine as text. It is taken on Enter, on leaving the field, or after a pause. A bad one stays, with its message.
#[component]
pub fn RoutineField(which: Slot) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let routine = Memo::new(move |_| state.read().routine(which).cloned().unwrap_or_default());
    let text = draft(&format!("lab.routine.{}", SLOTS.name(which)));
    let typed = Memo::new(move |_| text.read().parse::<Routine>());
    let typing = RwSignal::new(false);
    let finish = move || {
        if typing.try_get_untracked() == Some(true) {
            typing.set(false);
            typed.get_untracked().into_iter().for_each(|typed| state.write().apply(Action::Replace(which, typed)));
        }
    };
    let UseTimeoutFnReturn { start: finish_after_pause, .. } = use_timeout_fn(move |()| finish(), PAUSE_MS);
    // On an iPhone, a tap on a button does not take the focus from the field.
    let early = UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(window(), ev::pointerdown, move |_| finish(), early);
    Effect::new(move |earlier: Option<()>| {
        let (routine, typed) = (routine.get(), typed.get_untracked());
        let was_left_unfinished = earlier.is_none() && typed.is_err();
        if !was_left_unfinished && typed.as_ref() != Ok(&routine) {
            text.set(routine.to_string());
        }
    });
    let problem = Memo::new(move |shown: Option<&Option<String>>| match typed.get().err() {
        Some(_) if typing.get() => shown.cloned().flatten(),
        why => why.map(|why| why.to_string()),
    });
    view! {
        <label class="field lab-text">
            <span>"Routine"</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                placeholder="3 riffles, box, riffle, cut"
                aria-invalid=move || problem.read().is_some().then_some("true")
                prop:value=text
                on:input:target=move |event| {
                    text.set(event.target().value());
                    typing.set(true);
                    finish_after_pause(());
                }
                on:change=move |_| finish()
            />
        </label>
        <Alert message=problem />
    }
}
