//! Why it works, what it costs beside riffling, and what it does not promise.

use leptos::prelude::*;
use shuffle_core::dealing::{Layout, Request};
use shuffle_worker::mixing::RifflesNeeded;

use super::{Desk, setup, words};
use crate::legacy::{platform::worker::Task, reactive::effect, route::Link, widgets::dynamic};

pub fn view(desk: Desk) -> AnyView {
    let (task, riffles) = (Task::new(), RwSignal::new(0));
    effect(move || {
        riffles.set(0);
        task.run(&RifflesNeeded { cards: desk.setup.read().cards() as u32 }, move |needed: u32| riffles.set(needed));
    });
    let cost = move || {
        let cards = desk.setup.read().cards();
        let choices = Request::shuffle(cards)
            .and_then(|request| Layout::choices(&request, desk.setup.read().mat().ok().flatten()));
        let Ok(&[layout, ..]) = choices.as_deref() else { return ().into_any() };
        let riffles = match riffles.get() {
            0 => "several riffles".into(),
            needed => words::count(needed as usize, "riffle"),
        };
        let text = format!(
            "A full shuffle of {} takes {}. {} The same deck needs {riffles} to bring its total variation distance \
             from random under ½, and no number of riffles brings it to zero. Riffles are quicker if you can hold the \
             deck and do not mind bending it. ",
            words::count(cards, "card"),
            words::layout(layout),
            setup::duration(cards, layout, &desk.settings()),
        );
        view! { <p>{text} <a href=Link::mixing(cards).to_string()>"See how riffles mix this deck."</a></p> }.into_any()
    };
    view! {
        <article class="stack prose">
            <h1>"Why it works"</h1>
            <p class="lede">"The device shuffles. You only sort the real cards into the order that it drew."</p>
            <p>
                "Every order is equally likely to be drawn, using your system’s source of random numbers. Each card then
                gets a label with one digit for each pass, and the digit is its pile. Dealing and gathering sorts the deck
                by one digit, so after the last pass it is sorted by label, which is the drawn order."
            </p>
            <p>
                "Neighbours that will fall into the right order anyway share a label. That about halves the labels, so two
                passes on 15 piles can do 406 cards rather than 225. About one draw in 10,000 needs more. It is kept and
                given another pile or pass, because drawing again would favour some orders."
            </p>
            <h2>"What it costs"</h2>
            {dynamic(cost)}
            <h2>"What it does not promise"</h2>
            <ul>
                <li>"A mistake that you do not repair spoils the exact fairness."</li>
                <li>
                    "The calls show where each position goes, so someone who glimpses a card could follow it. In
                    competitive play, have another player cut."
                </li>
                <li>"In a deal of hands, the order within a hand is not random. Nor are the cards left over, or those under the top cards."</li>
                <li>"It makes no claim to be legal in any tournament."</li>
            </ul>
            <p class="hint">
                "The method comes from "<a href="https://softshuffle.co.uk">"softshuffle.co.uk"</a>", and "
                <a href="https://arxiv.org/abs/2503.11463">"Kyle Treleaven’s paper on sorting with pile shuffles"</a>
                " covers the fewest piles. Dovetail is not affiliated with either."
            </p>
        </article>
    }
    .into_any()
}
