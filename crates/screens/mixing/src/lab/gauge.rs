use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::lab::{Grade, Verdict};
use widgets::WorkStatus;

use super::{
    results::Results,
    state::{Slot, State},
    words::{self, SLOTS},
};

/// The range in which a routine's best edge lies, on a bar from a random deck to a known one.
#[component]
pub fn Gauge(which: Slot) -> impl IntoView {
    let (state, trial) = (expect_context::<RwSignal<State>>(), expect_context::<Results>().of(which));
    let least = move || trial.verdict().map(|verdict| verdict.at_least);
    let most = move || trial.verdict().map(|verdict| verdict.ceiling.at_most);
    let width = |share: Option<f64>| format!("{}%", 100.0 * share.unwrap_or_default());
    // Scripts read the final figures alone.
    let for_scripts = move |slot: Slot, side: fn(Verdict) -> f64| {
        move || trial.verdict().filter(|_| slot == which && trial.is_final()).map(|verdict| side(verdict).to_string())
    };
    let comparing = move || state.read().is_comparing();
    let answer = move || words::answer(trial.standing());
    let note = move || {
        match trial.findings.read().as_ref() {
        Some(findings) if !trial.is_final() => format!("A first look, from {}.", counted(findings.decks, "deck")),
        Some(findings) if matches!(findings.verdict.grade(), Grade::Flawed | Grade::Unproved) => {
            "The true edge lies between the two. Only plain riffles of the whole deck, or a machine’s passes, can prove it small.".into()
        }
        _ => "An edge is a bet’s chance of winning, less its chance against a random deck.".into(),
    }
    };
    view! {
        <div
            class="panel lab-gauge"
            data-at-least=for_scripts(Slot::A, |verdict| verdict.at_least)
            data-at-most=for_scripts(Slot::A, |verdict| verdict.ceiling.at_most)
            data-versus-at-least=for_scripts(Slot::B, |verdict| verdict.at_least)
            data-versus-at-most=for_scripts(Slot::B, |verdict| verdict.ceiling.at_most)
        >
            <Show when=comparing>
                <h2>{SLOTS.name(which)} ": " {move || answer().title}</h2>
                <p class="hint lab-gauge-routine">{move || state.read().routine(which).map(words::spelt_out)}</p>
                <p class="lab-gauge-sentence">{move || answer().sentence}</p>
            </Show>
            <dl>
                <div>
                    <dt>"Best edge, at least"</dt>
                    <dd>{move || least().map_or("…".into(), words::at_least)}</dd>
                </div>
                <div>
                    <dt>"At most"</dt>
                    <dd>{move || most().map_or("…".into(), words::at_most)}</dd>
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
                <WorkStatus work=trial.work label="Shuffling" share=move || trial.work.progress().map(|judging| judging.share) />
            </div>
        </div>
    }
}
