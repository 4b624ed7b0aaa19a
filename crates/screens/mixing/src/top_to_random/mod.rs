//! The top-to-random shuffle, beside the riffle.

mod figures;
mod link;
mod state;
mod words;

use charts::{ChartFigure, Scale};
use leptos::prelude::*;
use platform::{
    route::{Linked, use_address},
    work::{Status, use_work},
};
use shuffle_core::mixing;
use shuffle_worker::mixing::MoveTopCards;
use state::{Action, State};
use store::remembered;
use widgets::{DataTable, NumberField, Segments};

use super::{
    parts::{Failure, Heading, Note},
    views::View,
    words::AXES,
};

#[component]
pub fn TopToRandom() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    use_address(state);
    let act = move |action| state.write().apply(action);
    let work = use_work(move || Some(MoveTopCards { cards: state.get().cards }));
    let busy = Memo::new(move |_| work.status() == Status::Running);
    let moves = Memo::new(move |_| work.latest().and_then(|latest| latest.output.clone()));

    let scale = Memo::new(move |_| if state.get().log { Scale::Log } else { Scale::Linear });
    let link = move || state.get().link();
    let title = move || moves.read().as_ref().map_or(View::TopToRandom.label(), words::title);
    let rows = move || moves.read().as_ref().map(words::rows).unwrap_or_default();
    view! {
        <div class="stack mixing-plots">
            <Heading title lede=words::lede() busy />
            <Failure work />
            <div class="row">
                <NumberField
                    label="Cards"
                    limits=mixing::TopToRandom::CARDS
                    value=move || state.get().cards
                    on_change=move |cards| act(Action::Cards(cards))
                />
                <Segments label="Axis" options=AXES.options() value=move || state.get().log on_choose=move |log| act(Action::Log(log)) />
            </div>
            <div class="mixing-pair">
                <ChartFigure
                    name="mixing.moves"
                    chart=move || moves.read().as_ref().map(|moves| figures::of_moves(moves, scale.get()))
                    csv=move || moves.read().as_ref().map(figures::csv_of_moves).unwrap_or_default()
                    link
                    stale=busy
                    outdated=move || work.status() == Status::Failed
                />
                <ChartFigure
                    name="mixing.riffles"
                    chart=move || moves.read().as_ref().map(|moves| figures::of_riffles(&moves.riffles, scale.get()))
                    csv=move || moves.read().as_ref().map(|moves| figures::csv_of_riffles(&moves.riffles)).unwrap_or_default()
                    link
                    stale=busy
                    outdated=move || work.status() == Status::Failed
                />
            </div>
            <Show when=move || moves.read().is_some()>
                <div class="mixing-sections">
                    <Note title=words::TABLE>
                        <DataTable label=words::TABLE headings=words::HEADINGS.map(String::from).to_vec() rows />
                    </Note>
                    <Note title="The bottom-card bound">
                        <p>{words::BOUND}</p>
                    </Note>
                </div>
            </Show>
        </div>
    }
}
