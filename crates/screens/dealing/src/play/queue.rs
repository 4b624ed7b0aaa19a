//! The calls, in each way of dealing.

use std::ops::Range;

use leptos::{either::Either, prelude::*};
use shuffle_core::dealing::{Mat, Pile};

use super::{
    caller::use_caller,
    calls,
    state::{Scene, State},
    words,
};
use crate::{
    afresh::Afresh,
    pictures::{LayoutPicture, MatGrid, Space, Spread, Thumbnail, Tile},
};

const CALLS_AHEAD: usize = 4;

#[derive(Clone)]
struct Call {
    pile: Pile,
    note: String,
    class: &'static str,
}

enum Slot {
    Call(Call),
    Filler(String),
}

impl Call {
    /// It is marked if it repeats the one before, or is for several cards.
    fn of(state: &State, cards: Range<usize>) -> Self {
        let (deal, at) = (&state.progress.deal, cards.start);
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
    let deal = &state.progress.deal;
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
    let deal = &state.progress.deal;
    match deal.dealt().checked_sub(1).filter(|_| state.count_in == 0) {
        Some(last) => Slot::Call(Call::of(state, calls::block(deal, last).start..deal.dealt())),
        None => Slot::Filler(String::new()),
    }
}

/// Step, Stream and Spoken. From card to card the same elements stay, and only their words and colours change.
#[component]
pub fn CallsAndMat(spread: Spread) -> impl IntoView {
    let (caller, mat) = (use_caller(), spread.mat);
    // Every other turn or beat is odd, and has animations of another name, which is what starts them again.
    let moment = Memo::new(move |before: Option<&(u32, usize, bool)>| match (caller.state.read(), before) {
        (state, Some(&same)) if (same.0, same.1) == (state.turn, state.count_in) => same,
        (state, before) => (state.turn, state.count_in, before.is_some_and(|before| !before.2)),
    });
    view! {
        <div class="deal-calls">{move || queue(moment.get().2, &caller.state.read_untracked())}</div>
        <div class="deal-layer"><LayoutPicture spread bare=true /></div>
        <div class="deal-layer">
            <MatGrid mat>{move || marks(moment.get().2, &caller.state.read_untracked(), mat)}</MatGrid>
        </div>
    }
}

fn queue(is_odd: bool, state: &State) -> impl IntoView + use<> {
    let (mat, is_stream) = (state.progress.deal.mat(), state.is_streaming());
    let slots = is_stream.then(|| passed(state)).into_iter().chain(slots(state));
    let wait =
        if state.count_in > 0 { state.settings.beat() } else { calls::wait(&state.progress.deal, &state.settings) };
    let tile = |slot| match slot {
        Slot::Call(Call { pile, note, class }) => Either::Left(view! { <Tile mat pile note class /> }),
        Slot::Filler(text) => Either::Right(
            view! { <div class="deal-tile filler" class:empty=text.is_empty()><b>{text.clone()}</b></div> },
        ),
    };
    let (way, running) = (if is_stream { "stream" } else { "step" }, if state.due.is_some() { " running" } else { "" });
    let (class, tiles) =
        (format!("deal-{way}{running}{}", if is_odd { " odd" } else { "" }), slots.map(tile).collect_view());
    view! { <div class=class style=format!("--wait:{}ms", wait as u32)>{tiles}</div> }
}

/// The lit pile, and an outline round the one after it.
fn marks(is_odd: bool, state: &State, mat: Mat) -> impl IntoView + use<> {
    let slots = slots(state);
    let call = |at: usize| if let Some(Slot::Call(call)) = slots.get(at) { Some(call.clone()) } else { None };
    let (lit, coming, lighting) = (call(0), call(state.count_in.max(1)), if is_odd { "lit odd" } else { "lit" });
    view! {
        {coming.map(|Call { pile, .. }| view! { <Space mat pile class="coming" /> })}
        {lit.map(|Call { pile, note, class }| view! { <Space mat pile class=lighting><Tile mat pile note class /></Space> })}
    }
}

#[component]
pub fn Page(mat: Mat) -> impl IntoView {
    let caller = use_caller();
    let moment = caller.memo(|state| 2 * state.turn as usize + usize::from(state.due.is_some()));
    let page = move || {
        let state = caller.state.read_untracked();
        let (Scene::Page(cards), deal) = (state.scene(), &state.progress.deal) else { return None };
        let tile = |at: usize| {
            let Call { pile, note, class } = Call::of(&state, at..at + 1);
            view! { <Tile mat pile note class><Thumbnail mat pile /></Tile> }
        };
        let tiles = calls::span(deal, &state.settings, cards.start).map(tile).collect_view();
        let style = format!("--wait:{}ms;--rows:{}", calls::wait(deal, &state.settings) as u32, state.settings.rows);
        Some(view! { <div class="deal-page" class:running=state.due.is_some() style=style>{tiles}</div> })
    };
    view! { <div class="deal-calls"><Afresh key=moment>{page()}</Afresh></div> }
}
