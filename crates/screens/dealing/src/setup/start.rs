//! Start, which adds a deal to those that are waiting.

use leptos::prelude::*;
use platform::random;
use rand::RngExt;
use store::{
    Stored,
    deal_settings::Settings,
    deals::{Deals, MOST_WAITING},
};
use widgets::{Button, Dialog, Feedback, FeedbackLine, Look, icon};

use super::use_setup;
use crate::{offer::Offer, state::View, waiting::WaitingList};

#[component]
pub fn Start(deals: Deals) -> impl IntoView {
    let (setup, settings) = (use_setup(), Stored::<Settings>::open());
    let (feedback, dropping, making_room) = (Feedback::default(), Feedback::default(), RwSignal::new(false));
    let without_mat = move || Offer::without_mat(&setup.state.read());
    let begin = move || {
        let (bare, mut rng) = (without_mat(), random::system());
        let (keeps_mat, state) = (bare.is_some(), bare.unwrap_or_else(|| setup.state.get()));
        let progress = match Offer::of(&state).and_then(|offer| offer.begin(&state, &mut rng)) {
            Ok(progress) => progress,
            Err(why) => return feedback.fail(why),
        };
        making_room.set(deals.places.with(|places| places.waiting().count() >= MOST_WAITING));
        if making_room.get() {
            return;
        }
        deals.start(progress.place(rng.random(), state.deck_name()), &progress);
        settings.update(|settings| {
            if !keeps_mat {
                settings.mat = progress.deal.layout().own_mat();
            }
            if !state.is_uncounted() {
                settings.cards = state.size() as u32;
            }
        });
        setup.state.write().view = View::Now;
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
        <Dialog title="Make room for this deal" open=making_room on_close=move || making_room.set(false)>
            <p>{format!("Up to {MOST_WAITING} deals can wait. This one starts when you have given up enough of them.")}</p>
            <FeedbackLine feedback=dropping />
            <WaitingList deals feedback=dropping on_given_up=begin />
        </Dialog>
    }
}
