//! Building a routine by taps.

use leptos::{html, prelude::*};
use shuffle_core::{
    lab::{Experiment, Move, Routine},
    table::Step,
};
use widgets::{Alert, Button, Icon, Look, NumberField, Segments, Select, Toggle, icon};

use super::{
    more_moves::MoreMoves,
    presets::{self, presets},
    routine_field::RoutineField,
    state::{Action, State},
    words::{self, SLOTS},
};

const COMMON_MOVES: [(&str, Move); 7] = [
    ("Riffle", Move::RIFFLE),
    ("Mash", Move::MASH),
    ("Overhand", Move::OVERHAND),
    ("Box", Move::BOX),
    ("Cut", Move::CutMiddle),
    ("7 piles", Move::Fixed(Step::Deal(7))),
    ("Machine", Move::SHELF),
];

/// The numbers of parts that the menu offers.
const PORTIONS: [u32; 10] = [1, 2, 3, 4, 5, 6, 8, 9, 10, 12];

#[component]
pub fn Editor() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let editing = Memo::new(move |_| state.read().editing());
    let routine = Memo::new(move |_| state.read().edited().clone());
    let replace = move |routine| act(Action::Replace(editing.get(), routine));
    let preset = move || presets::place_of(&routine.read(), state.read().cards);
    let choices = move || {
        let names = presets().map(|preset| preset.name).into_iter().chain(preset().is_none().then_some("Your own"));
        names.map(String::from).enumerate().collect::<Vec<_>>()
    };
    let start = move |at: usize| presets().into_iter().skip(at).take(1).for_each(|preset| act(Action::Start(preset)));
    let portions = PORTIONS.map(|parts| (parts as usize, words::portion(parts))).to_vec();
    let add = move |(label, one): (&'static str, Move)| {
        let look = if one == Move::RIFFLE { Look::Primary } else { Look::Plain };
        view! { <Button label look on_click=move || act(Action::Add(one.clone(), 1)) /> }
    };
    let misfit = move || state.read().experiment(editing.get())?.err().map(|why| why.to_string());
    view! {
        <section class="panel stack lab-editor" aria-label="Your routine">
            <Show when=move || state.read().is_comparing()>
                <Segments label="Editing" options=SLOTS.options() value=editing on_choose=move |slot| act(Action::Edit(slot)) />
            </Show>
            <div class="lab-start">
                <Select label="Start from" options=choices value=move || preset().unwrap_or(presets().len()) on_choose=start />
                <NumberField
                    label="Cards"
                    limits=Experiment::CARDS
                    value=move || state.read().cards
                    on_change=move |cards| state.write().cards = cards
                />
            </div>
            <div class="lab-add" role="group" aria-label="Add a move">
                <Select
                    label="Add moves for"
                    options=portions
                    value=move || state.read().parts as usize
                    on_choose=move |parts: usize| state.write().parts = parts as u32
                />
                <div class="lab-moves">{COMMON_MOVES.map(add).collect_view()} <MoreMoves /></div>
            </div>
            <Runs routine />
            <Alert message=misfit />
            {move || view! { <RoutineField which=editing.get() /> }}
            <div class="row lab-edits">
                <Button
                    label="Undo"
                    icon=icon::RESET
                    look=Look::Quiet
                    disabled=move || !state.read().can_undo()
                    on_click=move || act(Action::Undo)
                />
                <Button
                    label="Clear"
                    look=Look::Quiet
                    disabled=move || routine.read().moves() == 0
                    on_click=move || replace(Routine::default())
                />
                <Toggle label="Compare two" on=move || state.read().is_comparing() on_change=move |on| act(Action::Compare(on)) />
            </div>
        </section>
    }
}

/// The routine's moves in order. A tap takes one out.
#[component]
fn Runs(routine: Memo<Routine>) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let list = NodeRef::<html::Ol>::new();
    let run = move |(at, label): (usize, String)| {
        let take_out = move |_| {
            state.write().apply(Action::TakeOut(at));
            if at >= routine.read().runs().len() {
                _ = list.get().map(|list| list.focus());
            }
        };
        let name = format!("{label}: take one out");
        view! {
            <li>
                <button type="button" class="button" aria-label=name data-once on:click=take_out>
                    {label}
                    <Icon icon=icon::LESS />
                </button>
            </li>
        }
    };
    view! {
        <ol node_ref=list class="lab-runs" aria-label="Moves" tabindex="-1">
            {move || routine.read().runs().iter().map(words::run).enumerate().map(run).collect_view()}
        </ol>
    }
}
