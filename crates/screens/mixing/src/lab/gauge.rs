use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::lab::{Grade, Verdict};
use widgets::WorkStatus;

use super::{
    moves::spelt_out,
    results::Results,
    state::{SLOTS, Slot},
    verdict::{at_least, at_most},
};

const UNPROVED: &str = "The true edge lies between the two. \
    Only plain riffles of the whole deck, or a machine’s passes, can prove it small.";

/// The range in which a routine's best edge lies, on a bar from a random deck to a known one.
#[component]
pub fn Gauge(results: Results) -> impl IntoView {
    let Results { state, slot, work, findings } = results;
    let least = move || results.verdict().map(|verdict| verdict.at_least);
    let most = move || results.verdict().map(|verdict| verdict.ceiling.at_most);
    let width = |share: Option<f64>| format!("{}%", 100.0 * share.unwrap_or_default());
    // Scripts read the final figures alone.
    let for_scripts = move |of: Slot, side: fn(Verdict) -> f64| {
        move || results.verdict().filter(|_| of == slot && results.is_final()).map(|verdict| side(verdict).to_string())
    };
    let note = move || match findings.read().as_ref() {
        Some(findings) if !results.is_final() => format!("A first look, from {}.", counted(findings.decks, "deck")),
        Some(findings) if matches!(findings.verdict.grade(), Grade::Flawed | Grade::Unproved) => UNPROVED.into(),
        _ => "An edge is a bet’s chance of winning, less its chance against a random deck.".into(),
    };
    view! {
        <div
            class="panel lab-gauge"
            data-at-least=for_scripts(Slot::A, |verdict| verdict.at_least)
            data-at-most=for_scripts(Slot::A, |verdict| verdict.ceiling.at_most)
            data-versus-at-least=for_scripts(Slot::B, |verdict| verdict.at_least)
            data-versus-at-most=for_scripts(Slot::B, |verdict| verdict.ceiling.at_most)
        >
            <Show when=move || state.read().is_comparing()>
                <h2>{SLOTS.name(slot)} ": " {move || results.answer().title}</h2>
                <p class="hint lab-gauge-routine">{move || state.read().routine(slot).map(spelt_out)}</p>
                <p class="lab-gauge-sentence">{move || results.answer().sentence}</p>
            </Show>
            <dl>
                <div>
                    <dt>"Best edge, at least"</dt>
                    <dd>{move || least().map_or("…".into(), at_least)}</dd>
                </div>
                <div>
                    <dt>"At most"</dt>
                    <dd>{move || most().map_or("…".into(), at_most)}</dd>
                </div>
            </dl>
            <div class="lab-bar" aria-hidden="true">
                <span class="possible" style:width=move || width(most()) />
                <span class="found" style:width=move || width(least()) />
            </div>
            <div class="hint lab-bar-ends" aria-hidden="true">
                <span>"0: well mixed"</span>
                <span>"100%: a sure bet"</span>
            </div>
            <div class="lab-gauge-foot">
                <p class="hint">{note}</p>
                <WorkStatus work label="Shuffling" share=move || work.progress().map(|judging| judging.share) />
            </div>
        </div>
    }
}
