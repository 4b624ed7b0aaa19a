//! The deal itself, which fills the view.

mod advice;
mod board;
mod call_picker;
mod caller;
mod calls;
mod check;
mod controls;
mod effects;
mod ending;
mod face_up;
mod fix;
mod focus;
mod more;
mod pace;
mod prompt;
mod question;
mod queue;
mod repair;
mod sheet;
mod stage;
mod state;
mod status;
mod words;
mod wrong_pile;

use caller::{Caller, While, use_caller};
use check::{CheckPiles, LastCard};
use controls::Controls;
use fix::FixMistake;
use leptos::{ev, prelude::*};
use more::More;
use platform::{element, page, speech, wake_lock::use_wake_lock};
use prompt::Prompt;
use sheet::Sheet;
use stage::Stage;
use state::{Action, Panel, Question, State};
use status::Status;
use store::deals::{Deals, Place, Progress, Task};
use widgets::{Dialog, FeedbackLine};

#[component]
pub fn Dealing(deals: Deals, place: Place, progress: Progress) -> impl IntoView {
    let is_face_up = progress.is_face_up();
    let (caller, has_voice) = (caller::provide_caller(deals, place, progress), speech::use_has_voice());
    effects::use_timer(caller);
    effects::use_cues(caller, has_voice);
    on_cleanup(|| request_animation_frame(page::enter_screen));
    use_wake_lock();
    page::use_keys(move |key| press(caller, key));

    // A tap outside the controls deals a call, and does nothing else: it answers no question, and passes no gather.
    let tap = move |click: ev::MouseEvent| {
        let deals = caller.state.try_with(|state| state.progress.task() == Task::Deal && state.question().is_none());
        if deals == Some(true) && !element::is_within(&click, "button, .deal-controls, .deal-question, .deal-keys") {
            caller.act(Action::Next);
        }
    };
    // A click leaves the focus on Next, so that the space bar goes on dealing.
    let keep_focus = |press: ev::MouseEvent| {
        if !element::is_within(&press, "label") {
            press.prevent_default();
        }
    };
    let filter_key = |press: ev::KeyboardEvent| {
        if press.repeat() && press.key() != "Tab" && !element::is_within(&press, "input") {
            // A pedal that is held down deals one card.
            press.prevent_default();
        } else if press.key() == " " && element::is_within(&press, "button:not(.deal-next)") {
            press.stop_propagation();
        }
    };
    let dealt = move || {
        caller.at_once(|state| (!state.progress.is_finished() && !state.is_lost()).then(|| state.progress.cards_down()))
    };
    let is_charting = |state: &State| state.progress.is_charting() && !state.is_lost();
    // Until the first gather of a face-up deal, one list of the piles' cards finds and mends every mistake.
    let mending = move |usual: fn() -> AnyView| {
        if caller.state.read_untracked().progress.has_tapped_piles() { face_up::piles() } else { usual() }
    };
    view! {
        <div class="immersive deal-play" class:faces=is_face_up data-dealt=dealt>
            {is_face_up.then(face_up::styles)}
            <div
                class="felt deal-table"
                class:charting=caller.memo(is_charting)
                data-act=caller.memo(State::next_act)
                data-once=caller.memo(State::turns_page)
                data-deals
                on:click=tap
                on:mousedown=keep_focus
                on:keydown=filter_key
            >
                <Status />
                <Stage />
                <Prompt has_voice />
                <While holds=is_charting>{face_up::keys()}</While>
                <Controls />
            </div>
            <PanelDialog panel=Panel::More title="More"><More /></PanelDialog>
            <PanelDialog panel=Panel::Check title="Check my piles">{mending(|| view! { <CheckPiles /> }.into_any())}</PanelDialog>
            <PanelDialog panel=Panel::Fix title="Fix a mistake">{mending(|| view! { <FixMistake /> }.into_any())}</PanelDialog>
            <PanelDialog panel=Panel::LastCard title="Where did the deck end?"><LastCard /></PanelDialog>
            <PanelDialog panel=Panel::Sheet title="The whole plan" class="deal-sheet">
                {if is_face_up { face_up::charts() } else { view! { <Sheet /> }.into_any() }}
            </PanelDialog>
        </div>
    }
}

#[component]
fn PanelDialog(
    panel: Panel,
    title: &'static str,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let caller = use_caller();
    let open = move || caller.state.read().panel == Some(panel);
    view! {
        <Dialog title class open on_close=move || caller.act(Action::Open(None))>
            <FeedbackLine feedback=caller.feedback />
            {children()}
        </Dialog>
    }
}

fn press(caller: Caller, key: &str) -> bool {
    let action = caller.state.with_untracked(|state| match (key, state.question()) {
        (" " | "ArrowRight" | "ArrowDown" | "PageDown", _) => Some(Action::Next),
        ("ArrowLeft" | "ArrowUp" | "PageUp", _) => Some(Action::Back),
        ("p" | "P", _) if state.can_play() => Some(Action::Play),
        ("p" | "P" | "Escape", _) => Some(Action::Pause),
        ("y" | "Y", Some(Question::Dealt(cards))) => Some(Action::Answer(cards.end)),
        ("n" | "N", Some(Question::Dealt(cards))) => Some(Action::Answer(cards.start)),
        _ => None,
    });
    action.map(|action| caller.act(action)).is_some()
}
