//! What a running deal does outside its own view: the timer, the voice and announcements.

use std::time::Duration;

use leptos::{ev, prelude::*};
use platform::{events, page, speech};
use store::deal_settings::{Mode, Settings};

use super::{caller::Caller, state::Action, words};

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
