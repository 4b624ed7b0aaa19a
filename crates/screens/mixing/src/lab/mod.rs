//! The shuffle lab: is a routine of real moves good enough?

mod downloads;
mod editor;
mod gauge;
mod link;
mod method;
mod more_moves;
mod moves;
mod picture;
mod presets;
mod repeats;
mod results;
mod rounds;
mod routine_field;
mod slide;
mod state;
mod statistics;
mod verdict;

use downloads::Downloads;
use editor::Editor;
use gauge::Gauge;
use leptos::prelude::*;
pub use link::to_routine;
use method::Method;
pub use moves::spelt_out;
use picture::Picture;
use platform::route::use_address;
pub use presets::presets;
use repeats::Repeats;
use results::{Results, either_running};
use rounds::RoundsNeeded;
use state::{BOTH, State};
use statistics::Statistics;
use store::remembered;
use verdict::Answer;
pub use verdict::share;
use widgets::Fold;

use crate::parts::Heading;

#[component]
pub fn Lab() -> impl IntoView {
    let state = remembered(RwSignal::<State>::default);
    use_address(state);
    let both @ [a, b] = BOTH.map(|slot| Results::start(state, slot));
    let status = Signal::derive(move || either_running([a.work.status(), b.work.status()]));
    let comparing = move || state.read().is_comparing();
    let answer = move || match (a.verdict(), b.verdict()) {
        (Some(a), Some(b)) => Answer::comparing(a, b),
        (Some(_), None) if comparing() => b.answer(),
        _ => a.answer(),
    };
    // “Seven riffles: fine for a friendly game”.
    let title = move || match state.with(|state| presets::name_of(state.edited(), state.cards)) {
        Some(name) if !comparing() => format!("{name}: {}", answer().title.to_lowercase()),
        _ => answer().title,
    };
    view! {
        <div class="lab" class:comparing=comparing>
            <Heading title lede=move || answer().sentence status />
            <div class="lab-gauges">
                <Gauge results=a />
                <Show when=comparing><Gauge results=b /></Show>
                <Show when=move || state.read().is_in_parts()><RoundsNeeded state /></Show>
            </div>
            <Editor state />
            <div class="panel stack lab-landings">
                <h2>"Where each card ends up"</h2>
                <div class="lab-pictures">
                    <Picture results=a />
                    <Show when=comparing><Picture results=b /></Show>
                </div>
                <Downloads state both />
            </div>
            <div class="stack lab-folds">
                <Fold title="Statistics beside a random deck’s">
                    <Statistics both />
                </Fold>
                <Fold title="If you repeat the routine">
                    <Repeats state both status />
                </Fold>
                <Fold title="How the verdict is reached">
                    <Method state both />
                </Fold>
            </div>
        </div>
    }
}
