//! The handle that every part of the screen shares: the table, and the ways to act on it.

use std::time::Duration;

use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use platform::{page, random};
use shuffle_core::{Deck, Position, table::Step};
use store::{Stored, draft, remembered};

use super::{
    questions::Questions,
    stacks::OwnStacks,
    state::{Action, Setup, Table},
    words,
};

/// The element that holds the cards.
const CARDS: &str = "#table-cards";

/// The time that a played step takes. Long routes go faster, down to the quickest pace.
const EASY_PACE: Duration = Duration::from_millis(1100);
const QUICKEST_PACE: Duration = Duration::from_millis(400);
/// The longest route that is played at the easy pace.
const EASY_STEPS: u32 = 7;
const BEFORE_FIRST_STEP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct Desk {
    pub table: RwSignal<Table>,
    /// The starting order. It changes only when other cards are laid out.
    pub start: Memo<Deck>,
    /// The cards as they lie.
    pub deck: Memo<Deck>,
    pub own: Stored<OwnStacks>,
    /// A remark about the last thing done, or why it was refused.
    pub remark: RwSignal<Option<Result<String, String>>>,
    /// Whether the user has asked for less motion.
    pub still: Signal<bool>,
    playing: Memo<Option<usize>>,
}

pub fn provide_desk() -> Desk {
    let desk = remembered(|| {
        let table = RwSignal::new(Table::new(Setup::default()));
        Desk {
            table,
            start: Memo::new(move |_| table.read().setup().start.clone()),
            deck: Memo::new(move |_| table.read().deck().clone()),
            own: Stored::open(),
            remark: RwSignal::default(),
            still: use_media_query("(prefers-reduced-motion: reduce)"),
            playing: Memo::new(move |_| table.read().playing()),
        }
    });
    provide_context(desk);
    desk
}

pub fn use_desk() -> Desk {
    expect_context()
}

impl Desk {
    pub fn act(self, action: Action) {
        let outcome = self.table.write().apply(action);
        if let Ok(Some(change)) = &outcome {
            page::announce(&words::change(change, &self.table.read_untracked()));
        }
        self.remark.set(outcome.err().map(|refusal| Err(words::refusal(&refusal))));
    }

    pub fn make(self, step: Step) {
        self.act(Action::Make(vec![step]));
    }

    /// Makes a step for a tool that may be far below the cards, and brings them into view.
    pub fn make_in_view(self, step: Step) {
        self.make(step);
        page::reveal(CARDS);
    }

    /// Makes a step whose count is the number of cards above `position`.
    pub fn make_at(self, position: Position, step: fn(usize) -> Step) {
        match position.index() {
            0 => self.remark.set(Some(Ok(words::ON_TOP_ALREADY.into()))),
            above => self.make(step(above)),
        }
    }

    pub fn lay(self, deck: Deck) {
        let questions = self.table.read_untracked().setup().questions.carried_to(&deck);
        self.act(Action::Lay(Setup { questions, ..Setup::of(deck) }));
    }

    /// Changes what the workbench's tools are asked.
    pub fn ask(self, change: impl FnOnce(&mut Questions)) {
        let mut questions = self.table.read_untracked().setup().questions.clone();
        change(&mut questions);
        self.act(Action::Ask(questions));
    }

    /// Lets Undo and Redo outlast a reload. Call it once the link has been laid out.
    pub fn keep_undo(self) {
        let kept = draft("table.undo");
        remembered(move || {
            self.table.write().restore_trails(&kept.read());
            let lengths = Memo::new(move |_| self.table.read().trail_lengths());
            let keep = move || kept.set(self.table.read_untracked().write_trails());
            Effect::watch(move || lengths.get(), move |_, _, _| keep(), false);
        });
    }

    pub fn draw_riffle(self) -> Step {
        Step::riffle(self.cards(), &mut random::system())
    }

    /// The size of the deck, without subscribing to it.
    pub fn cards(self) -> usize {
        self.table.read_untracked().cards()
    }
}

/// Playing a route, one step at a time.
impl Desk {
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
        request_animation_frame(|| page::focus(CARDS));
    }

    pub fn is_playing(self) -> bool {
        self.playing.get().is_some()
    }

    pub fn stop_playing(self) {
        if self.playing.get_untracked().is_some() {
            self.act(Action::Stop);
        }
    }

    /// The most time that the cards may take over a step.
    pub fn pace(self) -> Duration {
        let steps = self.table.read_untracked().playing().unwrap_or(1);
        (EASY_PACE * EASY_STEPS / steps as u32).clamp(QUICKEST_PACE, EASY_PACE)
    }

    /// Keeps a route going for as long as the calling component lives.
    pub fn keep_playing(self) {
        // The steps of the route that are still to come, and all of them.
        let progress = Memo::new(move |_| {
            let table = self.table.read();
            table.playing().map(|route| (table.setup().steps.len() - table.setup().done, route))
        });
        Effect::new(move || {
            let Some((left, route)) = progress.get() else { return };
            let wait = if left == route { BEFORE_FIRST_STEP } else { self.pace() };
            let timer = set_timeout_with_handle(move || self.act(Action::Advance), wait);
            on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
        });
        on_cleanup(move || self.stop_playing());
    }
}
