//! The few buttons that stay beside the calls.

use leptos::{html, prelude::*};
use store::deals::Task;
use widgets::{Button, Look, icon};

use super::{
    board,
    caller::{While, use_caller},
    focus::{Focus, use_focus},
    repair::Repair,
    state::{Action, Panel, State},
};

#[component]
pub fn Controls() -> impl IntoView {
    let caller = use_caller();
    let open = move |panel| move || caller.open(panel);
    let awaits_last_card = |State { progress, .. }: &State| {
        progress.deal.is_uncounted() && matches!(progress.task(), Task::Deal | Task::Count) || progress.awaits_faces()
    };
    // How many cards a player shared out does not matter.
    let last_card = move || {
        caller.act(caller.state.with(|state| match &state.progress {
            progress if progress.is_face_up() => Action::LastFace,
            progress if progress.is_of_hands() => Action::SharedOut,
            _ => Action::Open(Some(Panel::LastCard)),
        }));
    };
    view! {
        <div class="deal-controls" hidden=caller.memo(State::is_lost)>
            <div class="deal-tools">
                <Button label="All instructions" look=Look::Quiet on_click=open(Panel::Sheet) />
                <While holds=|state| state.progress.can_deal_again()>
                    <Button label="Deal again" look=Look::Quiet once=true on_click=move || caller.mend(Repair::BeginAgain) />
                </While>
                <While holds=State::can_run_out>
                    <Button label="Ran out?" look=Look::Quiet on_click=open(Panel::LastCard) />
                </While>
                <Button label="More" look=Look::Quiet on_click=open(Panel::More) />
            </div>
            <While holds=awaits_last_card>
                <Button label="That was the last card" once=true on_click=last_card />
            </While>
            <Transport />
        </div>
    }
}

/// The timer's button, and what it does if it can do anything.
fn timer(state: &State) -> (&'static str, Option<Action>) {
    match (state.progress.timed, state.progress.task()) {
        (true, Task::Deal) if state.due.is_none() => ("Stop timer", Some(Action::StopTimer)),
        (true, _) => ("Pause", Some(Action::Pause)),
        (false, _) => ("Play", state.can_play().then_some(Action::Play)),
    }
}

/// Players draw from what the hands leave, so shuffling it is the way on.
fn has_rest(state: &State) -> bool {
    state.progress.is_finished() && state.progress.rest_of_hands().is_some()
}

fn is_board_done(state: &State) -> bool {
    state.progress.is_finished() && state.progress.board().is_some()
}

#[component]
fn Transport() -> impl IntoView {
    let (caller, next) = (use_caller(), use_focus::<html::Button>(Focus::Next));
    let press_timer = move || caller.state.with(timer).1.into_iter().for_each(|action| caller.act(action));
    let shuffle_rest =
        move || caller.mend(Repair::SomeMore(caller.state.with(|state| state.progress.deal.unshuffled())));
    let leave = move || caller.leave();
    view! {
        <div class="deal-transport" class:running=caller.memo(|state| state.due.is_some())>
            <Button label="Back" icon=icon::BACK disabled=caller.memo(|state| !state.can_go_back()) on_click=move || caller.act(Action::Back) />
            <While holds=|state| !(has_rest(state) || is_board_done(state) || state.progress.is_charting())>
                <Button
                    label=caller.memo(|state| timer(state).0.to_owned())
                    class="deal-pause"
                    disabled=caller.memo(|state| timer(state).1.is_none())
                    on_click=press_timer
                />
            </While>
            <While holds=|state| !(state.progress.is_finished() || state.progress.awaits_faces())>
                <Button
                    label="Next"
                    icon=icon::FORWARD
                    look=Look::Primary
                    class="deal-next"
                    attr:data-act=caller.memo(State::next_act)
                    attr:data-once=caller.memo(State::turns_page)
                    attr:data-deals=true
                    attr:data-quick=true
                    disabled=caller.memo(|state| !state.can_go_next())
                    on_click=move || caller.act(Action::Next)
                    {..}
                    node_ref=next
                />
            </While>
            <While holds=|state| state.progress.is_finished() && !(has_rest(state) || is_board_done(state))>
                <Button label="Finish" icon=icon::CHECK look=Look::Primary on_click=leave />
            </While>
            <While holds=is_board_done>{board::ways_on()}</While>
            <While holds=has_rest>
                <Button label="Finish" on_click=leave />
                <Button label="Shuffle the rest" look=Look::Primary once=true on_click=shuffle_rest />
            </While>
        </div>
    }
}
