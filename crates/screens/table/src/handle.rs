//! The handle that every part of the screen shares: the table, and the ways to act on it.

use std::{ops::Deref, time::Duration};

use leptos::{html, prelude::*};
use leptos_use_media_query::use_media_query;
use platform::{
    element, page, random,
    route::{History, Linked, use_address, use_router},
};
use shuffle_core::{Deck, table::Step};
use store::{Stored, per_tab, remembered, stacks::OwnStacks, table::TableWork};

use super::{
    questions::Questions,
    state::{Outcome, Setup, Table},
    tool::Tool,
};

/// The time that a played step takes. Long routes go faster, down to the quickest pace.
const EASY_PACE: Duration = Duration::from_millis(1100);
const QUICKEST_PACE: Duration = Duration::from_millis(400);
/// The longest route that is played at the easy pace.
const EASY_STEPS: u32 = 7;
const BEFORE_FIRST_STEP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct TableHandle {
    state: RwSignal<Table>,
    /// Tells of each change to the state: of a move once it has been painted, and of any other at once.
    settled: Trigger,
    saved: StoredValue<TableWork>,
    /// The starting order. It changes only when other cards are laid out.
    pub start: Memo<Deck>,
    /// The cards as they lie. It follows the paint.
    pub deck: Memo<Deck>,
    pub own: Stored<OwnStacks>,
    /// A remark about the last thing done, or why it was refused.
    pub remark: RwSignal<Option<Result<String, String>>>,
    /// Whether the user has asked for less motion.
    pub still: Signal<bool>,
    /// The element that holds the cards.
    pub spread: NodeRef<html::Div>,
    playing: Memo<bool>,
}

pub fn provide_table() -> TableHandle {
    let table = remembered(|| {
        let (table, loaded) = per_tab::load(Table::from_saved).unzip();
        let mut table = table.unwrap_or_else(|| Table::new(Setup::default()));
        table.loaded = loaded;
        TableHandle::new(table)
    });
    provide_context(table);
    table
}

pub fn use_table() -> TableHandle {
    expect_context()
}

impl TableHandle {
    pub fn new(table: Table) -> Self {
        let (saved, state, settled) = (StoredValue::new(table.to_saved()), RwSignal::new(table), Trigger::new());
        let read = move || {
            settled.track();
            state.read_untracked()
        };
        Self {
            state,
            settled,
            saved,
            start: Memo::new(move |_| state.read().setup().start.clone()),
            deck: Memo::new(move |_| read().deck().clone()),
            own: Stored::open(),
            remark: RwSignal::default(),
            still: use_media_query("(prefers-reduced-motion: reduce)"),
            spread: NodeRef::new(),
            playing: Memo::new(move |_| read().playing().is_some()),
        }
    }

    /// The table, for a view that may wait until a move has been painted.
    pub fn read(self) -> impl Deref<Target = Table> {
        self.settled.track();
        self.state.read_untracked()
    }

    /// The table, for the little that must show a move in its first frame.
    pub fn read_at_once(self) -> impl Deref<Target = Table> {
        self.state.read()
    }

    pub fn read_untracked(self) -> impl Deref<Target = Table> {
        self.state.read_untracked()
    }

    /// Ties the table to the address for as long as the calling component lives.
    pub fn follow_address(self) {
        use_address(self.state);
        use_router().follow(Box::new(move |_| {
            self.remark.set(None);
            self.settled.notify();
        }));
    }

    /// Shows the work that was loaded, unless a link has been laid over it, and saves each change from now on.
    pub fn keep_saved(self) {
        remembered(move || {
            let router = use_router();
            if self.state.write_untracked().loaded.take().is_some() && router.problem().is_none() {
                self.update(|table| table.focus_tool(table.setup().implied_tool()));
                router.show(&self.read_untracked().link(), History::Replace);
            }
            per_tab::keep_saved(self.saved, move || self.state.track(), move || self.read_untracked().to_saved());
        });
    }

