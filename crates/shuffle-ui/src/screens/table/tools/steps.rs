//! The list of steps, and the known routes.

use leptos::prelude::*;

use super::super::{
    button, counted,
    desk::Desk,
    state::{Action, Table},
    steps_of,
};
use crate::legacy::{
    platform::page,
    reactive::memo,
    widgets::{Button, CardLabel, Look, Slider, When, dynamic, icon},
};

/// Each example's name, start and steps.
const EXAMPLES: [(&str, &str, &str); 2] = [
    ("New deck to Mnemonica", "fournier", "out,out,out,out,reverse26,out18,cut9"),
    (
        "Suit runs to Si Stebbins",
        "ACKCQCJCTC9C8C7C6C5C4C3C2C4H3H2HAHKHQHJHTH9H8H7H6H5H7S6S5S4S3S2SASKSQSJSTS9S8STD9D8D7D6D5D4D3D2DADKDQDJD",
        "out,out",
    ),
];

/// A long list shows this many steps at a time, and the slider reaches the rest.
const PAGE: usize = 20;

pub fn view(desk: Desk) -> AnyView {
    let (done, listed) = (move || desk.lagging().setup().done, move || desk.lagging().setup().steps.len());
    let example = move |(name, start, steps): (&'static str, &'static str, &'static str)| {
        let play = move || {
            if let Ok(start) = start.parse() {
                desk.lay(start);
                desk.play(steps_of(steps));
            }
        };
        view! { <Button label=name icon=icon::PLAY on_click=play /> }.into_any()
    };
    // A slot is rebuilt only when its step changes, so a move adds one chip and scrubbing leaves the focus alone.
    let slot = move |slot: usize| {
        let shown = memo(move || in_slot(&desk.lagging(), slot));
        dynamic(move || shown.read().as_ref().map(|step| chip(desk, step)).into_any())
    };
    view! {
        <section class="panel stack table-steps" aria-labelledby="table-steps">
            <h2 id="table-steps" tabindex="-1">"Steps"</h2>
            <When when=move || listed() == 0>
                <p class="hint">"Your moves are listed here. Or watch a known route."</p>
            </When>
            <When when=move || listed() != 0>
                <ol>{(0..PAGE).map(slot).collect::<Vec<_>>()}</ol>
                <p class="hint">"The key card is at the face of the packet that is cut off."</p>
                <div class="row">
                    <Slider
                        label="Go to step"
                        range=move || (0, listed() as u32)
                        value=move || done() as u32
                        reading=move || format!("{} of {}", done(), counted(listed(), "step"))
                        on_change=move |to| desk.act(Action::Seek(to as usize))
                    />
                    {button("Replay", (move || replay(desk)).into())}
                </div>
            </When>
            <div class="row">{EXAMPLES.into_iter().map(example).collect::<Vec<_>>()}</div>
        </section>
    }
    .into_any()
}

fn replay(desk: Desk) {
    let steps = desk.table.read_untracked().setup().steps.clone();
    desk.act(Action::Seek(0));
    desk.play(steps);
}

#[derive(PartialEq)]
struct Listed {
    index: usize,
    name: String,
    key_card: Option<shuffle_core::Card>,
}

fn in_slot(table: &Table, slot: usize) -> Option<Listed> {
    let index = table.setup().done.saturating_sub(1) / PAGE * PAGE + slot;
    let name = table.setup().steps.get(index)?.name().replace(" faro", "");
    Some(Listed { index, name, key_card: table.key_card(index) })
}

fn chip(desk: Desk, &Listed { index, ref name, key_card }: &Listed) -> AnyView {
    let number = index + 1;
    let done = move || desk.lagging().setup().done;
    let standing = move || match done() {
        done if done == number => "current".to_owned(),
        done if done < number => "undone".to_owned(),
        _ => String::new(),
    };
    let delete = move || {
        desk.act(Action::Delete(index));
        page::focus("#table-steps");
    };
    let key = key_card.map(|card| view! { <small>"key " <CardLabel card /></small> }.into_any());
    view! {
        <li class=standing>
            <button
                type="button"
                class="button quiet"
                aria-current=move || (number == done()).then(|| "step".to_owned())
                on:click=move |_| desk.act(Action::Seek(number))
            >
                <small>{number.to_string()}</small>
                " " {name.clone()} " " {key}
            </button>
            <Button label=format!("Delete step {number}") icon=icon::CLOSE look=Look::Icon on_click=delete />
        </li>
    }
    .into_any()
}
