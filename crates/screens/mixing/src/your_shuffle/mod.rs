//! Testing real shuffles: entering the decks, keeping them, and what they show.

mod card_table;
mod chart;
mod entry;
mod findings;
mod link;
mod own_hands;
mod removal;
mod saved;
mod shuffled_order;
mod starting_order;
mod state;
mod tested;
mod words;

use card_table::CardTable;
use charts::ChartFigure;
use entry::Entry;
use findings::Findings;
use leptos::prelude::*;
use own_hands::OwnHands;
use platform::{
    page,
    route::use_address,
    work::{Status, use_work},
};
use removal::Removal;
pub use saved::ShuffleTests;
use shuffle_worker::mixing::Judge;
use shuffled_order::ShuffledOrder;
use starting_order::StartingOrder;
use state::{Action, State};
use store::remembered;
use tested::Tested;
use widgets::Button;

use super::parts::{Failure, Heading};

#[component]
pub fn YourShuffle() -> impl IntoView {
    let (state, entry) = remembered(|| (RwSignal::new(State::default()), Entry::open()));
    provide_context(state);
    provide_context(entry);
    use_address(state);
    let is_own = Memo::new(move |_| state.read().shared.is_empty());
    let decks = Memo::new(move |_| match &state.read().shared[..] {
        [] => entry.saved.with(|saved| saved.pooled().to_vec()),
        shared => shared.iter().copied().map(Tested::from).collect(),
    });
    let trials = Memo::new(move |_| decks.read().iter().map(Tested::trial).collect::<Vec<_>>());
    let work = use_work(move || (!trials.read().is_empty()).then(|| Judge { trials: trials.get() }));
    let busy = Memo::new(move |_| work.status() == Status::Running);
    // The last verdict stays, marked as busy, only while the next is worked out.
    let judgement =
        Memo::new(move |_| work.output().or_else(|| Some(work.latest().filter(|_| busy.get())?.output.clone())));

    let caveat = Memo::new(move |_| entry.saved.with(|saved| words::caveat(&saved.decks)).filter(|_| is_own.get()));
    let findings =
        move || work.output().map(|judgement| view! { <Findings decks=decks.get() judgement caveat=caveat.get() /> });
    view! {
        <div class="stack mixing-test">
            <Heading
                title=move || judgement.read().as_ref().map_or(words::INVITATION.into(), words::title)
                lede=move || judgement.read().as_ref().map_or(words::HOW.into(), words::lede)
                busy
            />
            <Failure work />
            <Show when=move || is_own.get() fallback=SharedDecks>
                <OwnHands decks />
                <div class="split">
                    <div class="panel stack">
                        <StartingOrder />
                    </div>
                    <CardTable />
                    <div class="panel stack">
                        <ShuffledOrder />
                        <Removal />
                    </div>
                </div>
            </Show>
            <Show when=move || !trials.read().is_empty()>
                <ChartFigure
                    name="mixing.test"
                    chart=move || judgement.read().as_ref().map(chart::chart)
                    csv=move || judgement.read().as_ref().map(chart::csv).unwrap_or_default()
                    link=move || link::to_results(&trials.read())
                    stale=busy
                />
            </Show>
            {findings}
        </div>
    }
}

/// Stands in for the entry of decks while a link's are shown.
#[component]
fn SharedDecks() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let show_own = move || {
        page::focus(".mixing h1");
        state.write().apply(Action::ShowOwn);
    };
    view! {
        <div class="row">
            <p class="hint">"These decks came with the link. Your own are untouched."</p>
            <Button label="Test my own shuffle" on_click=show_own />
        </div>
    }
}
