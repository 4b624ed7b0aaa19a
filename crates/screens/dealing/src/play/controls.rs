//! The few buttons that stay beside the calls.

use leptos::prelude::*;
use widgets::{Button, Look, icon};

use super::{
    game::use_game,
    repair::Repair,
    state::{Action, Panel, State},
};
use crate::{
    sitting::Task,
    state::{self as screen, View},
};

#[component]
pub fn Controls() -> impl IntoView {
    let game = use_game();
    let open = move |panel| move || game.act(Action::Open(Some(panel)));
    let is_replaced = game.memo(|state| state.usurper.is_some());
    let awaits_last_card = game
        .memo(|state| state.sitting.deal.is_uncounted() && matches!(state.sitting.task(), Task::Deal | Task::Count));
    // How many cards a player shared out does not matter.
    let last_card = move || {
        let is_share = game.state.read().sitting.is_of_hands();
        game.act(if is_share { Action::SharedOut } else { Action::Open(Some(Panel::LastCard)) });
    };
    let can_deal_again = game.memo(|state| state.sitting.can_deal_again());
    let can_run_out = game.memo(State::can_run_out);
    view! {
        <div class="deal-controls" hidden=is_replaced>
            <div class="deal-tools">
                <Button label="All instructions" look=Look::Quiet on_click=open(Panel::Sheet) />
                <Show when=move || can_deal_again.get()>
                    <Button label="Deal again" look=Look::Quiet once=true on_click=move || game.act(Action::Mend(Repair::BeginAgain)) />
                </Show>
                <Show when=move || can_run_out.get()>
                    <Button label="Ran out?" look=Look::Quiet on_click=open(Panel::LastCard) />
                </Show>
                <Button label="More" look=Look::Quiet on_click=open(Panel::More) />
            </div>
            <Show when=move || awaits_last_card.get()>
                <Button label="That was the last card" once=true on_click=last_card />
            </Show>
            <Transport />
        </div>
    }
}

#[component]
fn Transport() -> impl IntoView {
    let (game, screen) = (use_game(), expect_context::<RwSignal<screen::State>>());
    let (is_running, task) = (game.memo(|state| state.due.is_some()), game.memo(|state| state.sitting.task()));
    let timer = game.memo(|state| match (state.sitting.timed, state.sitting.task()) {
        (true, Task::Deal) if state.due.is_none() => ("Stop timer", Some(Action::StopTimer)),
        (true, _) => ("Pause", Some(Action::Pause)),
        (false, _) => ("Play", state.can_play().then_some(Action::Play)),
    });
    let has_rest = game.memo(|state| state.sitting.is_finished() && state.sitting.rest_of_hands().is_some());
    let leave = move || screen.write().apply(screen::Action::Show(View::Setup));
    let shuffle_rest = move || {
        let rest = game.state.read().sitting.deal.unshuffled();
        game.act(Action::Mend(Repair::SomeMore(rest)));
    };
    // Players draw from what the hands leave, so shuffling it is the way on.
    let finish = move || {
        view! {
            <Show when=move || has_rest.get() fallback=move || view! { <Button label="Finish" icon=icon::CHECK look=Look::Primary on_click=leave /> }>
                <Button label="Finish" on_click=leave />
                <Button label="Shuffle the rest" look=Look::Primary once=true on_click=shuffle_rest />
            </Show>
        }
    };
    view! {
        <div class="deal-transport" class:running=is_running>
            <Button label="Back" icon=icon::BACK disabled=game.memo(|state| !state.can_go_back()) on_click=move || game.act(Action::Back) />
            <Show when=move || !has_rest.get()>
                <Button
                    label=move || timer.read().0
                    class="deal-pause"
                    disabled=move || timer.read().1.is_none()
                    on_click=move || timer.get().1.into_iter().for_each(|action| game.act(action))
                />
            </Show>
            <Show when=move || task.get() != Task::Nothing fallback=finish>
                <Button
                    label="Next"
                    icon=icon::FORWARD
                    look=Look::Primary
                    class="deal-next"
                    attr:data-act=move || format!("{:?}", task.get())
                    attr:data-once=game.memo(State::turns_page)
                    attr:data-deals=true
                    disabled=game.memo(|state| !state.can_go_next())
                    on_click=move || game.act(Action::Next)
                />
            </Show>
        </div>
    }
}
