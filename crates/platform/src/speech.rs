//! Reading calls aloud. Browsers lose speech events, so nothing here listens for one. Nor is speech ever paused,
//! which on Android cancels it.
//!
//! Every utterance names a voice on the device. Left to choose, a browser may send the words to a server.

use js_sys::Reflect;
use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// Rate 2 on iOS is far faster than elsewhere, and too fast to follow.
const FASTEST: f32 = 1.5;
const LOOK_FOR_VOICES_MS: u64 = 1000;

/// Apple's novelty and robot voices, which it lists among the English ones. Chrome gives only their names.
const JOKE_NAMES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,Good News,Grandma,\
                          Grandpa,Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,Reed,Rocko,Sandy,\
                          Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";
const JOKE_FAMILIES: [&str; 2] = ["com.apple.eloquence", "com.apple.speech.synthesis.voice"];
/// Older Macs file their ordinary voices in the second of those families.
const ORDINARY_NAMES: [&str; 6] = ["Alex", "Daniel", "Karen", "Moira", "Samantha", "Tessa"];

fn synthesiser() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|found| found.is_object())
}

/// Whether there is a voice to use yet. Voices load late, or not at all.
pub fn use_has_voice() -> Signal<bool> {
    let look = || best_voice().is_some();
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

/// Call this in the handler of a tap, until it says that it has worked. iOS drops all speech until some has been
/// asked for in one.
pub fn wake() -> bool {
    synthesiser().zip(utterance("")).map(|(synthesiser, silence)| synthesiser.speak(&silence)).is_some()
}

/// Says English `words` in place of whatever was being said, if there is a voice. A `rate` of 1 is the usual speed.
pub fn say(words: &str, rate: f32) {
    hush();
    if let Some((synthesiser, utterance)) = synthesiser().zip(utterance(words)) {
        utterance.set_rate(rate.clamp(1.0, FASTEST));
        synthesiser.speak(&utterance);
    }
}

fn utterance(words: &str) -> Option<SpeechSynthesisUtterance> {
    let (voice, utterance) = (best_voice()?, SpeechSynthesisUtterance::new_with_text(words).ok()?);
    utterance.set_lang(&language(&voice));
    _ = Reflect::set(&utterance, &"voice".into(), &voice);
    Some(utterance)
}

/// An ordinary English voice on the device, for choice in the user's own accent.
/// A voice's `default` flag does not say what the user chose.
fn best_voice() -> Option<SpeechSynthesisVoice> {
    let own = window().navigator().language().unwrap_or_default();
    let voices = synthesiser()?.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let usable = voices.filter(|voice| voice.local_service() && voice.lang().starts_with("en") && !is_joke(voice));
    usable.min_by_key(|voice| !language(voice).eq_ignore_ascii_case(&own))
}

fn is_joke(voice: &SpeechSynthesisVoice) -> bool {
    let text = |key: &str| Reflect::get(voice, &key.into()).ok().and_then(|text| text.as_string()).unwrap_or_default();
    let (name, address) = (text("name"), text("voiceURI"));
    // As in “Eddy (English (United States))”.
    let name = name.split(" (").next().unwrap_or_default();
    JOKE_NAMES.split(',').any(|joke| joke == name)
        || JOKE_FAMILIES.iter().any(|family| address.contains(family)) && !ORDINARY_NAMES.contains(&name)
}

/// Android writes `en_GB` for `en-GB`.
fn language(voice: &SpeechSynthesisVoice) -> String {
    voice.lang().replace('_', "-")
}
