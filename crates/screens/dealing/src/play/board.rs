//! The end of a bridge board: its hands on request, and the ways on.

use leptos::prelude::*;
use platform::page;
use store::{
    Stored,
    boards::{Boards, Pack},
    deals::BoardDeal,
};
use widgets::{Button, Look, icon};

use super::{
    advice::last_step,
    caller::{Caller, use_caller},
    ending::Message,
    repair::Repair,
};
use crate::{
    boards::{HandRecord, chosen_index, use_styles},
    pictures::{LayoutPicture, Spread},
    words,
};

widgets::lazy! { deal_boards, pub fn ending() { dealt(use_caller()).map(|dealt| view! { <Ending dealt /> }) } }
widgets::lazy! { deal_boards, pub fn ways_on() { view! { <WaysOn /> } } }

fn dealt(caller: Caller) -> Option<BoardDeal> {
    caller.state.read_untracked().progress.board().cloned()
}

#[component]
fn Ending(dealt: BoardDeal) -> impl IntoView {
    use_styles();
    let (caller, boards, is_shown) = (use_caller(), Stored::<Boards>::open(), RwSignal::new(false));
    let (board, chosen) = (dealt.board.clone(), chosen_index());
    Effect::new(move || {
        untrack(|| {
            boards.update(|boards| {
                boards.set_done(&board, true);
                boards.played = Some(board.clone());
            });
        });
        chosen.set(String::new());
    });
    let (title, text, spread) = caller.state.with_untracked(|state| {
        (words::result(&state.progress), last_step(&state.progress), Spread::in_use(&state.progress))
    });
    let picture = move || match is_shown.get() {
        true => view! { <HandRecord board=dealt.board.clone() /> }.into_any(),
        false => view! { <LayoutPicture spread=spread.clone() /> }.into_any(),
    };
    let label = move || String::from(if is_shown.get() { "Hide the hands" } else { "Show the hands" });
    view! {
        <Message title text>
            <Button label="Same board again" once=true on_click=move || caller.mend(Repair::BeginAgain) />
            <Button label on_click=move || is_shown.set(!is_shown.get()) />
        </Message>
        {picture}
    }
}

/// The next board starts as this one did. If that was from a board just played, it is now this one.
#[component]
fn WaysOn() -> impl IntoView {
    let (caller, boards) = (use_caller(), Stored::<Boards>::open());
    let next = move || {
        let dealt = dealt(caller)?;
        let board = boards.with(|boards| Some(boards.list[boards.next(Some(&dealt.board))?].0.clone()))?;
        Pack::of(&dealt).deal(&board, Some(&dealt.board)).filter(|_| board != dealt.board)
    };
    let go_on = move || next().into_iter().for_each(|next| caller.change(&|it| it.go_on_to(next.clone(), page::now())));
    let leave = move || caller.leave();
    move || match next() {
        Some(_) => view! {
            <Button label="Finish" on_click=leave />
            <Button label="Next board" look=Look::Primary once=true on_click=go_on />
        }
        .into_any(),
        None => view! { <Button label="Finish" icon=icon::CHECK look=Look::Primary on_click=leave /> }.into_any(),
    }
}
