//! Testing real shuffles: entering the decks, keeping them, and what they show.

mod card_table;
mod chart;
mod entry;
mod findings;
mod link;
mod own_hands;
mod removal;
mod shuffled_order;
mod starting_order;
mod words;

use card_table::CardTable;
use charts::ChartFigure;
use entry::Entry;
use findings::Findings;
use leptos::{html, prelude::*};
pub use link::shared_results;
use own_hands::OwnHands;
use platform::{
    route::use_params,
    work::{Status, use_work},
};
use removal::Removal;
use shuffle_worker::mixing::Judge;
use shuffled_order::ShuffledOrder;
use starting_order::StartingOrder;
use store::{remembered, shuffle_tests::Tested};
use widgets::Button;

use crate::{
    parts::{Heading, SlowWork},
    views::View,
};

#[component]
pub fn YourShuffle() -> impl IntoView {
    let (entry, title_ref) = (remembered(Entry::open), NodeRef::<html::H1>::new());
    provide_context(entry);
    let (shared, _) = use_params(View::Test.link(), shared_results);
    let is_own = move || shared.read().is_empty();
    let decks = Memo::new(move |_| match &shared.read()[..] {
        [] => entry.saved.with(|saved| saved.pooled().to_vec()),
        shared => shared.iter().copied().map(Tested::from).collect(),
    });
    let trials = move || decks.read().iter().map(Tested::trial).collect::<Vec<_>>();
    let work = use_work(move || Some(Judge { trials: trials() }).filter(|job| !job.trials.is_empty()));
    // The last verdict stays, marked as busy, only while the next is worked out.
    let judgement = move || {
        work.output().or_else(|| Some(work.latest().filter(|_| work.status() == Status::Running)?.output.clone()))
    };
    let show_own = move || {
        _ = title_ref.get().map(|title| title.focus());
        shared.write().clear();
    };
    let sent_decks = move || {
        view! {
            <div class="row">
                <p class="hint">"These decks came with the link. Your own are untouched."</p>
                <Button label="Test my own shuffle" on_click=show_own />
            </div>
        }
    };
    let caveat = Memo::new(move |_| entry.saved.with(|saved| words::caveat(&saved.decks)).filter(|_| is_own()));
    let findings =
        move || work.output().map(|judgement| view! { <Findings decks=decks.get() judgement caveat=caveat.get() /> });
    view! {
        <div class="stack mixing-test">
            <Heading
                title=move || judgement().as_ref().map_or(words::INVITATION.into(), words::title)
                lede=move || judgement().as_ref().map_or(words::HOW.into(), words::lede)
                status=work
                title_ref
            />
            <SlowWork work />
            <Show when=is_own fallback=sent_decks>
                <OwnHands decks />
                <div class="split">
                    <div class="panel stack">
                        <StartingOrder />
                    </div>
                    <CardTable />
                    <div class="panel stack">
                        <ShuffledOrder title_ref />
                        <Removal />
                    </div>
                </div>
            </Show>
            <Show when=move || !decks.read().is_empty()>
                <ChartFigure
                    name="mixing.test"
                    chart=move || judgement().as_ref().map(chart::chart)
                    csv=move || judgement().as_ref().map(chart::csv).unwrap_or_default()
                    link=move || link::to_results(&trials())
                    status=work
                />
            </Show>
            {findings}
        </div>
    }
}
