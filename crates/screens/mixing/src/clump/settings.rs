use leptos::prelude::*;
use shuffle_core::lab::Experiment;
use widgets::{Alert, NumberField, Select, Slider};

use super::{
    super::{lab, parts::SeedField},
    state::{Action, HAND, LANDS, State},
};

/// The slider reaches further only for a link that asks for more.
const MOST_RIFFLES: u32 = 15;

#[component]
pub fn Settings() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let routine = Memo::new(move |_| state.read().routine.clone());
    let shuffles = move || {
        let presets = lab::presets().into_iter().map(|(routine, name)| (Some(routine), name));
        let mut shuffles: Vec<_> = [(None, "Plain riffles".into())].into_iter().chain(presets).collect();
        if shuffles.iter().all(|(shuffle, _)| *shuffle != routine.get()) {
            shuffles.push((routine.get(), "Your own".into()));
        }
        shuffles
    };
    let most_riffles = Memo::new(move |most: Option<&u32>| state.read().riffles.max(*most.unwrap_or(&MOST_RIFFLES)));
    view! {
        <Select label="Shuffle" options=shuffles value=routine on_choose=move |routine| act(Action::Routine(routine)) />
        <Show when=move || routine.read().is_none()>
            <Slider
                label="Riffles"
                range=move || 0..=most_riffles.get()
                value=move || state.read().riffles
                on_change=move |riffles| act(Action::Riffles(riffles))
            />
        </Show>
        <div class="lab-numbers">
            <NumberField label="Cards" limits=Experiment::CARDS value=move || state.read().cards on_change=move |cards| act(Action::Cards(cards)) />
            <NumberField label="Lands" limits=LANDS value=move || state.read().lands on_change=move |lands| act(Action::Lands(lands)) />
            <NumberField label="Hand" limits=HAND value=move || state.read().hand on_change=move |hand| act(Action::Hand(hand)) />
        </div>
        <Alert message=move || state.read().job().err().map(|why| why.to_string()) />
        <p class="hint">
            "Lands are the resource cards of Magic: The Gathering, and after a game they are often scooped up together. \
            Any clump behaves the same way. A fair mean is a weak test: it looks at the top of the deck alone."
        </p>
        <a class="button" href=move || state.with(|state| lab::to_routine(state.cards, &state.shuffle()).to_string())>
            "Judge this shuffle in the lab"
        </a>
        <SeedField value=move || state.read().seed on_change=move |seed| act(Action::Seed(seed)) />
    }
}
