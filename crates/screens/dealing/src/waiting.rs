//! The deals that are waiting: the way back to each, and the way to give one up.

use leptos::prelude::*;
use platform::{page, words::counted};
use store::{
    Format, Offer, Undos,
    deals::{Deals, Place, Places, Plans},
};
use widgets::{Button, Feedback, Look, UndoLine};

use super::{
    state::{State, View},
    words::{self, isolated},
};

fn use_undos() -> Undos {
    const CHANGED: &[Format] = &[Format::of::<Plans>(), Format::of::<Places>()];
    Undos::open("dovetail.undo.deals", CHANGED)
}

fn resume(state: RwSignal<State>, deals: Deals, id: u32) {
    deals.choose(id);
    state.write().view = View::Now;
}

#[component]
pub fn WaitingDeals(deals: Deals) -> impl IntoView {
    let (state, feedback, undos) = (expect_context::<RwSignal<State>>(), Feedback::default(), use_undos());
    let finished = move || {
        let place = deals.places.with(|places| places.0.last().filter(|place| place.finished).cloned())?;
        let progress = deals.load(&place)?;
        let label = match progress.deal.unshuffled() {
            ..2 => "See it",
            _ if progress.is_of_hands() => "See it, or shuffle the rest",
            _ => "Shuffle more of it",
        };
        Some(view! {
            <div class="deal-last no-print">
                <p class="hint">"Your last deal is done. " {words::result(&progress)}</p>
                <Button label look=Look::Quiet on_click=move || resume(state, deals, place.id) />
            </div>
        })
    };
    view! {
        <WaitingList deals feedback on_given_up=|| request_animation_frame(page::enter_screen) />
        {finished}
        <div class="deal-undo"><UndoLine feedback undos /></div>
    }
}

#[component]
pub fn WaitingList(deals: Deals, feedback: Feedback, #[prop(into)] on_given_up: Callback<()>) -> impl IntoView {
    let (state, undos) = (expect_context::<RwSignal<State>>(), use_undos());
    let give_up = move |id| {
        let outcome = undos.record(|| {
            let done = format!("You gave up a deal ({}).", deals.remove(id)?.summary());
            Ok(Offer::new(done, "Bring it back", "The deal is back."))
        });
        let is_given_up = outcome.is_ok();
        feedback.report_failure(outcome);
        if is_given_up {
            on_given_up.run(());
        }
    };
    let entry = move |place: &Place, look, is_alone| {
        let (id, has_plan) = (place.id, deals.has_plan(place));
        let status = match (has_plan, place.lost) {
            (false, _) => "Its calls cannot be found.".into(),
            (_, true) => "Its place was not saved.".into(),
            _ => place.status.clone(),
        };
        view! {
            <li>
                <p><b>{title(place, is_alone)}</b> " " <span>{status}</span></p>
                <Button label="Resume" look disabled=!has_plan on_click=move || resume(state, deals, id) />
                <Button label="Give up" once=true on_click=move || give_up(id) />
            </li>
        }
    };
    move || {
        let waiting: Vec<_> = deals.places.with(|places| places.waiting().cloned().collect());
        let look = |at| if at == 0 { Look::Primary } else { Look::Plain };
        let entries =
            waiting.iter().enumerate().map(|(at, place)| entry(place, look(at), waiting.len() == 1)).collect_view();
        (!waiting.is_empty())
            .then(|| view! { <ul class="panel deal-waiting no-print" aria-label="Waiting deals">{entries}</ul> })
    }
}

fn title(place: &Place, is_alone: bool) -> String {
    match (&place.name, place.cards) {
        (Some(name), _) => format!("{} is waiting.", isolated(name)),
        _ if is_alone => "Your deal is waiting.".into(),
        (_, Some(cards)) => format!("{}, {}.", counted(cards, "card"), place.what),
        (_, None) => format!("Uncounted, {}.", place.what),
    }
}
