//! The state of the deal on this screen, kept in step with the saved one.

use leptos::prelude::*;
use platform::{page, random};
use store::Stored;
use widgets::Feedback;

use super::state::{Action, State};
use crate::{
    saved::Current,
    settings::Settings,
    sitting::{Sitting, Task},
};

#[derive(Clone, Copy)]
pub struct Game {
    pub state: RwSignal<State>,
    /// Why the last action was refused.
    pub feedback: Feedback,
    current: Stored<Current>,
    settings: Stored<Settings>,
}

pub fn provide_game(sitting: Sitting) -> Game {
    let (current, settings) = (Stored::<Current>::open(), Stored::<Settings>::open());
    let state = RwSignal::new(State::new(sitting, settings.with(|settings| *settings)));
    let game = Game { state, feedback: Feedback::default(), current, settings };
    provide_context(game);
    game.act(Action::Arrive);
    Effect::new(move || {
        let is_news = |saved: &&Sitting| *saved != state.read_untracked().saved();
        if let Some(saved) = current.with(|current| current.0.as_ref().filter(is_news).cloned()) {
            game.act(Action::Elsewhere(Box::new(saved)));
        }
    });
    Effect::new(move || game.act(Action::Settings(settings.with(|settings| *settings))));
    game
}

pub fn use_game() -> Game {
    expect_context()
}

impl Game {
    /// Acts, and saves. If another tab has got there first nothing is saved, and this one then catches up:
    /// otherwise both would deal the same card.
    pub fn act(self, action: Action) {
        untrack(|| {
            let Some(saved) = self.state.try_with(|state| state.saved().clone()) else { return };
            let is_own = !matches!(action, Action::Elsewhere(_));
            let outcome = self.state.write().apply(action, page::now(), &mut random::system());
            match outcome {
                Ok(()) => self.feedback.clear(),
                Err(why) => self.feedback.fail(why),
            }
            let state = self.state.read();
            if is_own && *state.saved() != saved {
                self.current.update(|current| {
                    if current.0.as_ref() == Some(&saved) {
                        current.0 = Some(state.sitting.clone());
                    }
                });
            }
            let pace = state.pace.measured().filter(|_| state.sitting.task() != Task::Deal);
            if pace.is_some() && pace != state.settings.pace {
                self.change_settings(|settings| settings.pace = pace);
            }
        });
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
    }

    /// Drops a deal that has not begun, and puts back any that it replaced.
    pub fn withdraw(self) {
        let id = self.state.read_untracked().sitting.id;
        self.current.update(|current| {
            if let Some(sitting) = current.0.take_if(|sitting| sitting.id == id) {
                current.0 = sitting.before.map(|before| *before);
            }
        });
    }

    /// A part of the state, which wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.state.read()))
    }
}
