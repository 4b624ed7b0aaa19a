//! Start, which adds a deal to those that are waiting.

use leptos::prelude::*;
use platform::{random, speech};
use rand::RngExt;
use store::{
    Stored,
    deal_settings::{Mode, Settings},
    deals::{Deals, MOST_WAITING, Progress},
    decks::Decks,
};
use widgets::{Button, Dialog, Feedback, FeedbackLine, Look, icon};

use super::use_setup;
use crate::{offer::Offer, state::State, waiting};

/// Starts deals in the chosen way of dealing, as long as there is room for them.
#[derive(Clone, Copy)]
pub struct Starter {
    deals: Deals,
    state: RwSignal<State>,
    making_room: RwSignal<bool>,
}

impl Starter {
    pub fn new(deals: Deals) -> Self {
        Self { deals, state: expect_context(), making_room: RwSignal::new(false) }
    }

    /// Goes to the deal's first call and says so, or else opens [`MakeRoom`]. Call it from a tap, for the voice's sake.
    pub fn start(self, mut progress: Progress, name: Option<String>) -> bool {
        self.making_room.set(self.deals.places.with(|places| places.waiting().count() >= MOST_WAITING));
        if self.making_room.get() {
            return false;
        }
        let chosen = self.state.read().settings();
        if chosen.mode == Mode::Spoken {
            speech::wake();
        }
        progress.timed = chosen.is_timed();
        self.deals.start(progress.place(random::system().random(), name).dealt_by(&chosen), &progress);
        self.state.write().open_deal();
        true
    }
}

/// The choice of a deal to give up, after which the start is tried `again`.
#[component]
pub fn MakeRoom(starter: Starter, #[prop(into)] again: Callback<()>) -> impl IntoView {
    let Starter { deals, making_room, .. } = starter;
    view! {
        <Dialog title="Make room for this deal" open=making_room on_close=move || making_room.set(false)>
            <p>{format!("Up to {MOST_WAITING} deals can wait. Choose which to give up, and this one starts.")}</p>
            {waiting::whole_list(deals, Some(again))}
        </Dialog>
    }
}

#[component]
pub fn StartSetup(deals: Deals) -> impl IntoView {
    let (setup, starter, decks) = (use_setup(), Starter::new(deals), Stored::<Decks>::open());
    let (feedback, settings) = (Feedback::default(), Stored::<Settings>::open());
    let without_mat = move || Offer::without_mat(&setup.state.read());
    let begin = move || {
        let state = without_mat().unwrap_or_else(|| setup.state.get());
        let progress = match Offer::of(&state).and_then(|offer| offer.begin(&state, &mut random::system())) {
            Ok(progress) => progress,
            Err(why) => return feedback.fail(why),
        };
        let (name, mat) = (state.deck().map(|deck| deck.name.clone()), progress.deal.layout().own_mat());
        if !starter.start(progress, name.clone()) {
            return;
        }
        if let Some(name) = &name {
            _ = decks.try_update(|decks| decks.note_use(name));
        }
        settings.update(|settings| {
            // A saved deck's mat is its own.
            settings.mat = mat.filter(|_| name.is_none()).or(settings.mat);
            if !state.is_uncounted() {
                settings.cards = state.size() as u32;
            }
        });
    };
    let start = setup.form.submit(move || {
        if setup.offer.read().is_ok() || without_mat().is_some() {
            begin();
        }
    });
    let label = move || String::from(if without_mat().is_some() { "Start without the mat" } else { "Start" });
    view! {
        <Button label look=Look::Primary icon=icon::PLAY class="deal-start" on_click=start />
        <FeedbackLine feedback />
        <MakeRoom starter again=begin />
    }
}
