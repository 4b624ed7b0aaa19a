//! Playing through a picture's steps.

use leptos::prelude::*;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use platform::words::Choices;
use store::remembered;
use widgets::{Button, Select, Slider, icon};

use super::{painter::Painter, settings::View, state::State};

/// How long a step stays, in milliseconds. The slowest keeps under three flashes a second.
const SPEEDS: Choices<u32> =
    Choices(&[(500, "gentle", "Gentle"), (120, "fast", "Fast: may flash"), (20, "fastest", "Fastest: may flash")]);

#[component]
pub fn Playback() -> impl IntoView {
    let (State { settings, playing, .. }, painter) = (expect_context(), expect_context::<Painter>());
    let beat = remembered(|| RwSignal::new(SPEEDS.first()));
    let steps = move || settings.read().steps().unwrap_or_default();

    // A step's time counts from when it is on show, so a slow device skips none.
    let advance = move |()| playing.set(playing.get_untracked() && settings.write().advance());
    let UseTimeoutFnReturn { start, stop, .. } = use_timeout_fn(advance, Signal::derive(move || f64::from(beat.get())));
    Effect::new(move || if playing.get() && !painter.is_behind.get() { start(()) } else { stop() });
    on_cleanup(move || playing.set(false));
    let play_or_pause = move || {
        playing.set(!playing.get());
        if playing.get() {
            settings.write().rewind();
        }
    };
    let go_to = move |step| {
        playing.set(false);
        settings.write().go_to(step);
    };
    view! {
        <div class="row pattern-playback" class:playing=playing>
            <Button
                label=move || if playing.get() { "Pause" } else { "Play" }
                icon=icon::PLAY
                class="pattern-play"
                on_click=play_or_pause
            />
            <Slider
                label=move || if settings.read().view == View::Squares { "Shuffles" } else { "Steps" }
                range=move || 0..=steps().last
                value=move || steps().present
                on_change=go_to
            />
            <Select label="Speed" options=SPEEDS.options() value=beat on_choose=move |chosen| beat.set(chosen) />
        </div>
    }
}
