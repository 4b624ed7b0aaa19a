//! One deck, riffled step by step, and its rising sequences.

mod chart;
mod controls;
mod link;
mod spread;
mod state;
mod words;

use charts::ChartFigure;
use controls::Controls;
use leptos::prelude::*;
use platform::{
    route::{Linked, use_address},
    work::{Status, use_work},
};
use shuffle_core::Permutation;
use shuffle_worker::mixing::RiffleDeck;
use spread::Spread;
use state::State;
use store::remembered;

use super::{
    parts::{Failure, Heading, Note},
    views::View,
};

#[component]
pub fn Rising() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    provide_context(state);
    use_address(state);
    let work = use_work(move || {
        let State { cards, riffles, seed } = state.get();
        Some(RiffleDeck { cards, riffles, seed })
    });
    let busy = Memo::new(move |_| work.status() == Status::Running);
    let shown = Memo::new(move |_| work.latest().and_then(|latest| Some((latest.job, latest.output.clone()?))));

    let unshuffled = move || Permutation::identity(state.get().cards as usize);
    let order = Memo::new(move |_| shown.get().map_or_else(unshuffled, |(_, riffled)| riffled.order));
    let title = move || shown.get().map_or(View::Rising.label(), |(deck, riffled)| words::title(deck, &riffled));
    view! {
        <div class="stack mixing-rising">
            <Heading title lede=words::LEDE busy />
            <Failure work />
            <div class="felt stack">
                <Controls />
                <Spread order />
            </div>
            <div class="split">
                <ChartFigure
                    name="mixing.rising"
                    chart=move || shown.get().map(|(deck, riffled)| chart::chart(deck, &riffled))
                    csv=move || shown.get().map(|(deck, riffled)| chart::csv(deck, &riffled)).unwrap_or_default()
                    link=move || state.get().link()
                    stale=busy
                    outdated=move || work.status() == Status::Failed
                />
                <Note title="The chance of this order">
                    <p>{move || shown.get().map(|(deck, riffled)| words::chance(deck, &riffled))}</p>
                </Note>
            </div>
        </div>
    }
}
