//! What the cards that were seen say: the slips that remain, and what to do next.

use itertools::Itertools;
use leptos::{either::Either, prelude::*};
use shuffle_core::{
    Deck,
    table::{Mishap, Slip, Slips, Step},
};

use super::{looks::NextLook, words};
use crate::{
    handle::use_table,
    state::{Action, Setup},
    workbench::{
        answer::RouteLine,
        by_hand::{AllowReverseFaros, NoWayByHand},
        order_picker::EnterOrder,
        words::route,
    },
};

/// `steps` are those that were meant.
#[component]
pub fn Diagnosis(slips: Slips, steps: Vec<Step>) -> impl IntoView {
    let line = |slip: &Slip| {
        let code = format!("{}:{}", slip.after + 1, Step::write_list(&slip.instead));
        view! { <li data-slip=code>{words::slip(slip, &steps[slip.after])}</li> }
    };
    let all = slips.mishaps().iter().flat_map(|mishap| &mishap.slips).sorted_by_key(|slip| slip.after);
    let lines: Vec<_> = all.map(line).collect();
    let is_other = RwSignal::new(false);
    let list = (!lines.is_empty())
        .then(|| view! { <ul class="workbench-slips" aria-label="Slips" hidden=is_other>{lines}</ul> });
    let verdict = words::verdict(&slips);
    let next =
        slips.next_look().map(|position| view! { <NextLook position cards=slips.cards_at(position) is_other /> });
    let settled = slips.mishaps().first().filter(|_| next.is_none()).cloned();
    let beyond = slips.mishaps().is_empty().then(|| view! { <WholeOrder /> });
    view! {
        <p>{verdict}</p>
        {next}
        <Show when=move || is_other.get()>
            <p>
                "Then no one slip explains it. Count to that card again, or enter the whole order of your real deck, \
                 and the Table will find a way on from there."
            </p>
            <WholeOrder />
        </Show>
        {list}
        {beyond}
        {settled.map(|mishap| view! { <WayOn slips mishap steps /> })}
    }
}

#[component]
fn WayOn(slips: Slips, mishap: Mishap, steps: Vec<Step>) -> impl IntoView {
    let table = use_table();
    let reverse_faros = Memo::new(move |_| table.read().setup().questions.reverse_faros);
    let made = StoredValue::new(mishap.slips.last().map(|slip| slip.made(&steps)).unwrap_or_default());
    // The table is put as the real deck is, with the slip in its list, and mended from there.
    let play = move |way: Vec<Step>| {
        let (present, made) = (table.read().setup().clone(), made.get_value());
        let questions = present.questions.carried_to(&present.start);
        table.act(Action::Lay(Setup { questions, ..present.with_steps([&made[..], &way].concat(), made.len()) }));
        table.play_on();
    };
    let way = move || match slips.way_on(&mishap, reverse_faros.get()) {
        Ok(steps) => {
            let sentence = route("The way to the order that you meant", &steps);
            Either::Left(view! { <RouteLine steps sentence from=mishap.deck.clone() on_play=play /> })
        }
        Err(why) => Either::Right(
            view! { <NoWayByHand why from=mishap.deck.clone() to=table.read_untracked().setup().meant_order() /> },
        ),
    };
    view! {
        <div class="workbench-line workbench-way">{way}</div>
        <AllowReverseFaros />
    }
}

/// For when no slip explains it: lays out the real order, and searches from there to the intended one.
#[component]
fn WholeOrder() -> impl IntoView {
    let table = use_table();
    let search = move |real: Deck| {
        let intended = table.read_untracked().setup().meant_order();
        table.lay(real);
        table.search_for(intended);
    };
    view! { <EnterOrder label="Enter the whole order" title="The order that you have" draft="table.real" on_enter=search /> }
}
