//! Reading calls aloud. Browsers lose speech events, so nothing here listens for one.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

fn synthesiser() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|found| found.is_object())
}

/// Whether there is a voice yet. Voices load late, or not at all.
pub fn has_voice() -> bool {
    synthesiser().is_some_and(|synthesiser| synthesiser.get_voices().length() > 0)
}

/// Whether the browser claims to be speaking, which it may go on doing for ever.
pub fn busy() -> bool {
    synthesiser().is_some_and(|synthesiser| synthesiser.speaking() || synthesiser.pending())
}

pub fn hush() {
    if let Some(synthesiser) = synthesiser().filter(|_| busy()) {
        synthesiser.cancel();
    }
}

/// Says `words` in place of whatever was being said. On iOS the first call must follow a tap.
pub fn say(words: &str, rate: f32) {
    let (Some(synthesiser), Ok(utterance)) = (synthesiser(), SpeechSynthesisUtterance::new_with_text(words)) else {
        return;
    };
    utterance.set_lang("en");
    utterance.set_rate(rate);
    // A voice on the device answers at once and works offline. The user's own choice comes first.
    let voices = synthesiser.get_voices();
    let usable = voices.iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let usable = usable.filter(|voice| voice.local_service() && voice.lang().starts_with("en"));
    if let Some(voice) = usable.min_by_key(|voice| !voice.default()) {
        utterance.set_lang(&voice.lang());
        _ = Reflect::set(&utterance, &"voice".into(), &voice);
    }
    hush();
    synthesiser.speak(&utterance);
}
