//! The calls, in each way of dealing.

use std::ops::Range;

use leptos::{either::Either, prelude::*};
use shuffle_core::dealing::{Mat, Pile};

use super::{
    calls,
    game::use_game,
    state::{Scene, State},
    words,
};
use crate::{
    pictures::{LayoutPicture, MatGrid, Space, Spread, Thumbnail, Tile},
    settings::Mode,
};

const CALLS_AHEAD: usize = 4;

#[derive(Clone, PartialEq)]
struct Call {
    pile: Pile,
    note: String,
    class: &'static str,
}

#[derive(Clone, PartialEq)]
enum Slot {
    Call(Call),
    Filler(String),
}

impl Call {
    /// It is marked if it repeats the one before, or is for several cards.
    fn of(state: &State, cards: Range<usize>) -> Self {
        let (deal, at) = (&state.sitting.deal, cards.start);
        let is_same = state.same_card && at == deal.dealt();
        let note =
            if is_same && cards.len() == 1 { words::SAME_CARD.into() } else { words::aside(deal.calls(), cards) };
        let class = match note.as_str() {
            _ if at < deal.dealt() => "past",
            "" | words::AND_AGAIN => "",
            _ => "again",
        };
        Self { pile: deal.calls()[at], note, class }
    }
}

/// Any count-in, then the present call and a few after it. A question is about one call, and shows no others.
fn slots(state: &State) -> Vec<Slot> {
    let deal = &state.sitting.deal;
    if let Some(cards) = state.asked() {
        return vec![Slot::Call(Call::of(state, cards.start..cards.end.min(calls::block(deal, cards.start).end)))];
    }
    let onwards = |at: usize| (at < deal.calls().len()).then(|| at..calls::block(deal, at).end);
    let coming = std::iter::successors(onwards(deal.dealt()), |cards| onwards(cards.end));
    let count_in = (1..=state.count_in).rev().map(|beats| beats.to_string());
    let ending = ["End"].into_iter().chain([""; CALLS_AHEAD]).map(String::from);
    (count_in.map(Slot::Filler))
        .chain(coming.map(|cards| Slot::Call(Call::of(state, cards))))
        .chain(ending.map(Slot::Filler))
        .take(1 + CALLS_AHEAD)
        .collect()
}

/// The stream begins with the call that has just passed the line.
fn passed(state: &State) -> Slot {
    let deal = &state.sitting.deal;
    match deal.dealt().checked_sub(1).filter(|_| state.count_in == 0) {
        Some(last) => Slot::Call(Call::of(state, calls::block(deal, last).start..deal.dealt())),
        None => Slot::Filler(String::new()),
    }
}

/// Step, Stream and Spoken. The mat stays, and only the marks over it change with each card.
#[component]
pub fn CallsAndMat() -> impl IntoView {
    let game = use_game();
    let spread = game.memo(|state| Spread::in_use(&state.sitting));
    // Each turn and beat gets elements of its own, which is what starts their animations.
    let moment = game.memo(|state| (state.turn, state.count_in));
    view! {
        <div class="deal-calls">
            <For each=move || [moment.get()] key=|moment| *moment let:_>
                <Queue />
            </For>
        </div>
        <div class="deal-layer">{move || view! { <LayoutPicture spread=spread.get() bare=true /> }}</div>
        <div class="deal-layer">
            <For each=move || [moment.get()] key=|moment| *moment let:_>
                <Marks mat=spread.read_untracked().mat />
            </For>
        </div>
    }
}

#[component]
fn Queue() -> impl IntoView {
    let state = use_game().state.read_untracked();
    let (mat, is_stream) = (state.sitting.deal.mat(), state.settings.mode == Mode::Stream && state.asked().is_none());
    let slots = is_stream.then(|| passed(&state)).into_iter().chain(slots(&state));
    let wait =
        if state.count_in > 0 { state.settings.beat() } else { calls::wait(&state.sitting.deal, &state.settings) };
    let tile = |slot| match slot {
        Slot::Call(Call { pile, note, class }) => Either::Left(view! { <Tile mat pile note class /> }),
        Slot::Filler(text) => Either::Right(view! { <div class="deal-tile filler"><b>{text}</b></div> }),
    };
    view! {
        <div class=if is_stream { "deal-stream" } else { "deal-step" } class:running=state.due.is_some() style=format!("--wait:{wait}ms")>
            {slots.map(tile).collect_view()}
        </div>
    }
}

/// The lit pile, and an outline round the one after it.
#[component]
fn Marks(mat: Mat) -> impl IntoView {
    let state = use_game().state.read_untracked();
    let slots = slots(&state);
    let call = |at: usize| if let Some(Slot::Call(call)) = slots.get(at) { Some(call.clone()) } else { None };
    let (lit, coming) = (call(0), call(state.count_in.max(1)));
    view! {
        <MatGrid mat>
            {coming.map(|Call { pile, .. }| view! { <Space mat pile class="coming" /> })}
            {lit.map(|Call { pile, note, class }| view! { <Space mat pile class="lit"><Tile mat pile note class /></Space> })}
        </MatGrid>
    }
}

#[component]
pub fn Page() -> impl IntoView {
    let game = use_game();
    let moment = game.memo(|state| (state.turn, state.due.is_some()));
    let page = move |_| {
        let state = game.state.read_untracked();
        let Scene::Page(cards) = state.scene() else { return None };
        let (deal, mat) = (&state.sitting.deal, Spread::in_use(&state.sitting).mat);
        let tile = |at: usize| {
            let Call { pile, note, class } = Call::of(&state, at..at + 1);
            view! { <Tile mat pile note class><Thumbnail mat pile /></Tile> }
        };
        let tiles = calls::span(deal, &state.settings, cards.start).map(tile).collect_view();
        let style = format!("--wait:{}ms;--rows:{}", calls::wait(deal, &state.settings), state.settings.rows);
        Some(view! { <div class="deal-page" class:running=state.due.is_some() style=style>{tiles}</div> })
    };
    view! {
        <div class="deal-calls">
            <For each=move || [moment.get()] key=|moment| *moment children=page />
        </div>
    }
}
