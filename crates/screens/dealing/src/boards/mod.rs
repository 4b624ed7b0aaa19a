//! Bridge boards: the set, the board to deal, and the pack to deal it from.

mod hand_record;
mod list;
mod opener;
mod start;

pub use hand_record::HandRecord;
use leptos::prelude::*;
use platform::page;
use shuffle_core::bridge::Board;
use store::{
    Stored,
    boards::Boards,
    deals::{Deals, Place},
    draft,
};
use widgets::Button;

use crate::waiting::resume;

widgets::lazy! { deal_boards, pub fn boards(deals: Deals) { view! { <BoardsView deals /> } } }

/// So many boards are listed, and printed, at a time.
const PAGE: usize = 100;

pub fn use_styles() {
    page::use_styles(include_str!("../../style/boards.css"));
}

/// The index of the board that was chosen by hand. While it is empty, the next that is due is chosen.
pub fn chosen_index() -> RwSignal<String> {
    draft("deal.boards.chosen")
}

/// What the parts of the view share.
#[derive(Clone, Copy)]
struct BoardSet {
    boards: Stored<Boards>,
    /// The index of the board that Start deals.
    chosen: Memo<usize>,
    by_hand: RwSignal<String>,
}

impl BoardSet {
    fn board(self) -> Option<Board> {
        self.boards.with(|boards| boards.list.get(self.chosen.get()).map(|entry| entry.0.clone()))
    }

    fn choose(self, at: usize) {
        self.by_hand.set(at.to_string());
    }

    /// Keeps the choice through a change to which board is due.
    fn keep_choice(self) {
        self.choose(self.chosen.get());
    }

    /// The indices of the page that has the chosen board.
    fn page(self) -> std::ops::Range<usize> {
        let first = self.chosen.get() / PAGE * PAGE;
        first..self.boards.with(|boards| boards.list.len().min(first + PAGE))
    }
}

#[component]
fn BoardsView(deals: Deals) -> impl IntoView {
    use_styles();
    let (boards, by_hand) = (Stored::<Boards>::open(), chosen_index());
    let chosen = Memo::new(move |_| {
        let by_hand = by_hand.read().parse().ok();
        boards.with(|boards| {
            let sound = || boards.list.iter().position(|entry| entry.0.hands.is_ok());
            let due = || boards.next(boards.played.as_ref()).or_else(sound);
            by_hand.filter(|&at| at < boards.list.len()).or_else(due).unwrap_or(0)
        })
    });
    let set = BoardSet { boards, chosen, by_hand };
    let has_boards = Memo::new(move |_| boards.with(|boards| !boards.list.is_empty()));
    let dealing =
        move || view! { <Unfinished deals /> <div class="split"><list::List set /><start::Start set deals /></div> };
    view! {
        <div class="stack deal-boards">
            <h1>"Bridge boards"</h1>
            <p class="lede">"Deal the boards of a PBN or LIN file in one pass each, without seeing a card."</p>
            <opener::Opener boards has_boards>{move || has_boards.get().then(dealing)}</opener::Opener>
        </div>
    }
}

/// The way back to the board that was last left half dealt.
#[component]
fn Unfinished(deals: Deals) -> impl IntoView {
    let state = expect_context();
    move || {
        let is_board = |place: &&Place| deals.load(place).is_some_and(|progress| progress.board().is_some());
        let Place { id, status, .. } = deals.places.with(|places| places.waiting().find(is_board).cloned())?;
        Some(view! {
            <div class="feedback undo">
                <p>"Waiting: " {status}</p>
                <Button label="Resume" on_click=move || resume(state, deals, id) />
            </div>
        })
    }
}