    /// Changes the table, and says what came of it. `act` must not read the table through this handle.
    pub fn act(self, act: impl FnOnce(&mut Table) -> Outcome) {
        self.apply(Box::new(act));
    }

    /// As [`act`](Self::act), for a change with nothing to say.
    pub fn update(self, change: impl FnOnce(&mut Table)) {
        self.act(|table| {
            change(table);
            Outcome::Silent
        });
    }

    /// Compiled once, for every act.
    fn apply(self, act: Box<dyn FnOnce(&mut Table) -> Outcome + '_>) {
        let start = self.start.get_untracked();
        self.state.write_untracked().tool_wants_focus = false;
        let outcome = act(&mut self.state.write());
        let remark = if let Outcome::Refused(why) = &outcome { Some(Err(why.clone())) } else { None };
        if remark != *self.remark.read_untracked() {
            self.remark.set(remark);
        }
        let waits = matches!(outcome, Outcome::Moved(_)) && start == *self.start.read_untracked();
        let settle = move || {
            if let Outcome::Moved(words) | Outcome::Changed(words) = outcome {
                page::announce(&words);
            }
            self.settled.notify();
        };
        if waits { page::after_paint(settle) } else { settle() }
    }

    pub fn make(self, step: Step) {
        self.act(|table| table.make(vec![step]));
    }

    pub fn lay(self, deck: Deck) {
        let questions = self.read_untracked().setup().questions.carried_to(&deck);
        self.act(|table| table.lay(Setup { questions, ..Setup::of(deck) }));
    }

    /// Changes what the workbench's tools are asked.
    pub fn ask(self, change: impl FnOnce(&mut Questions)) {
        let mut questions = self.read_untracked().setup().questions.clone();
        change(&mut questions);
        self.update(|table| table.ask(questions));
    }

    /// Opens the search for a route from the deck as it lies to `target`.
    pub fn search_for(self, target: Deck) {
        self.ask(|questions| questions.target = Some(target));
        self.update(|table| table.focus_tool(Tool::Route));
    }

    pub fn draw_riffle(self) -> Step {
        Step::riffle(self.cards(), &mut random::system())
    }

    /// The size of the deck.
    pub fn cards(self) -> usize {
        self.start.read().cards().len()
    }
}

/// Playing a route, one step at a time.
impl TableHandle {
    /// Adds steps to the list, and makes them with the cards in view.
    pub fn play(self, steps: Vec<Step>) {
        let play = if self.still.get_untracked() { Table::make } else { Table::play };
        self.act(|table| play(table, steps));
        element::focus_soon(self.spread);
    }

    /// Makes the steps that are still to come, with the cards in view.
    pub fn play_on(self) {
        let go_to = if self.still.get_untracked() { Table::seek } else { Table::play_to };
        self.act(|table| go_to(table, usize::MAX));
        element::focus_soon(self.spread);
    }

    pub fn is_playing(self) -> bool {
        self.playing.get()
    }

    pub fn stop_playing(self) {
        if self.read_untracked().playing().is_some() {
            self.update(Table::stop);
        }
    }

    /// The most time that the cards may take over a step.
    pub fn pace(self) -> Duration {
        let steps = self.read_untracked().playing().map_or(1, |(_, route)| route);
        (EASY_PACE * EASY_STEPS / steps as u32).clamp(QUICKEST_PACE, EASY_PACE)
    }

    /// Keeps a route going for as long as the calling component lives.
    pub fn keep_playing(self) {
        let progress = Memo::new(move |_| self.read_at_once().playing());
        Effect::new(move || {
            let Some((left, route)) = progress.get() else { return };
            let wait = if left == route { BEFORE_FIRST_STEP } else { self.pace() };
            let timer = set_timeout_with_handle(move || self.act(Table::advance), wait);
            on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
        });
        on_cleanup(move || self.stop_playing());
    }
}
