//! “From this order to that”: a shortest route from the deck as it lies to another order.

use leptos::{either::EitherOf3, prelude::*};
use platform::work::{Status, use_work};
use shuffle_core::{
    Deck, Stack,
    table::{Finding, MoveKind, OrderSearch},
};
use shuffle_worker::table::JoinOrders;
use widgets::{Alert, Button, Toggle};

use super::{
    answer::{AnswerBox, RouteLine, Searching, impossible, none_within},
    by_hand::DealOffer,
    order_picker::OrderPicker,
};
use crate::{handle::use_table, questions::MOVE_KINDS};

const FEWER_KINDS: &str = "There may be a longer one: with fewer kinds of move, the search goes deeper.";
const NO_KINDS: &str = "No kind of move is allowed. Tick one or more.";

#[component]
pub fn OrderRoute() -> impl IntoView {
    let table = use_table();
    let choose = move |deck| table.ask(|questions| questions.target = Some(deck));
    let chosen = Memo::new(move |_| table.read().setup().questions.target.clone());
    let target = Memo::new(move |_| chosen.get().unwrap_or_else(|| table.start.get()));
    let kinds = Memo::new(move |_| table.read().setup().questions.kinds.clone());
    let is_asked = Memo::new(move |_| chosen.read().is_some() || table.deck.read() != *table.start.read());
    let search = Memo::new(move |_| OrderSearch::new(table.deck.get(), target.get(), &kinds.read()));
    let work = use_work(move || search.get().ok().filter(|_| is_asked.get() && !table.is_playing()).map(JoinOrders));
    let status = Memo::new(move |_| work.status());
    let found = move || {
        let deal =
            (status.get() == Status::Stopped).then(|| view! { <DealOffer from=table.deck.get() to=target.get() /> });
        let found = |finding| view! { <Found finding target=target.get() has_moves=!kinds.read().is_empty() /> };
        (deal, work.output().map(found))
    };
    let toggle = move |(kind, _): (MoveKind, String)| {
        let on = move || kinds.read().contains(&kind);
        view! { <Toggle label=MOVE_KINDS.label(kind) on on_change=move |on| table.ask(|questions| questions.allow(kind, on)) /> }
    };
    view! {
        <OrderPicker label="The order to reach" draft="table.target" value=target on_choose=choose />
        <div class="workbench-kinds" role="group" aria-label="Moves to use">
            {MOVE_KINDS.options().into_iter().map(toggle).collect_view()}
        </div>
        <AnswerBox>
            <Show when=move || is_asked.get() fallback=Example>
                <Alert message=move || search.get().err().map(|why| why.to_string()) />
                <Searching work />
                {found}
            </Show>
        </AnswerBox>
    }
}

#[component]
fn Found(finding: Finding, target: Deck, has_moves: bool) -> impl IntoView {
    let table = use_table();
    let deal = view! { <DealOffer from=table.deck.get_untracked() to=target /> };
    match finding {
        Finding::Route(steps) => {
            EitherOf3::A(view! { <RouteLine steps opening="Shortest route" on_play=move |steps| table.play(steps) /> })
        }
        Finding::NoneWithin(depth) => EitherOf3::B(view! {
            <p data-route="none" data-depth=depth>{none_within(depth)} " " {FEWER_KINDS}</p>
            {deal}
        }),
        Finding::Impossible(obstacle) => EitherOf3::C(view! {
            <p data-route="none">{if has_moves { impossible(obstacle) } else { NO_KINDS.into() }}</p>
            {deal}
        }),
    }
}

#[component]
fn Example() -> impl IntoView {
    let table = use_table();
    let try_it = move || {
        let [bicycle, fournier] = [0, 1].map(|at| Stack::all()[at].deck());
        if table.deck.read() != bicycle {
            table.lay(bicycle);
        }
        table.ask(|questions| questions.target = Some(fournier));
    };
    view! {
        <p class="hint">"Choose an order, and get the fewest moves that turn the deck on the table into it."</p>
        <Button label="Try Bicycle to Fournier" on_click=try_it />
    }
}
