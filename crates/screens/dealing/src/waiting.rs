//! The deals that are waiting: the way back to each, and the way to give one up.

use leptos::{html, prelude::*};
use platform::{element, page, words::counted};
use store::{
    Format, Offer, Undos,
    deals::{Deals, Place, Places, Plans},
    remembered,
};
use widgets::{Button, Dialog, Feedback, Look, UndoLine};

use super::{
    state::State,
    words::{self, isolated},
};

/// The most deals that the set-up shows before it is asked for all.
const SHOWN: usize = 2;

/// What is said under the list.
pub fn use_feedback() -> Feedback {
    remembered(Feedback::default)
}

fn use_undos() -> Undos {
    const CHANGED: &[Format] = &[Format::of::<Plans>(), Format::of::<Places>()];
    Undos::open("dovetail.undo.deals", CHANGED)
}

pub fn resume(state: RwSignal<State>, deals: Deals, id: u32) {
    deals.choose(id);
    state.write().open_deal();
}

#[component]
pub fn WaitingDeals(deals: Deals) -> impl IntoView {
    let (state, feedback, undos) = (expect_context::<RwSignal<State>>(), use_feedback(), use_undos());
    let listing = RwSignal::new(false);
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
    let close = move || {
        listing.set(false);
        // The button that opened the list has gone, so the focus cannot go back to it.
        if deals.places.with(|places| places.waiting().count() < 2) {
            request_animation_frame(page::focus_screen);
        }
    };
    let latest = move || {
        let count = deals.places.with(|places| places.waiting().count());
        let all = move || {
            view! { <Button label=format!("All {count}") attr:aria-label=format!("All {count} deals") look=Look::Quiet on_click=move || listing.set(true) /> }
        };
        // With several, giving up is in the whole list.
        let on_given_up = (count == 1).then(|| Callback::new(|()| request_animation_frame(page::enter_screen)));
        (count > 0).then(|| {
            view! {
                <div class="panel deal-latest">
                    {list(deals, SHOWN, feedback, on_given_up)}
                    {(count > 1).then(all)}
                </div>
            }
        })
    };
    view! {
        <div class="deal-earlier no-print">
            {latest}
            {finished}
            {move || (!listing.get()).then(|| view! { <UndoLine feedback undos /> })}
        </div>
        <Dialog title="Waiting deals" open=listing on_close=close>
            {whole_list(deals, None)}
        </Dialog>
    }
}

/// Every deal, for a dialog. After one is given up the focus goes to its Undo, unless there is something to do `then`.
pub fn whole_list(deals: Deals, then: Option<Callback<()>>) -> AnyView {
    let (feedback, undo) = (Feedback::default(), NodeRef::<html::Div>::new());
    let on_given_up = then.unwrap_or_else(|| Callback::new(move |()| element::focus_soon(undo)));
    view! {
        {move || list(deals, usize::MAX, feedback, Some(on_given_up))}
        <div node_ref=undo class="deal-undo" tabindex="-1"><UndoLine feedback undos=use_undos() /></div>
    }
    .into_any()
}

/// The latest deals. They can be given up if there is something to do after that.
fn list(deals: Deals, most: usize, feedback: Feedback, on_given_up: Option<Callback<()>>) -> AnyView {
    let (state, undos) = (expect_context::<RwSignal<State>>(), use_undos());
    let give_up = move |id| {
        let outcome = undos.record(|| {
            let done = format!("You gave up a deal ({}).", deals.remove(id)?.summary());
            Ok(Offer::new(done, "Bring it back", "The deal is back."))
        });
        let then = on_given_up.filter(|_| outcome.is_ok());
        feedback.report_failure(outcome);
        then.into_iter().for_each(|then| then.run(()));
    };
    let entry = move |place: Place| {
        let (id, has_plan, title) = (place.id, deals.has_plan(&place), title(&place));
        let status = match (has_plan, place.lost) {
            (false, _) => "Its calls cannot be found.".into(),
            (_, true) => "Its place was not saved.".into(),
            _ => place.status,
        };
        view! {
            <li>
                <p><b>{title}</b> " " <span>{status}</span></p>
                <Button label="Resume" disabled=!has_plan on_click=move || resume(state, deals, id) />
                {on_given_up.map(|_| view! { <Button label="Give up" look=Look::Quiet once=true on_click=move || give_up(id) /> })}
            </li>
        }
    };
    let waiting: Vec<_> = deals.places.with(|places| places.waiting().take(most).cloned().collect());
    view! { <ul class="deal-waiting" aria-label="Waiting deals">{waiting.into_iter().map(entry).collect_view()}</ul> }
        .into_any()
}

fn title(place: &Place) -> String {
    let deck = place.name.as_deref().map(isolated).or(place.cards.map(|cards| counted(cards, "card")));
    format!("{}, {}", deck.as_deref().unwrap_or("Uncounted"), place.what)
}
