//! The dialog that adds any move, with its settings.

use leptos::prelude::*;
use shuffle_core::{
    Count,
    lab::{Experiment, Routine},
};
use store::{remembered, remembered_as};
use widgets::{Alert, Button, Dialog, Look, NumberField, Select};

use super::{
    moves::{KINDS, Kind, Setting},
    state::State,
};

const TIMES: Count = Count::new("The number of repeats", 1, Routine::MOVES.max());

#[component]
pub fn MoreMoves(state: RwSignal<State>) -> impl IntoView {
    let (open, chosen) = (RwSignal::new(false), remembered(|| RwSignal::new(0)));
    let options = || KINDS.iter().map(|kind| kind.name.clone()).enumerate().collect::<Vec<_>>();
    view! {
        <Button label="More…" on_click=move || open.set(true) />
        <Dialog title="Add a move" open on_close=move || open.set(false)>
            <Select label="Move" options=options() value=chosen on_choose=move |at: usize| chosen.set(at) />
            {move || view! { <Settings state kind=&KINDS[chosen.get()] open /> }}
        </Dialog>
    }
}

/// Each kind remembers its own settings.
#[component]
fn Settings(state: RwSignal<State>, kind: &'static Kind, open: RwSignal<bool>) -> impl IntoView {
    let numbers = remembered_as(&kind.name, || kind.usual_settings().map(RwSignal::new));
    let (times, refused) = (remembered(|| RwSignal::new(1)), [(); 3].map(|()| RwSignal::new(false)));
    let field = move |(at, &(label, limits, _)): (usize, &Setting)| {
        view! { <NumberField label limits value=numbers[at] on_change=move |value| numbers[at].set(value) refused=refused[at] /> }
    };
    let chosen = move || (kind.make)(numbers.map(|number| number.get()));
    let misfit = move || {
        let mut alone = Routine::default();
        alone.push_in_parts(state.read().parts, chosen(), times.get());
        Experiment::new(state.read().cards, alone).err()
    };
    let add = move || {
        state.write().add(chosen(), times.get());
        open.set(false);
    };
    view! {
        <p class="hint">{kind.description}</p>
        <div class="row">
            {kind.settings.iter().enumerate().map(field).collect_view()}
            <NumberField label="Times" limits=TIMES value=times on_change=move |value| times.set(value) refused=refused[2] />
        </div>
        <Alert message=move || misfit().map(|why| why.to_string()) />
        <Button
            label="Add"
            look=Look::Primary
            disabled=move || misfit().is_some() || refused.iter().any(|refused| refused.get())
            on_click=add
        />
    }
}
