//! Reading calls aloud. Browsers lose speech events, so nothing here listens for one. Nor is speech ever paused,
//! which on Android cancels it.

use js_sys::Reflect;
use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// Rate 2 on iOS is far faster than elsewhere, and too fast to follow.
const FASTEST: f32 = 1.5;
const LOOK_FOR_VOICES_MS: u64 = 1000;

fn synthesiser() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|found| found.is_object())
}

/// Whether there is a voice yet. Voices load late, or not at all.
pub fn use_has_voice() -> Signal<bool> {
    let look = || synthesiser().is_some_and(|synthesiser| synthesiser.get_voices().length() > 0);
    let found = RwSignal::new(look());
    let look_again = move || {
        if found.try_get_untracked() == Some(false) && look() {
            found.set(true);
        }
    };
    use_interval_fn(look_again, LOOK_FOR_VOICES_MS);
    found.into()
}

/// Whether the browser claims to be speaking, which it may go on doing for ever.
pub fn is_busy() -> bool {
    synthesiser().is_some_and(|synthesiser| synthesiser.speaking() || synthesiser.pending())
}

pub fn hush() {
    if let Some(synthesiser) = synthesiser().filter(|_| is_busy()) {
        synthesiser.cancel();
    }
}

/// Call this in the handler of a tap. iOS drops all speech until some has been asked for in one.
pub fn wake() {
    if let (Some(synthesiser), Ok(silence)) = (synthesiser(), SpeechSynthesisUtterance::new_with_text("")) {
        synthesiser.speak(&silence);
    }
}

/// Says English `words` in place of whatever was being said. A `rate` of 1 is the usual speed.
pub fn say(words: &str, rate: f32) {
    let (Some(synthesiser), Ok(utterance)) = (synthesiser(), SpeechSynthesisUtterance::new_with_text(words)) else {
        return;
    };
    utterance.set_lang("en");
    utterance.set_rate(rate.clamp(1.0, FASTEST));
    if let Some(voice) = best_voice(&synthesiser) {
        utterance.set_lang(&language(&voice));
        _ = Reflect::set(&utterance, &"voice".into(), &voice);
    }
    hush();
    synthesiser.speak(&utterance);
}

/// An English voice: for choice one on the device, which answers at once and works offline, in the user's own accent.
/// A voice's `default` flag does not say what the user chose.
fn best_voice(synthesiser: &SpeechSynthesis) -> Option<SpeechSynthesisVoice> {
    let own = window().navigator().language().unwrap_or_default();
    let voices = synthesiser.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let english = voices.filter(|voice| voice.lang().starts_with("en"));
    english.min_by_key(|voice| (!voice.local_service(), !language(voice).eq_ignore_ascii_case(&own)))
}

/// Android writes `en_GB` for `en-GB`.
fn language(voice: &SpeechSynthesisVoice) -> String {
    voice.lang().replace('_', "-")
}
