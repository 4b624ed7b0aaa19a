//! The handle that every part of the screen shares: the table, and the ways to act on it.

use std::{ops::Deref, time::Duration};

use leptos::{html, prelude::*};
use leptos_use_media_query::use_media_query;
use platform::{
    page, random,
    route::{History, Linked, use_address, use_router},
};
use shuffle_core::{Deck, Position, table::Step};
use store::{Stored, per_tab, remembered, stacks::OwnStacks, table::TableWork};

use super::{
    questions::Questions,
    state::{Action, Setup, Table},
    tool::Tool,
    words,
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
                let implied = self.read_untracked().setup().implied_tool();
                self.act(Action::Summon(implied));
                router.show(&self.read_untracked().link(), History::Replace);
            }
            per_tab::keep_saved(self.saved, move || self.state.track(), move || self.read_untracked().to_saved());
        });
    }

    pub fn act(self, action: Action) {
        use Action::{Advance, Make, Redo, Reset, Seek, Undo};
        let (moves, start) =
            (matches!(action, Make(_) | Undo | Redo | Seek(_) | Reset(_) | Advance), self.start.get_untracked());
        let outcome = self.state.write().apply(action);
        let said =
            outcome.as_ref().ok().and_then(|change| Some(words::change(change.as_ref()?, &self.read_untracked())));
        let remark = outcome.err().map(|refusal| Err(words::refusal(&refusal)));
        if remark != *self.remark.read_untracked() {
            self.remark.set(remark);
        }
        let settle = move || {
            said.inspect(|said| page::announce(said));
            self.settled.notify();
        };
        if moves && start == *self.start.read_untracked() { page::after_paint(settle) } else { settle() }
    }

    pub fn make(self, step: Step) {
        self.act(Action::Make(vec![step]));
    }

    /// Makes a step for a tool that may be below the cards, and brings them into view.
    pub fn make_in_view(self, step: Step) {
        self.make(step);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Makes a step whose count is the number of cards above `position`.
    pub fn make_at(self, position: Position, step: fn(usize) -> Step) {
        match position.index() {
            0 => self.remark.set(Some(Ok("That card is on top already, so there is nothing to cut off.".into()))),
            above => self.make(step(above)),
        }
    }

    pub fn lay(self, deck: Deck) {
        let questions = self.read_untracked().setup().questions.carried_to(&deck);
        self.act(Action::Lay(Setup { questions, ..Setup::of(deck) }));
    }

    /// Changes what the workbench's tools are asked.
    pub fn ask(self, change: impl FnOnce(&mut Questions)) {
        let mut questions = self.read_untracked().setup().questions.clone();
        change(&mut questions);
        self.act(Action::Ask(questions));
    }

    /// Opens the search for a route from the deck as it lies to `target`.
    pub fn search_for(self, target: Deck) {
        self.ask(|questions| questions.target = Some(target));
        self.act(Action::Summon(Tool::Route));
    }

    pub fn draw_riffle(self) -> Step {
        Step::riffle(self.cards(), &mut random::system())
    }

    /// The size of the deck, without subscribing to it.
    pub fn cards(self) -> usize {
        self.read_untracked().cards()
    }
}

/// Playing a route, one step at a time.
impl TableHandle {
    /// Adds steps to the list, and makes them with the cards in view.
    pub fn play(self, steps: Vec<Step>) {
        self.watch(if self.still.get_untracked() { Action::Make(steps) } else { Action::Play(steps) });
    }

    /// Makes the steps that are still to come, with the cards in view.
    pub fn play_on(self) {
        self.watch(if self.still.get_untracked() { Action::Seek(usize::MAX) } else { Action::PlayOn });
    }

    fn watch(self, action: Action) {
        self.act(action);
        // A dialog that is closing gives the focus back first.
        request_animation_frame(move || _ = self.spread.get_untracked().map(|spread| spread.focus()));
    }

    pub fn is_playing(self) -> bool {
        self.playing.get()
    }

    pub fn stop_playing(self) {
        if self.read_untracked().playing().is_some() {
            self.act(Action::Stop);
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
            let timer = set_timeout_with_handle(move || self.act(Action::Advance), wait);
            on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
        });
        on_cleanup(move || self.stop_playing());
    }
}
