//! The dialog that adds any move, with its settings.

use leptos::prelude::*;
use shuffle_core::{
    Count,
    lab::{Experiment, Routine},
};
use store::remembered;
use widgets::{Alert, Button, Dialog, Look, NumberField, Select};

use super::{
    kinds::{KINDS, Kind, Setting},
    state::{Action, State},
};

const TIMES: Count = Count::new("The number of repeats", 1, Routine::MOVES.max());

/// What the dialog holds.
#[derive(Clone, Copy)]
struct Choice {
    kind: RwSignal<usize>,
    /// For each of [`KINDS`].
    settings: RwSignal<Vec<[u32; 2]>>,
    times: RwSignal<u32>,
}

#[component]
pub fn MoreMoves() -> impl IntoView {
    let open = RwSignal::new(false);
    let choice = remembered(|| Choice {
        kind: RwSignal::new(0),
        settings: RwSignal::new(KINDS.iter().map(Kind::usual_settings).collect()),
        times: RwSignal::new(1),
    });
    let options = || KINDS.iter().map(|kind| kind.name.clone()).enumerate().collect::<Vec<_>>();
    view! {
        <Button label="More…" on_click=move || open.set(true) />
        <Dialog title="Add a move" open on_close=move || open.set(false)>
            <Select label="Move" options=options() value=choice.kind on_choose=move |kind| choice.kind.set(kind) />
            {move || view! { <Settings choice kind=choice.kind.get() on_added=move || open.set(false) /> }}
        </Dialog>
    }
}

#[component]
fn Settings(choice: Choice, kind: usize, #[prop(into)] on_added: Callback<()>) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let Choice { settings, times, .. } = choice;
    let refused = [(); 3].map(|()| RwSignal::new(false));
    let field = move |(at, &(label, limits, _)): (usize, &Setting)| {
        let set = move |value| settings.write()[kind][at] = value;
        view! { <NumberField label limits value=move || settings.read()[kind][at] on_change=set refused=refused[at] /> }
    };
    let chosen = move || (KINDS[kind].make)(settings.read()[kind]);
    let misfit = move || {
        let mut alone = Routine::default();
        alone.push_in_parts(state.read().parts, chosen(), times.get());
        Experiment::new(state.read().cards, alone).err()
    };
    let add = move || {
        state.write().apply(Action::Add(chosen(), times.get()));
        on_added.run(());
    };
    view! {
        <p class="hint">{KINDS[kind].description}</p>
        <div class="row">
            {KINDS[kind].settings.iter().enumerate().map(field).collect_view()}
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
