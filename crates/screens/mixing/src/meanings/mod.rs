//! Twelve meanings of "shuffled", and the riffles that each takes.

mod link;
mod state;
mod words;

use leptos::prelude::*;
use platform::{
    route::use_address,
    work::{Status, use_work},
};
use shuffle_core::mixing::RiffleModel;
use shuffle_worker::mixing as jobs;
use state::{Action, State};
use store::remembered;
use widgets::{DataTable, NumberField};

use super::{
    parts::{Failure, Heading, Note},
    views::View,
};

#[component]
pub fn Meanings() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    use_address(state);
    let work = use_work(move || Some(jobs::Meanings { cards: state.get().cards }));

    let title = move || work.latest().map_or(View::Meanings.label(), |it| words::title(it.job.cards, &it.output));
    let lede = move || work.latest().map(|it| words::lede(it.job.cards, &it.output)).unwrap_or_default();
    let rows = move || work.latest().map(|it| words::rows(&it.output)).unwrap_or_default();
    view! {
        <div class="stack mixing-meanings">
            <Heading title lede busy=move || work.status() == Status::Running />
            <Failure work />
            <div class="row">
                <NumberField
                    label="Cards"
                    limits=RiffleModel::CARDS
                    value=move || state.get().cards
                    on_change=move |cards| state.write().apply(Action::Cards(cards))
                />
            </div>
            <Show when=move || work.latest().is_some()>
                <Note title=words::TABLE>
                    <DataTable label=words::TABLE headings=words::HEADINGS.map(String::from).to_vec() rows />
                    <p>{words::CAVEAT}</p>
                </Note>
            </Show>
        </div>
    }
}
