//! The owner of the deal on this screen, which saves its place at each change.

use leptos::prelude::*;
use platform::{page, random};
use store::{
    Stored,
    deal_settings::Settings,
    deals::{Deals, Place, Progress, Task},
};
use widgets::Feedback;

use super::{
    repair::Repair,
    state::{Action, Panel, State},
};
use crate::state::{self as screen, View};

#[derive(Clone, Copy)]
pub struct Caller {
    pub state: RwSignal<State>,
    /// Fires at once for a new call by hand, whose other readers hear of it after the paint.
    called: Trigger,
    /// Why the last action was refused.
    pub feedback: Feedback,
    /// The place that this tab takes to be the saved one.
    saved: StoredValue<Place>,
    deals: Deals,
    settings: Stored<Settings>,
    screen: RwSignal<screen::State>,
}

pub fn provide_caller(deals: Deals, place: Place, progress: Progress) -> Caller {
    let (id, saved, settings) = (place.id, StoredValue::new(place), Stored::<Settings>::open());
    let own_settings = move || saved.read_value().settings(untrack(|| settings.with(|usual| *usual)));
    let state = RwSignal::new(State::new(progress, own_settings()));
    let caller = Caller {
        state,
        called: Trigger::new(),
        feedback: Feedback::default(),
        saved,
        deals,
        settings,
        screen: expect_context(),
    };
    provide_context(caller);
    caller.act(Action::Arrive);
    Effect::new(move || {
        let moved = deals.places.with(|places| places.find(id).filter(|&place| *place != *saved.read_value()).cloned());
        if let Some(progress) = moved.as_ref().and_then(|place| deals.load(place)) {
            moved.into_iter().for_each(|place| saved.set_value(place));
            state.write().settings = own_settings();
            caller.apply(Action::Elsewhere(Box::new(progress)));
        }
    });
    caller
}

pub fn use_caller() -> Caller {
    expect_context()
}

impl Caller {
    /// Acts, and saves the place before anything shows it. It does nothing once the deal has been left.
    pub fn act(self, action: Action) {
        if let Some(from) = self.saved.try_get_value() {
            self.apply(action);
            self.save(from);
        }
    }

    /// Likewise, for an act of a part that loads later. As an [`Action`] its code would be in every deal's download.
    pub fn change(self, change: &dyn Fn(&mut State)) {
        if let Some(from) = self.saved.try_get_value() {
            change(&mut self.state.write());
            self.feedback.clear();
            self.save(from);
        }
    }

    fn save(self, from: Place) {
        untrack(|| {
            let state = self.state.read();
            let to = state.progress.place(from.id, from.name.clone()).dealt_by(&state.settings);
            if to != from {
                self.saved.set_value(to.clone());
                self.deals.advance(&from, to, &state.progress);
            }
            let pace = state.pace.measured().filter(|_| state.progress.task() != Task::Deal);
            if pace.is_some() && self.settings.with(|usual| usual.pace != pace) {
                self.change_usual(&|usual| usual.pace = pace);
            }
        });
    }

    fn apply(self, action: Action) {
        let mut state = self.state.write();
        let deals_by_hand = matches!(action, Action::Next) && state.is_stepping_by_hand();
        let outcome = state.apply(action, page::now(), &mut random::system());
        if deals_by_hand && state.is_stepping_by_hand() {
            // Paint first: the eye is on the large call. The mat, the queue and the count follow it by a frame.
            state.untrack();
            self.called.notify();
            page::after_paint(move || self.state.notify());
        }
        drop(state);
        self.feedback.report_failure(outcome.map_err(|why| why.to_string()));
    }

    /// Reads the state for what must change in the first frame after Next.
    pub fn at_once<T>(self, read: impl FnOnce(&State) -> T) -> T {
        self.called.track();
        read(&self.state.read())
    }

    pub fn open(self, panel: Panel) {
        self.act(Action::Open(Some(panel)));
    }

    pub fn mend(self, repair: Repair) {
        self.act(Action::Mend(repair));
    }

    /// Changes this deal's settings and those that a new one starts with, but no other deal's.
    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        let mut own = self.state.read_untracked().settings;
        change(&mut own);
        self.change_usual(change);
        self.act(Action::Settings(own));
    }

    fn change_usual(self, change: &dyn Fn(&mut Settings)) {
        self.settings.update(change);
    }

    pub fn leave(self) {
        let is_board = self.state.read_untracked().progress.board().is_some();
        self.screen.write().view = if is_board { View::Boards } else { View::Setup };
    }

    /// Drops a deal that has not begun. One that was begun again goes back to where it was.
    pub fn withdraw(self) {
        if self.state.read_untracked().progress.before.is_some() {
            self.mend(Repair::Undo);
        } else {
            _ = self.deals.remove(self.saved.read_value().id);
        }
        self.leave();
    }

    /// A part of the state, which wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(self, read: fn(&State) -> T) -> Memo<T> {
        Memo::new(move |_| read(&self.state.read()))
    }
}

/// Shows its children for as long as something `holds` of the deal.
#[component]
pub fn While(holds: fn(&State) -> bool, children: ChildrenFn) -> impl IntoView {
    let holds = use_caller().memo(holds);
    move || holds.get().then(|| children())
}
