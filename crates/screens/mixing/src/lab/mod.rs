//! The shuffle lab: is a routine of real moves good enough?

mod downloads;
mod editor;
mod gauge;
mod kinds;
mod link;
mod method;
mod more_moves;
mod picture;
mod presets;
mod repeats;
mod results;
mod rounds;
mod routine_field;
mod slide;
mod state;
mod statistics;
mod words;

use downloads::Downloads;
use editor::Editor;
use gauge::Gauge;
use leptos::prelude::*;
pub use link::to_routine;
use method::Method;
use picture::Picture;
use platform::route::use_address;
pub use presets::presets;
use repeats::Repeats;
use rounds::RoundsNeeded;
use state::{Slot, State};
use statistics::Statistics;
use store::remembered;
use widgets::Fold;
pub use words::{share, spelt_out};

use super::parts::Heading;

#[component]
pub fn Lab() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    provide_context(state);
    use_address(state);
    let results = results::use_results(state);
    provide_context(results);

    let comparing = move || state.read().is_comparing();
    let answer = move || {
        let [first, second] = Slot::BOTH.map(|slot| results.of(slot).standing());
        let state = state.read();
        match (state.is_comparing(), presets::name_of(state.edited(), state.cards)) {
            (true, _) => words::comparison(first, second),
            (false, Some(name)) => words::answer(first).about(&name),
            (false, None) => words::answer(first),
        }
    };
    view! {
        <div class="lab" class:comparing=comparing>
            <Heading title=move || answer().title lede=move || answer().sentence status=Signal::derive(move || results.status()) />
            <div class="lab-gauges">
                <Gauge which=Slot::A />
                <Show when=comparing><Gauge which=Slot::B /></Show>
                <Show when=move || state.read().is_in_parts()><RoundsNeeded /></Show>
            </div>
            <Editor />
            <div class="panel stack lab-landings">
                <h2>"Where each card ends up"</h2>
                <div class="lab-pictures">
                    <Picture which=Slot::A />
                    <Show when=comparing><Picture which=Slot::B /></Show>
                </div>
                <Downloads />
            </div>
            <div class="stack lab-folds">
                <Fold title="Statistics beside a random deck’s">
                    <Statistics />
                </Fold>
                <Fold title="If you repeat the routine">
                    <Repeats />
                </Fold>
                <Fold title="How the verdict is reached">
                    <Method />
                </Fold>
            </div>
        </div>
    }
}
