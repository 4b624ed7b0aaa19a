//! What the cards that were seen say: the slips that remain, and what to do next.

use itertools::Itertools;
use leptos::{either::Either, html, prelude::*};
use platform::words::counted;
use shuffle_core::{
    Deck,
    table::{Mishap, Slip, Slips, Step},
};

use super::looks::NextLook;
use crate::{
    handle::use_table,
    state::Setup,
    words::step_names,
    workbench::{
        answer::RouteLine,
        by_hand::{AllowReverseFaros, NoWayByHand},
        order_picker::EnterOrder,
    },
};

/// `steps` are those that were meant.
#[component]
pub fn Diagnosis(slips: Slips, steps: Vec<Step>, frame: NodeRef<html::Div>) -> impl IntoView {
    let line = |slip: &Slip| {
        let code = format!("{}:{}", slip.after + 1, Step::write_list(&slip.instead));
        view! { <li data-slip=code>{describe(slip, &steps[slip.after])}</li> }
    };
    let all = slips.mishaps().iter().flat_map(|mishap| &mishap.slips).sorted_by_key(|slip| slip.after);
    let lines: Vec<_> = all.map(line).collect();
    let is_other = RwSignal::new(false);
    let list = (!lines.is_empty())
        .then(|| view! { <ul class="workbench-slips" aria-label="Slips" hidden=is_other>{lines}</ul> });
    let verdict = verdict(&slips);
    let next =
        slips.next_look().map(|position| view! { <NextLook position cards=slips.cards_at(position) is_other frame /> });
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
        let steps = [&made[..], &way].concat();
        table.act(|table| table.lay(Setup { questions, ..present.with_steps(steps, made.len()) }));
        table.play_on();
    };
    let way = move || match slips.way_on(&mishap, reverse_faros.get()) {
        Ok(steps) => {
            let opening = "The way to the order that you meant";
            Either::Left(view! { <RouteLine steps opening from=mishap.deck.clone() on_play=play /> })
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

fn verdict(slips: &Slips) -> String {
    let count: usize = slips.mishaps().iter().map(|mishap| mishap.slips.len()).sum();
    match (count, slips.mishaps().len(), slips.may_be_right()) {
        (0, _, true) => "Those cards are where they should be, and any one slip would have moved them.".into(),
        (0, _, false) => {
            "No one slip gives those cards. More than one thing went wrong, or the start was not right.".into()
        }
        (_, _, true) => {
            format!("Those cards are where they should be, but {} would leave them so too.", counted(count, "slip"))
        }
        (1, ..) => "One slip gives those cards.".into(),
        (_, 1, _) => format!("{count} slips give those cards. They leave the same order, so one way mends them all."),
        _ => format!("{count} slips give those cards."),
    }
}

fn describe(slip: &Slip, meant: &Step) -> String {
    let what = match (meant, &slip.instead[..]) {
        (_, []) => "left out".into(),
        (Step::Faro(_), [Step::OffCentre(_, cut)]) => format!("cut at {cut}"),
        (_, [made]) => format!("made as {}", step_names(std::slice::from_ref(made))),
        _ => "made twice".into(),
    };
    format!("Step {}, {}: {what}", slip.after + 1, step_names(std::slice::from_ref(meant)))
}
