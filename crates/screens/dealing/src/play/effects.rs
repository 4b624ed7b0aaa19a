//! What a running deal does outside its own view: the timer, the voice, announcements and the focus.

use std::time::Duration;

use leptos::{ev, prelude::*};
use platform::{events, page, speech};
use store::deal_settings::{Mode, Settings};

use super::{
    caller::Caller,
    state::{Action, Panel, Scene},
    words,
};

/// How long a beat waits for the voice to finish, and how often it looks.
const PATIENCE_MS: f64 = 1500.0;
const LOOK_AGAIN_MS: f64 = 50.0;

pub fn use_timer(caller: Caller) {
    let due = caller.memo(|state| state.due);
    Effect::new(move || due.get().into_iter().for_each(|due| await_beat(caller, due, due - page::now())));
    events::listen(document(), ev::visibilitychange, move |_| caller.act(Action::Hidden(document().hidden())));
}

/// Acts on the beat that is `due`, unless it has been called off by then.
fn await_beat(caller: Caller, due: f64, delay: f64) {
    let beat = move || match caller.state.try_with_untracked(|state| (state.due == Some(due), state.settings.mode)) {
        Some((true, Mode::Spoken)) if speech::is_busy() && page::now() < due + PATIENCE_MS => {
            await_beat(caller, due, LOOK_AGAIN_MS);
        }
        Some((true, _)) => caller.act(Action::Beat),
        _ => {}
    };
    set_timeout(beat, Duration::from_millis(delay as u64));
}

/// Gives each turn's words to the voice in Spoken, and otherwise to a screen reader.
pub fn use_cues(caller: Caller, has_voice: Signal<bool>) {
    let turn = caller.memo(|state| state.turn as usize);
    Effect::new(move || {
        _ = turn.get();
        let state = caller.state.read_untracked();
        let (cue, is_spoken) = (words::cue(&state), state.settings.mode == Mode::Spoken);
        if cue.is_empty() || !is_spoken {
            speech::hush();
        } else {
            speech::say(&cue, (state.settings.tempo as f32 / Settings::USUAL_PACE as f32).sqrt());
        }
        if !(cue.is_empty() || is_spoken && has_voice.get_untracked()) {
            page::announce(
                format!("{} {cue}", state.news.map(|news| words::news(news, &state.progress)).unwrap_or_default())
                    .trim(),
            );
        }
    });
    let is_awake = StoredValue::new(false);
    let wake = move || {
        let is_spoken = caller.state.try_with_untracked(|state| state.settings.mode == Mode::Spoken);
        if is_spoken == Some(true) && !is_awake.get_value() {
            is_awake.set_value(speech::wake());
        }
    };
    events::listen(window(), ev::click, move |_| wake());
    on_cleanup(speech::hush);
}

/// Keeps the focus on whatever the space bar should press, or else on what has to be read.
pub fn use_focus(caller: Caller) {
    let target = caller.memo(|state| match state.question() {
        _ if state.panel == Some(Panel::LastCard) && state.last_calls().is_some() => Some("dialog .deal-question"),
        _ if state.panel.is_some() => None,
        Some(_) if !state.can_go_next() => Some(".deal-question"),
        _ if matches!(state.scene(), Scene::Move | Scene::Done | Scene::Lost) => Some(".deal-status h1"),
        _ if state.progress.awaits_faces() => Some(".deal-status h1"),
        _ => Some(".deal-next"),
    });
    let asks = caller.memo(|state| state.question().is_some());
    Effect::new(move || {
        _ = asks.get();
        target.get().into_iter().for_each(|selector| request_animation_frame(move || page::focus(selector)));
    });
    on_cleanup(|| request_animation_frame(page::enter_screen));
}
