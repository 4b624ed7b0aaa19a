//! The handle that every part of the screen shares: it applies actions, and keeps the address in step.

use std::{ops::Deref, time::Duration};

use leptos::prelude::*;
use shuffle_core::{Deck, Position, table::Step};

use super::{
    link, spread,
    stacks::{self, OwnStacks},
    state::{Action, Setup, Table},
};
use crate::legacy::{
    platform::{page, random},
    reactive::{effect, memo},
    route::{History, Link, Router},
    saved::Stored,
    widgets::Live,
};

/// The time that a played step takes, in milliseconds. Long routes go faster, down to the quickest pace.
const EASY_PACE: u32 = 1100;
const QUICKEST_PACE: u32 = 400;

#[derive(Clone, Copy)]
pub struct Desk {
    pub table: RwSignal<Table>,
    /// The starting order. It changes only when other cards are laid out.
    pub start: Memo<Deck>,
    pub own: Stored<OwnStacks>,
    /// The stacks that the deck now is, in words, if it is any.
    pub known_as: Memo<String>,
    pub problem: RwSignal<Option<String>>,
    /// A remark about the last thing done.
    pub notice: RwSignal<Option<String>>,
    pub solver_open: RwSignal<bool>,
    pub still: Signal<bool>,
    pub router: Router,
    /// Changes once a change of the table has been painted.
    painted: RwSignal<bool>,
    /// The timer and the pace of a route that is being played.
    playing: RwSignal<Option<(TimeoutHandle, u32)>>,
    /// Whether a link has been opened. The first one is not a change to undo.
    begun: RwSignal<bool>,
}

impl Desk {
    pub fn new() -> Self {
        let table = RwSignal::new(Table::new(Setup::default()));
        let own = Stored::open();
        let desk = Self {
            table,
            start: memo(move || table.read().setup().start.clone()),
            own,
            known_as: memo(move || stacks::known_as(table.read().deck(), own)),
            problem: RwSignal::default(),
            notice: RwSignal::default(),
            solver_open: RwSignal::default(),
            still: page::reduced_motion(),
            router: Router::current(),
            painted: RwSignal::default(),
            playing: RwSignal::default(),
            begun: RwSignal::default(),
        };
        on_cleanup(move || desk.stop_playing());
        effect(move || {
            table.track();
            page::after_paint(Box::new(move || _ = desk.painted.try_set(true)));
        });
        desk
    }

    /// The table, for the panels under the cards. They follow it a frame late, so that the cards move first.
    pub fn lagging(self) -> impl Deref<Target = Table> {
        self.painted.track();
        self.table.read_untracked()
    }

    /// Lays out what a link describes, and says what is wrong with it.
    pub fn open(self, link: &Link) -> Option<String> {
        let (setup, problem) = link::read(link);
        if setup.aim.cards[0].is_some() && !self.solver_open.get_untracked() {
            self.solver_open.set(true);
            // On a small screen the answer is below the cards.
            request_animation_frame(|| page::focus(".table-answer"));
        }
        self.notice.set(None);
        let mut table = self.table.write();
        let now = table.setup();
        if !self.begun.get_untracked() {
            self.begun.set(true);
            *table = Table::new(setup);
        } else if now.steps.starts_with(&setup.steps)
            && *now == (Setup { steps: now.steps.clone(), done: now.done, ..setup.clone() })
        {
            // Back has gone to an earlier step of the same list.
            _ = table.apply(Action::Seek(setup.done));
        } else {
            _ = table.apply(Action::Lay(setup));
        }
        if table.shows_backs() != link::shows_backs(link) {
            _ = table.apply(Action::ShowBacks(link::shows_backs(link)));
        }
        problem
    }

    pub fn act(self, action: Action) {
        if !matches!(action, Action::ToggleMark(_) | Action::Turn(_) | Action::ShowBacks(_) | Action::Aim(_)) {
            self.stop_playing();
        }
        let is_new = matches!(action, Action::Make(_) | Action::Queue(_) | Action::Reset(_) | Action::Lay(_));
        let result = self.table.write().apply(action);
        self.notice.set(None);
        self.problem.set(result.map(|words| page::announce(&words)).err());
        self.router
            .show(&link::write(&self.table.read_untracked()), if is_new { History::Push } else { History::Replace });
    }

    pub fn make(self, step: Step) {
        self.act(Action::Make(step));
    }

    /// Makes a step for a tool that may be far below the cards, and brings them into view.
    pub fn make_in_view(self, step: Step) {
        self.make(step);
        page::reveal(spread::SELECTOR);
    }

    /// What a button that makes `step` does.
    pub fn maker(self, step: Step) -> Live<()> {
        (move || self.make(step.clone())).into()
    }

    /// Makes a step whose count is the number of cards above `position`.
    pub fn make_at(self, position: Position, step: fn(usize) -> Step) {
        match position.index() {
            0 => self.notice.set(Some("That card is on top already, so there is nothing to cut off.".into())),
            above => self.make(step(above)),
        }
    }

    pub fn lay(self, deck: Deck) {
        self.act(Action::Lay(Setup::of(deck)));
    }

    pub fn draw_riffle(self) -> Step {
        Step::riffle(self.cards(), &mut random::system())
    }

    /// The size of the deck, without subscribing to it.
    pub fn cards(self) -> usize {
        self.table.read_untracked().cards()
    }

    /// Adds steps to the list, and makes them one at a time with the cards in view.
    pub fn play(self, steps: Vec<Step>) {
        let pace = (7 * EASY_PACE / steps.len().max(1) as u32).clamp(QUICKEST_PACE, EASY_PACE);
        self.act(Action::Queue(steps));
        // A dialog that is closing gives the focus back first.
        request_animation_frame(|| page::focus(spread::SELECTOR));
        if self.problem.read_untracked().is_some() {
            return;
        }
        if self.still.get_untracked() { self.act(Action::Seek(usize::MAX)) } else { self.play_after(200, pace) }
    }

    fn play_after(self, wait: u32, pace: u32) {
        let next = move || {
            let setup = |table: &Table| (table.setup().done, table.setup().steps.len());
            match self.table.try_with_untracked(setup) {
                Some((done, listed)) if done < listed => {
                    self.act(Action::Seek(done + 1));
                    self.play_after(pace, pace);
                }
                _ => self.stop_playing(),
            }
        };
        let timer = set_timeout_with_handle(next, Duration::from_millis(wait.into()));
        self.playing.set(timer.ok().map(|timer| (timer, pace)));
    }

    pub fn is_playing(self) -> bool {
        self.playing.get().is_some()
    }

    pub fn stop_playing(self) {
        if let Some(Some((timer, _))) = self.playing.try_get_untracked() {
            self.playing.set(None);
            timer.clear();
        }
    }

    /// The most time that the cards may take over a step, in milliseconds.
    pub fn pace(self) -> f64 {
        self.playing.get_untracked().map_or(EASY_PACE, |(_, pace)| pace).into()
    }
}
