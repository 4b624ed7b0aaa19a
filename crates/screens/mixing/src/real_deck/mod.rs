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

use card_table::CardTable;
use charts::{
    ChartFigure,
    numbers::{brief, short},
};
use entry::Entry;
use findings::Findings;
use leptos::{html, prelude::*};
pub use link::shared_results;
use own_hands::OwnHands;
use platform::{
    route::use_params,
    words::{counted, grouped},
    work::{Status, use_work},
};
use removal::Removal;
use shuffle_core::mixing::{Finding, Judgement};
use shuffle_worker::mixing::Judge;
use shuffled_order::ShuffledOrder;
use starting_order::StartingOrder;
use store::{remembered, shuffle_tests::Tested};
use widgets::Button;

use crate::{
    parts::{Heading, SlowWork},
    views::View,
};

const HOW: &str = "Put real cards in the starting order, shuffle them as you usually do, and enter the result from the \
    top down.";

#[component]
pub fn RealDeck() -> impl IntoView {
    let (entry, title_ref) = (remembered(Entry::open), NodeRef::<html::H1>::new());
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
                <Button label="Test my own deck" on_click=show_own />
            </div>
        }
    };
    let caveat = Memo::new(move |_| entry.saved.with(|saved| findings::caveat(&saved.decks)).filter(|_| is_own()));
    let findings =
        move || work.output().map(|judgement| view! { <Findings decks=decks.get() judgement caveat=caveat.get() /> });
    view! {
        <div class="stack mixing-test">
            <Heading
                title=move || judgement().as_ref().map_or("Test a real deck".into(), title)
                lede=move || judgement().as_ref().map_or(HOW.into(), lede)
                status=work
                title_ref
            />
            <SlowWork work />
            <Show when=is_own fallback=sent_decks>
                <OwnHands decks />
                <div class="split">
                    <div class="panel stack">
                        <StartingOrder entry />
                    </div>
                    <CardTable entry />
                    <div class="panel stack">
                        <ShuffledOrder entry title_ref />
                        <Removal />
                        <p class="hint" hidden=move || decks.read().iter().any(|deck| deck.neatness().is_some())>
                            "Or measure your hands: add a deck that has had just one riffle and no cut, and the lab can \
                            then riffle as neatly as you do."
                        </p>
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

fn title(judgement: &Judgement) -> String {
    let finding = match judgement.finding {
        Finding::TooFew => "too few",
        Finding::UnusuallyMany => "unusually many",
        Finding::NotCaught => "not caught out",
    };
    format!("{} in {}: {finding}", counted(judgement.total, "rising sequence"), pool_size(judgement))
}

fn lede(judgement: &Judgement) -> String {
    let meaning = match judgement.finding {
        Finding::TooFew => "That is under 5%, so the starting order still shows.",
        Finding::UnusuallyMany => {
            "Neither riffles nor chance often give so many. Were the cards entered from the bottom up?"
        }
        Finding::NotCaught => {
            "That is no evidence against your shuffle, but it does not prove that the cards are random."
        }
    };
    format!(
        "Random cards would have {} rising sequences on average, and {} or fewer with chance p = {}. {meaning}",
        short(judgement.random_total),
        grouped(judgement.total),
        brief(judgement.log10_p_value),
    )
}

/// "3 decks".
fn pool_size(judgement: &Judgement) -> String {
    counted(judgement.log10_p_values_alone.len(), "deck")
}
