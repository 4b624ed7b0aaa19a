//! How the pack lies, Start, and the hands on request.

use leptos::prelude::*;
use platform::page;
use store::{boards::Pack, deals::Deals};
use widgets::{Button, Dialog, Feedback, FeedbackLine, Look, Segments, Select, Toggle, icon};

use super::{BoardSet, HandRecord};
use crate::{
    setup::{
        start::{MakeRoom, Starter},
        way::WayOfDealing,
    },
    words,
};

const PACKS: [(Pack, &str, &str); 3] = [
    (Pack::Sorted, "Sorted", words::SORTED_PACK),
    (Pack::Played, "Just played", words::PLAYED_PACK),
    (Pack::Shuffled, "Shuffled", "Face up, in any order. You tap each card in a chart, so you will see the hands."),
];

#[component]
pub fn Start(set: BoardSet, deals: Deals) -> impl IntoView {
    let (boards, starter, feedback) = (set.boards, Starter::new(deals), Feedback::default());
    let pack = Memo::new(move |_| boards.with(|boards| boards.pack as usize));
    let start = move || {
        let Some(board) = set.board() else { return };
        match (boards.with(|boards| boards.pack.deal(&board, boards.played.as_ref())), &board.hands) {
            (Some(progress), _) => _ = starter.start(progress, None),
            (None, Err(fault)) => feedback.fail(format!("Board {} cannot be dealt. {fault}", board.number)),
            (None, Ok(_)) => feedback.fail("Choose the board that the pack holds."),
        }
    };
    let choose = move |at: usize| {
        feedback.clear();
        boards.update(|boards| boards.pack = PACKS[at].0);
    };
    let options = PACKS.iter().enumerate().map(|(at, (_, label, _))| (at, (*label).into())).collect();
    let is_done = move || boards.with(|boards| boards.list.get(set.chosen.get()).is_some_and(|entry| entry.1));
    let set_done = move |is_done| {
        set.keep_choice();
        set.board().into_iter().for_each(|board| boards.update(|boards| boards.set_done(&board, is_done)));
    };
    view! {
        <div class="stack deal-board-start">
            <div class="deal-board-title">
                <h2>"Board " {move || set.board().map(|board| board.number)}</h2>
                <Toggle label="Done" on=is_done on_change=set_done />
                <Hands set />
            </div>
            <div>
                <Segments label="The pack is" options value=pack on_choose=choose />
                <p class="hint">{move || PACKS[pack.get()].2}</p>
            </div>
            {move || (PACKS[pack.get()].0 == Pack::Played).then(|| view! { <Played set /> })}
            <WayOfDealing />
            <Button label="Start" look=Look::Primary icon=icon::PLAY class="deal-start" on_click=start />
            <FeedbackLine feedback />
            <MakeRoom starter again=start />
        </div>
    }
}

/// The board that the pack holds. It is the last one dealt, until the player says otherwise.
#[component]
fn Played(set: BoardSet) -> impl IntoView {
    const NOT_LISTED: usize = usize::MAX;
    let boards = set.boards;
    let value = move || {
        let at = boards.with(|boards| boards.position(boards.played.as_ref()?));
        at.filter(|at| set.page().contains(at)).unwrap_or(NOT_LISTED)
    };
    let options = move || {
        let (page, is_listed) = (set.page(), value() != NOT_LISTED);
        boards.with(|boards| {
            let other = boards
                .played
                .as_ref()
                .map_or("Choose a board".into(), |it| format!("Board {}, from before", it.number));
            let listed = page.filter(|&at| boards.list[at].0.hands.is_ok());
            let listed = listed.map(|at| (at, format!("Board {}", boards.list[at].0.number)));
            (!is_listed).then_some((NOT_LISTED, other)).into_iter().chain(listed).collect::<Vec<_>>()
        })
    };
    let on_choose = move |at: usize| {
        set.keep_choice();
        boards.update(|boards| boards.played = boards.list.get(at).map(|it| it.0.clone()).or(boards.played.take()));
    };
    view! { <Select label="It holds" options value on_choose /> }
}

#[component]
fn Hands(set: BoardSet) -> impl IntoView {
    let (open, shows_all) = (RwSignal::new(false), RwSignal::new(false));
    let records = move || {
        let shown = if shows_all.get() { set.page() } else { set.chosen.get()..set.chosen.get() + 1 };
        let record = |(board, _): &(_, bool)| view! { <HandRecord board=Clone::clone(board) /> };
        set.boards.with(|boards| boards.list.get(shown).unwrap_or_default().iter().map(record).collect_view())
    };
    let show = move || {
        shows_all.set(false);
        open.set(true);
    };
    view! {
        <Button label="Show the hands" on_click=show />
        <Dialog title="Hand record" class="deal-sheet deal-hands" open on_close=move || open.set(false)>
            <div class="row no-print">
                <Button label="Print" on_click=page::print />
                <Toggle label="Every board listed" on=shows_all on_change=move |all| shows_all.set(all) />
            </div>
            <div class="deal-records">{records}</div>
        </Dialog>
    }
}
