//! Jordan's trick: to play, and beside Bayer and Diaconis's Table 2.

mod game;
mod link;
mod paper;
mod state;
mod words;

use game::Game;
use leptos::prelude::*;
use paper::Paper;
use platform::route::use_address;
use state::State;
use store::remembered;

use super::parts::Heading;

#[component]
pub fn Jordan() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    provide_context(state);
    use_address(state);
    view! {
        <div class="jordan-heading">
            <Heading title=move || words::title(&state.read()) lede=move || words::lede(&state.read()) />
        </div>
        <Game />
        <Paper />
    }
}
