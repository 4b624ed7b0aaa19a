//! “The way back”: the steps that have been made, undone by hand.

use leptos::{either::EitherOf3, prelude::*};
use shuffle_core::table::way_back;
use widgets::{Button, Look};

use super::{
    answer::{AnswerBox, RouteLine},
    by_hand::{AllowReverseFaros, DealOffer, NoWayByHand},
};
use crate::handle::use_table;

/// A way of more moves than this takes longer than dealing.
const LONG_WAY: usize = 12;

#[component]
pub fn WayBack() -> impl IntoView {
    let table = use_table();
    let asked = Memo::new(move |_| {
        let table = table.read();
        (table.cards(), table.setup().made().to_vec(), table.setup().questions.reverse_faros)
    });
    let is_home = Memo::new(move |_| table.deck.read() == *table.start.read());
    let answer = move || {
        let ((cards, made, reverse_faros), from, to) = (asked.get(), table.deck.get(), table.start.get());
        if made.is_empty() {
            return EitherOf3::A(
                view! { <p class="hint">"Make some moves, and the way back from them is shown here."</p> },
            );
        }
        // Where cards repeat, the deck may look as it began though copies have changed places.
        match if is_home.get() { Ok(Vec::new()) } else { way_back(cards, &made, reverse_faros) } {
            Ok(steps) => {
                let deal = (steps.len() > LONG_WAY).then(|| view! { <DealOffer from to /> });
                EitherOf3::B(view! {
                    <RouteLine steps opening="The way back" if_empty="The deck is back in its starting order." on_play=move |steps| table.play(steps) />
                    {deal}
                })
            }
            Err(why) => EitherOf3::C(view! { <NoWayByHand why from to /> }),
        }
    };
    view! {
        <AnswerBox>{answer}</AnswerBox>
        <div class="workbench-line">
            <AllowReverseFaros />
            <Button label="Search for the shortest way" look=Look::Quiet disabled=is_home on_click=move || table.search_for(table.start.get()) />
        </div>
        <p class="hint">
            "The steps are undone from the last to the first. A reverse faro takes a weave apart: jog out the cards of \
             one packet, and strip them out. Without those, a faro is repeated until the deck comes round."
        </p>
    }
}
