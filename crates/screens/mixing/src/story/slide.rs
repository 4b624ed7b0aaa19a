//! The open step: its words, its picture, and the controls that play with that.

use std::time::Duration;

use charts::BareChart;
use leptos::prelude::*;
use widgets::{Button, Segments, icon};

use super::{
    page::page,
    settings::{RIFFLES, Settings, Step, VARIED},
};
use crate::{
    parts::Heading,
    rising::{LiftNext, Sequences, Slopes, Spread},
    settings::fresh_seed,
};

/// How long the cut deck is seen before it is riffled.
const CUT_SHOWN: Duration = Duration::from_millis(900);

/// `zoom` is the most that its chart is enlarged.
#[component]
pub fn Slide(settings: Settings, zoom: f64) -> impl IntoView {
    let sequences = settings.sequences();
    let page = Memo::new(move |_| page(settings, sequences));
    let chart = move || page.read().chart.clone();
    let picture = move || match settings.step() {
        Step::Riffle => view! { <Riffling seed=settings.seed sequences /> }.into_any(),
        Step::Sequences => view! { <div class="felt story-picture"><Spread sequences /></div> }.into_any(),
        Step::Doubling => view! { <div class="felt story-picture"><Slopes sequences /></div> }.into_any(),
        _ => view! { <div class="panel story-picture"><BareChart chart zoom /></div> }.into_any(),
    };
    let riffle = move |label: &'static str, icon, more: i32| {
        let riffles = move || RIFFLES.check(settings.riffles().saturating_add_signed(more)).ok();
        view! { <Button label icon disabled=move || riffles().is_none() on_click=move || settings.riffles.set(riffles()) /> }
    };
    let riffles = move || (riffle("Riffle", icon::MORE, 1), riffle("One fewer", icon::LESS, -1));
    let (new_deck, vary) = (move || settings.seed.set(fresh_seed()), move |on| settings.by_kinds.set(on));
    let controls = move || match settings.step() {
        Step::Riffle => view! { <Button label="Riffle a new deck" icon=icon::DICE on_click=new_deck /> }.into_any(),
        Step::Sequences => view! { <LiftNext sequences /> }.into_any(),
        Step::Doubling => view! { {riffles()} <LiftNext sequences /> }.into_any(),
        Step::Histogram | Step::Bet => riffles().into_any(),
        Step::Cutoff => ().into_any(),
        Step::Decks => view! {
            <Segments label="Change the deck" options=VARIED.options() value=settings.by_kinds on_choose=vary />
        }
        .into_any(),
    };
    view! {
        <Heading title=move || page.read().title.clone() lede=move || page.read().sentences.clone() />
        {picture}
        <div class="row story-controls">{controls}</div>
    }
}

/// Each new deck is seen cut, and then riffled.
#[component]
fn Riffling(seed: RwSignal<u32>, sequences: Sequences) -> impl IntoView {
    let unriffled = RwSignal::new(true);
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        seed.track();
        timer.flatten().inspect(TimeoutHandle::clear);
        unriffled.set(true);
        set_timeout_with_handle(move || _ = unriffled.try_set(false), CUT_SHOWN).ok()
    });
    view! { <div class="felt story-picture story-riffle"><Spread sequences unriffled /></div> }
}
