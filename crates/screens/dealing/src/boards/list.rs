//! The boards, each with its number, dealer and vulnerability. No card of them shows.

use leptos::prelude::*;
use platform::words::{counted, grouped};
use shuffle_core::bridge::Board;
use store::boards::Boards;
use widgets::{Button, Icon, Look, icon};

use super::{BoardSet, PAGE};

/// Such as "Dealer N", and "Vul. E–W".
pub fn conditions(board: &Board) -> [Option<String>; 2] {
    [
        board.dealer.map(|seat| format!("Dealer {}", seat.letter())),
        board.vulnerable.map(|sides| format!("Vul. {}", sides.name())),
    ]
}

/// Names the first bad board, wherever in the list it is.
fn faults(boards: &Boards) -> Option<String> {
    let mut bad = boards.list.iter().filter_map(|(board, _)| Some((&board.number, board.hands.as_ref().err()?)));
    let (number, fault) = bad.next()?;
    let more = Some(bad.count()).filter(|&more| more > 0).map(|more| format!(" Nor can {}.", counted(more, "other")));
    Some(format!("Board {number} cannot be dealt. {fault}{}", more.unwrap_or_default()))
}

#[component]
pub fn List(set: BoardSet) -> impl IntoView {
    let BoardSet { boards, chosen, .. } = set;
    let first = Memo::new(move |_| set.page().start);
    let entry = move |(at, (board, is_done)): (usize, &(Board, bool))| {
        match &board.hands {
        Err(fault) => view! { <p><b>"Board " {board.number.clone()}</b> " " {fault.clone()}</p> }.into_any(),
        Ok(_) => view! {
            <button type="button" class="button" data-board=board.number.clone() aria-pressed=move || (chosen.get() == at).to_string() on:click=move |_| set.choose(at)>
                <b>"Board " {board.number.clone()}</b>
                {conditions(board).map(|words| words.map(|words| view! { " " <small>{words}</small> }))}
                {is_done.then(|| view! { <Icon icon=icon::CHECK /> <span class="unseen">", done"</span> })}
            </button>
        }
        .into_any(),
    }
    };
    let entries =
        move || boards.with(|it| it.list.iter().enumerate().skip(first.get()).take(PAGE).map(entry).collect_view());
    let size = move || boards.with(|boards| boards.list.len());
    let heading = move || {
        let done = boards.with(|boards| boards.list.iter().filter(|entry| entry.1).count());
        format!("{}, {} done", counted(size(), "board"), grouped(done))
    };
    let pages = move || {
        view! {
            <div class="deal-turn">
                <Button label="Earlier boards" icon=icon::BACK look=Look::Icon disabled=move || first.get() == 0 on_click=move || set.choose(first.get() - PAGE) />
                {move || format!("{} to {}", grouped(first.get() + 1), grouped(size().min(first.get() + PAGE)))}
                <Button label="Later boards" icon=icon::FORWARD look=Look::Icon disabled={move || first.get() + PAGE >= size()} on_click=move || set.choose(first.get() + PAGE) />
            </div>
        }
    };
    view! {
        <section class="felt deal-set" aria-label="Boards">
            <header><h2 aria-live="polite">{heading}</h2> {move || (size() > PAGE).then(pages)}</header>
            {move || boards.with(faults).map(|faults| view! { <p class="alert" role="alert">{faults}</p> })}
            <div class="deal-board-list">{entries}</div>
        </section>
    }
}
