//! The calls, in each way of dealing.

use std::ops::Range;

use leptos::{either::Either, prelude::*};
use shuffle_core::{
    Card,
    dealing::{Mat, Pile},
};

use super::{
    caller::use_caller,
    calls, face_up,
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
    /// The card that should be showing, in a face-up deal.
    face: Option<Card>,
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
        Self { pile: deal.calls()[at], note, class, face: state.progress.face(at) }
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

fn queue(state: &State) -> Vec<Slot> {
    state.is_streaming().then(|| passed(state)).into_iter().chain(slots(state)).collect()
}

/// The next call lies ready over the large one, unseen, so that the first frame after Next has nothing to lay out.
fn ready(state: &State) -> Vec<Slot> {
    slots(state).into_iter().skip(1).take(state.is_stepping_by_hand().into()).collect()
}

/// Step, Stream and Spoken. From card to card the same elements stay, and only their words and colours change.
#[component]
pub fn CallsAndMat(spread: Spread) -> impl IntoView {
    let (caller, mat) = (use_caller(), spread.mat);
    let moment = Memo::new(move |before| Moment::of(&caller.state.read(), before));
    let tiles = move |slots: fn(&State) -> Vec<Slot>| {
        move || moment.with(|_| caller.state.with_untracked(|state| tiles(state.progress.deal.mat(), slots(state))))
    };
    let is_called = move || caller.at_once(|state| state.turn) != moment.get().turn;
    let class = move || {
        let state = caller.state.read();
        let way = if state.is_streaming() { "stream" } else { "step" };
        let odd = if moment.get().is_odd { " odd" } else { "" };
        format!("deal-{way}{odd}{}", if state.due.is_some() { " running" } else { "" })
    };
    let wait = move || {
        let (beats, state) = (moment.get().count_in, caller.state.read_untracked());
        let wait = if beats > 0 { state.settings.beat() } else { calls::wait(&state.progress.deal, &state.settings) };
        format!("--wait:{}ms", wait as u32)
    };
    view! {
        <div class="deal-calls" data-quick>
            <div class=class style=wait>{tiles(queue)}</div>
            <div class="deal-ready" class:called=is_called aria-hidden="true">{tiles(ready)}</div>
        </div>
        <div class="deal-layer"><LayoutPicture spread bare=true /></div>
        <div class="deal-layer" data-quick>
            <MatGrid mat>{move || marks(moment.get().is_odd, &caller.state.read_untracked(), mat)}</MatGrid>
        </div>
    }
}

/// A turn or a beat. Every other one is odd, and has animations of another name, which is what starts them again.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    turn: u32,
    count_in: usize,
    is_odd: bool,
}

impl Moment {
    fn of(state: &State, before: Option<&Self>) -> Self {
        match before {
            Some(&same) if (same.turn, same.count_in) == (state.turn, state.count_in) => same,
            _ => Self { turn: state.turn, count_in: state.count_in, is_odd: before.is_some_and(|it| !it.is_odd) },
        }
    }
}

fn tiles(mat: Mat, slots: Vec<Slot>) -> impl IntoView {
    let tile = |slot| match slot {
        Slot::Call(Call { pile, note, class, face }) => {
            Either::Left(view! { <Tile mat pile note class>{face.map(face_up::label)}</Tile> })
        }
        Slot::Filler(text) => Either::Right(
            view! { <div class="deal-tile filler" class:empty=text.is_empty()><b>{text.clone()}</b></div> },
        ),
    };
    slots.into_iter().map(tile).collect_view()
}

/// The lit pile, and an outline round the one after it.
fn marks(is_odd: bool, state: &State, mat: Mat) -> impl IntoView + use<> {
    let slots = slots(state);
    let call = |at: usize| if let Some(Slot::Call(call)) = slots.get(at) { Some(call.clone()) } else { None };
    let (lit, coming, lighting) = (call(0), call(state.count_in.max(1)), if is_odd { "lit odd" } else { "lit" });
    view! {
        {coming.map(|Call { pile, .. }| view! { <Space mat pile class="coming" /> })}
        {lit.map(|Call { pile, note, class, .. }| view! { <Space mat pile class=lighting><Tile mat pile note class /></Space> })}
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
            let Call { pile, note, class, face } = Call::of(&state, at..at + 1);
            view! { <Tile mat pile note class><Thumbnail mat pile /> {face.map(face_up::label)}</Tile> }
        };
        let tiles = calls::span(deal, &state.settings, cards.start).map(tile).collect_view();
        let style = format!("--wait:{}ms;--rows:{}", calls::wait(deal, &state.settings) as u32, state.settings.rows);
        Some(view! { <div class="deal-page" class:running=state.due.is_some() style=style>{tiles}</div> })
    };
    view! { <div class="deal-calls" data-quick><Afresh key=moment>{page()}</Afresh></div> }
}
