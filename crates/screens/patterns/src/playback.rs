//! Playing through a picture's steps.

use leptos::prelude::*;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use widgets::{Button, Select, Slider, icon};

use super::{
    frame::Frames,
    state::{Action, State, View},
    words::SPEEDS,
};

#[component]
pub fn Playback() -> impl IntoView {
    let (state, frames) = (expect_context::<RwSignal<State>>(), expect_context::<Frames>());
    let act = move |action| state.write().apply(action);
    let playing = Memo::new(move |_| state.read().playing);
    let steps = Memo::new(move |_| state.read().steps().unwrap_or_default());

    // A step's time counts from when it is on show, so a slow device skips none.
    let beat = Signal::derive(move || state.read().speed.beat().as_millis() as f64);
    let UseTimeoutFnReturn { start, stop, .. } = use_timeout_fn(move |()| act(Action::Advance), beat);
    Effect::new(move || if playing.get() && !frames.is_busy.get() { start(()) } else { stop() });
    on_cleanup(move || act(Action::Pause));
    view! {
        <div class="row pattern-playback" class:playing=playing>
            <Button
                label=move || if playing.get() { "Pause" } else { "Play" }
                icon=icon::PLAY
                class="pattern-play"
                on_click=move || act(Action::PlayOrPause)
            />
            <Slider
                label=move || if state.read().view == View::Squares { "Shuffles" } else { "Steps" }
                range=move || 0..=steps.get().last
                value=move || steps.get().present
                on_change=move |step| act(Action::Steps(step))
            />
            <Select
                label="Speed"
                options=SPEEDS.options()
                value=move || state.read().speed
                on_choose=move |speed| act(Action::Speed(speed))
            />
        </div>
    }
}
