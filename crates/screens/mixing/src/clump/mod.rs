//! A clump of lands: how much of it is left in the opening hand.

mod chart;
mod link;
mod settings;
mod state;
mod words;

use charts::ChartFigure;
use leptos::prelude::*;
use platform::{
    route::{Linked, use_address},
    work::{Status, use_work},
};
use settings::Settings;
use state::State;
use store::remembered;
use widgets::WorkStatus;

use super::parts::Heading;

#[component]
pub fn Clump() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    provide_context(state);
    use_address(state);
    let work = use_work(move || state.read().job().ok());
    let running = move || work.status() == Status::Running;
    // The last answer stays in view while the next is made or refused, with the job that it came from.
    let shown = Memo::new(move |_| {
        let latest = work.latest()?;
        Some((latest.job.clone(), latest.output.clone()?))
    });
    view! {
        <div class="stack mixing-plots">
            <Heading
                title=move || shown.get().map_or("A clump of lands".into(), |(job, drawn)| words::title(&job, &drawn))
                lede=move || shown.get().map(|(job, drawn)| words::lede(&job, &drawn)).unwrap_or_default()
                busy=running
            />
            <div class="split">
                <ChartFigure
                    name="clump"
                    chart=move || shown.get().map(|(job, drawn)| chart::chart(&job, &drawn))
                    csv=move || chart::csv(shown.get())
                    link=move || state.read().link()
                    stale=running
                    outdated=move || !matches!(work.status(), Status::Running | Status::Done)
                />
                <div class="panel stack">
                    <Settings />
                    <WorkStatus work label="Drawing hands" />
                </div>
            </div>
        </div>
    }
}
