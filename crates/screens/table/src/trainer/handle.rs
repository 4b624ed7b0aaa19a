//! The handle that the trainer's parts share: the drill, its progress, what is on show, and the ways to act.

use std::time::Duration;

use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use platform::{
    calendar, page, random,
    route::{History, Linked, use_address, use_router},
};
use shuffle_core::table::trainer::{Answer, Day, Drill, DrillKind, Progress, Standing, Task, Turn};
use store::{
    Stored,
    drill::{OnShow, SavedDrill},
    per_tab,
    stacks::OwnStacks,
    trainer::Records,
};

use super::{link, state::State, words};

#[derive(Clone, Copy)]
pub struct TrainerHandle {
    pub state: RwSignal<State>,
    pub drill: Memo<Drill>,
    pub records: Stored<Records>,
    pub progress: Memo<Progress>,
    pub on_show: RwSignal<OnShow>,
    own: Stored<OwnStacks>,
    saved: StoredValue<SavedDrill>,
    asked_at: StoredValue<f64>,
    /// Tells when the page is left or come back to, perhaps on another day.
    away: Trigger,
}

pub fn use_trainer(state: RwSignal<State>, saved: StoredValue<SavedDrill>) -> TrainerHandle {
    use_address(state);
    let (records, drill) = (Stored::<Records>::open(), Memo::new(move |_| state.read().drill.clone()));
    let trainer = TrainerHandle {
        state,
        drill,
        records,
        progress: Memo::new(move |_| records.with(|records| records.of(&drill.read().stack))),
        on_show: RwSignal::new(OnShow::load().unwrap_or(OnShow::of(String::new(), Turn::Rest))),
        own: Stored::open(),
        saved,
        asked_at: StoredValue::new(page::now()),
        away: Trigger::new(),
    };
    let follow = move || {
        trainer.decide();
        trainer.redraw();
    };
    untrack(follow);
    Effect::new(follow);
    let router = use_router();
    router.follow(Box::new(move |opened| {
        let own = state.read().link();
        if link::is_bare(opened) && state.read().takes(opened) && router.problem().is_none() {
            router.show(&own, History::Replace);
        }
    }));
    per_tab::keep_saved(saved, move || state.track(), move || state.read().to_saved());
    let visibility = use_document_visibility();
    Effect::new(move || {
        visibility.track();
        // Time spent away from the page is not slowness.
        trainer.asked_at.set_value(page::now());
        trainer.away.notify();
    });
    trainer
}

impl TrainerHandle {
    pub fn today(self) -> Day {
        self.away.track();
        calendar::today()
    }

    pub fn stack_name(self) -> Option<String> {
        self.own.with(|own| own.name_of(&self.drill.read().stack))
    }

    /// The question that is waiting for an answer.
    pub fn asking(self) -> Option<Task> {
        match *self.on_show.read() {
            OnShow { turn: Turn::Ask(task), missed: false, ended: false, .. } => Some(task),
            _ => None,
        }
    }

    pub fn choose(self, kind: DrillKind) {
        self.state.write().change_drill(|drill| drill.kind = kind);
    }

    /// Records an answer, with the words that it was given in. No answer counts as a miss.
    pub fn judge(self, answer: Option<(Answer, &str)>) {
        let (Some(task), drill) = (self.asking(), self.drill.get()) else { return };
        let right = answer.is_some_and(|(answer, _)| task.accepts(answer, &drill.stack));
        let took = Duration::from_millis((page::now() - self.asked_at.get_value()) as u64);
        let ended = self.change(|progress| drill.record(progress, task, right, took, calendar::today()));
        let mut next = if right && !ended { self.draw() } else { self.on_show.get() };
        (next.missed, next.ended) = (!right, ended);
        next.verdict = match task {
            _ if !right => words::correction(task, &drill.stack, answer.map(|(_, words)| words)),
            Task::Recall(it) if self.progress.read().standing(it) == Standing::Slow => "Right, but slow.".into(),
            _ => "Right.".into(),
        };
        self.show(next);
    }

    /// Leaves a lesson, a correction or a score for what comes after it.
    pub fn go_on(self) {
        let shown = self.on_show.get();
        match &shown.turn {
            _ if shown.missed && shown.ended => return self.show(OnShow { missed: false, ..shown }),
            Turn::Rest => return self.choose(DrillKind::Learn),
            Turn::Teach(cards) => self.change(|progress| progress.teach(cards)),
            Turn::Ask(_) => {}
        }
        self.show(self.draw());
    }

    fn change<R>(self, change: impl FnOnce(&mut Progress) -> R) -> R {
        // The drill that was last used is the one that the next visit finds, even if it was never chosen.
        self.saved.write_value().link.clear();
        self.state.write().undecided = false;
        use_router().forget_problem();
        let stack = self.drill.get().stack;
        self.records.update(|records| {
            let result = records.change(&stack, change);
            self.own.with(|own| records.take_names(own));
            result
        })
    }

    /// Chooses the drill for a stack that came without one. That alone is nothing to save.
    fn decide(self) {
        if self.state.read().undecided && use_router().problem().is_none() {
            let was_saved = *self.saved.read_value() == self.state.read().to_saved();
            let has_progress = !self.progress.read().is_empty();
            self.state.write().decide(has_progress);
            if was_saved {
                self.saved.set_value(self.state.read().to_saved());
            }
        }
    }

    /// Replaces what is on show if the drill, the progress or the day has changed under it.
    fn redraw(self) {
        let (fresh, shown, is_empty) = (self.draw(), self.on_show.get_untracked(), self.progress.read().is_empty());
        let is_stale = match (&shown.turn, &fresh.turn) {
            (Turn::Ask(_), Turn::Ask(_)) => is_empty && shown.ended,
            (Turn::Ask(_), _) => is_empty || !(shown.missed || shown.ended),
            (turn, other) => turn != other,
        };
        if is_stale || shown.link != fresh.link {
            self.show(fresh);
        }
    }

    fn draw(self) -> OnShow {
        let turn = self.drill.read().next(&self.progress.read(), self.today(), &mut random::system());
        OnShow::of(self.state.read().link().to_string(), turn)
    }

    fn show(self, next: OnShow) {
        next.keep();
        self.on_show.set(next);
        self.asked_at.set_value(page::now());
    }
}
