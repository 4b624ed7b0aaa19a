//! Building a routine by taps.

use leptos::{html, prelude::*};
use shuffle_core::{
    lab::{Experiment, Move, Routine},
    table::Step,
};
use widgets::{Alert, Button, Icon, Look, NumberField, Segments, Select, Toggle, icon};

use super::{
    more_moves::MoreMoves,
    moves,
    presets::{self, presets},
    routine_field::RoutineField,
    state::{SLOTS, State},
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
pub fn Editor(state: RwSignal<State>) -> impl IntoView {
    let editing = Memo::new(move |_| state.read().editing);
    let routine = Memo::new(move |_| state.read().edited().clone());
    let preset = move || presets::place_of(&routine.read(), state.read().cards);
    let choices = move || {
        let names = presets().map(|preset| preset.name).into_iter().chain(preset().is_none().then_some("Your own"));
        names.map(String::from).enumerate().collect::<Vec<_>>()
    };
    let start = move |at: usize| _ = presets().into_iter().nth(at).map(|preset| state.write().start_from(preset));
    let portions = PORTIONS.map(|parts| (parts as usize, moves::portion(parts))).to_vec();
    let add = move |(label, one): (&'static str, Move)| {
        let look = if one == Move::RIFFLE { Look::Primary } else { Look::Plain };
        view! { <Button label look on_click=move || state.write().add(one.clone(), 1) /> }
    };
    let misfit = move || state.with(|state| state.experiment(state.editing))?.err().map(|why| why.to_string());
    view! {
        <section class="panel stack lab-editor" aria-label="Your routine">
            <Show when=move || state.read().is_comparing()>
                <Segments label="Editing" options=SLOTS.options() value=editing on_choose=move |slot| state.write().editing = slot />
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
                <div class="lab-moves">{COMMON_MOVES.map(add).collect_view()} <MoreMoves state /></div>
            </div>
            <Runs state routine />
            <Alert message=misfit />
            {move || view! { <RoutineField state which=editing.get() /> }}
            <div class="row lab-edits">
                <Button
                    label="Undo"
                    icon=icon::RESET
                    look=Look::Quiet
                    disabled=move || !state.read().can_undo()
                    on_click=move || state.write().undo()
                />
                <Button
                    label="Clear"
                    look=Look::Quiet
                    disabled=move || routine.read().moves() == 0
                    on_click=move || state.write().replace(Routine::default())
                />
                <Toggle label="Compare two" on=move || state.read().is_comparing() on_change=move |on| state.write().compare(on) />
            </div>
        </section>
    }
}

/// The routine's moves in order. A tap takes one out.
#[component]
fn Runs(state: RwSignal<State>, routine: Memo<Routine>) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    let run = move |(at, label): (usize, String)| {
        let take_out = move |_| {
            state.update(|state| state.replace(state.edited().without_one(at)));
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
            {move || routine.read().runs().iter().map(moves::run).enumerate().map(run).collect_view()}
        </ol>
    }
}
