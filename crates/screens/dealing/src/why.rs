//! Why it works, what it costs beside riffling, and what it does not promise.

use leptos::prelude::*;
use platform::{route::Link, words::counted, worker::Worker};
use shuffle_worker::mixing::RifflesNeeded;

use super::{
    offer::Offer,
    state::{State, Wish},
    words,
};

widgets::lazy! { deal_why, pub fn why_it_works() { view! { <WhyItWorks /> } } }

#[component]
fn WhyItWorks() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let riffles = LocalResource::new(move || {
        let job = RifflesNeeded { cards: state.read().size() as u32 };
        async move { Worker::default().run(&job, drop).await.ok() }
    });
    let cost = move || {
        let (state, cards) = (state.get(), state.read().size());
        let whole = State { wish: Wish::All, cards: cards as u32, counted: true, passes: None, piles: None, ..state };
        let offer = Offer::of(&whole).ok()?;
        let text = format!(
            "A full shuffle of {} takes {}: about {} at {}. The same deck needs {} to bring its total variation distance from \
             random under ½, and no number of riffles brings it to zero. Riffles are quicker if you can hold the \
             deck and do not mind bending it. ",
            counted(cards, "card"),
            words::layout(offer.layout),
            words::time(offer.time(offer.layout, &whole.settings())),
            words::pace(&whole.settings()),
            riffles
                .get()
                .flatten()
                .filter(|&needed| needed > 0)
                .map_or("several riffles".into(), |n| counted(n, "riffle")),
        );
        Some(view! { <p>{text} <a href=Link::mixing(cards).to_string()>"See how riffles mix this deck."</a></p> })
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
            <h2>"Why less dealing is as fair"</h2>
            <ul>
                <li><b>"Only the top."</b> " The top of a random order is random, whatever becomes of the rest."</li>
                <li>
                    <b>"No counting."</b>
                    " The order is drawn for more cards than you have. Strike out those that never came, and every
                    order of the others is still equally likely."
                </li>
                <li>
                    <b>"Together."</b>
                    " Each card goes to a random player, whoever deals it. Once each player’s pile is shuffled and the
                    piles are stacked, no card has been treated differently from another."
                </li>
            </ul>
            <h2>"What it costs"</h2>
            {cost}
            <h2>"What it does not promise"</h2>
            <ul>
                <li>"A mistake that you do not repair spoils the exact fairness."</li>
                <li>
                    "The calls show where each position goes, so someone who glimpses a card could follow it. In
                    competitive play, have another player cut a deck that is wholly shuffled."
                </li>
                <li>"In a deal of hands, the order within a hand is not random. Nor are the cards left over, or those under the top cards, until you shuffle them too."</li>
                <li>"It makes no claim to be legal in any tournament."</li>
            </ul>
            <p class="hint">
                "The method comes from "<a href="https://softshuffle.co.uk">"softshuffle.co.uk"</a>", and "
                <a href="https://arxiv.org/abs/2503.11463">"Kyle Treleaven’s paper on sorting with pile shuffles"</a>
                " covers the fewest piles. Dovetail is not affiliated with either."
            </p>
        </article>
    }
}
