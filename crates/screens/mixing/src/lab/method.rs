use charts::numbers::short;
use leptos::prelude::*;
use platform::words::grouped;
use shuffle_core::lab::{Experiment, Grade};

use super::{
    results::Results,
    state::{SLOTS, State},
    verdict::{evidence, proof},
};
use crate::{parts::SeedField, views::View};

/// Where each side of the verdict comes from, with every digit, and the seed.
#[component]
pub fn Method(state: RwSignal<State>, both: [Results; 2]) -> impl IntoView {
    let sides = move |results: Results| {
        let verdict = results.verdict()?;
        Some(view! {
            {state.read().is_comparing().then(|| view! { <h3>{SLOTS.label(results.slot)}</h3> })}
            <p>{evidence(&verdict)}</p>
            <p>{proof(verdict.ceiling)}</p>
        })
    };
    view! {
        <div class="stack prose">
            {move || both.into_iter().map(sides).collect_view()}
            <p class="hint">
                "The largest edge of any yes-or-no bet on the order is the total variation from a random deck. \
                To find a bet, a quarter of the shuffled decks teach where cards tend to land and which they tend to \
                follow. Another quarter choose between those two scores, the six statistics and, for a deck in parts, how \
                evenly those have traded cards, and set a threshold. The other half measure the bet. Fixed moves at either end change no edge but can hide one, so each \
                score is also tried without them. The margin is 4.75 standard errors, so chance overstates an edge \
                about once in a million runs."
            </p>
            <p class="hint">
                "“Fine for a friendly game” means that no edge can reach " {short(100.0 * Grade::CUSTOMARY)}
                "%, the customary line that gives seven riffles for 52 cards. “Good enough” means that none can reach "
                {short(100.0 * Grade::STRICT)} "%. Cards times moves can be at most " {grouped(Experiment::MOST_WORK)}
                ". To learn how neatly you riffle, enter a deck in "
                <a href=View::Test.link().to_string()>"the test of a real deck"</a> "."
            </p>
            <SeedField value=move || state.read().seed on_change=move |seed| state.write().seed = seed />
        </div>
    }
}
