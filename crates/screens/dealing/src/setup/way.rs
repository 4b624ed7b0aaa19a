//! Tap, timer or voice: what gives the calls of the next deal that is started.

use leptos::prelude::*;
use platform::speech;
use store::{
    Stored,
    deal_settings::{Mode, Settings},
};
use widgets::Segments;

use crate::state::State;

const WAYS: [(Mode, &str); 3] = [(Mode::Step, "Tap"), (Mode::Stream, "Timer"), (Mode::Spoken, "Voice")];

#[component]
pub fn WayOfDealing() -> impl IntoView {
    let (state, settings) = (expect_context::<RwSignal<State>>(), Stored::<Settings>::open());
    let has_voice = speech::use_has_voice();
    // Pages are turned by a tap too.
    let value = move || Some(state.read().settings()).filter(Settings::is_timed).map_or(Mode::Step, |it| it.mode);
    let on_choose = move |mode| {
        if mode != value() {
            state.write().mode = None;
            settings.update(|settings| settings.mode = mode);
        }
    };
    let hint = move || match value() {
        Mode::Spoken if !has_voice.get() => "No English voice on this device".into(),
        Mode::Stream | Mode::Spoken => format!("{} a minute, after a count-in", state.read().settings().tempo),
        _ => String::new(),
    };
    view! {
        <div class="deal-way">
            <Segments label="Next card by" options=WAYS.map(|(mode, label)| (mode, label.into())).to_vec() value on_choose />
            <p class="hint" aria-live="polite">{hint}</p>
        </div>
    }
}
