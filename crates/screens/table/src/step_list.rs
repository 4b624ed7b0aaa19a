//! The list of steps, and the known routes.

use leptos::{html, prelude::*};
use platform::{page, words::counted};
use shuffle_core::{Card, table::Step};
use widgets::{Button, CardLabel, Look, Slider, icon};

use super::{
    handle::use_table,
    state::{Action, Table},
    words,
};

struct Example {
    name: &'static str,
    start: &'static str,
    steps: &'static str,
}

static EXAMPLES: [Example; 2] = [
    Example { name: "New deck to Mnemonica", start: "fournier", steps: "out,out,out,out,reverse26,out18,cut9" },
    Example {
        name: "Suit runs to Si Stebbins",
        start: "ACKCQCJCTC9C8C7C6C5C4C3C2C4H3H2HAHKHQHJHTH9H8H7H6H5H\
                7S6S5S4S3S2SASKSQSJSTS9S8STD9D8D7D6D5D4D3D2DADKDQDJD",
        steps: "out,out",
    },
];

/// A long list shows this many steps at a time, and the slider reaches the rest.
const PAGE: usize = 30;

#[component]
pub fn StepList() -> impl IntoView {
    let (table, heading) = (use_table(), NodeRef::<html::H2>::new());
    let done = Memo::new(move |_| table.read().setup().done);
    let listed = Memo::new(move |_| table.read().setup().steps.len());
    let replay = move || {
        table.act(Action::Seek(0));
        table.play_on();
    };
    let example = move |example: &'static Example| {
        let play = move || {
            table.lay(example.start.parse().expect("an example starts from a deck"));
            table.play(Step::parse_list(example.steps).expect("an example has steps"));
        };
        view! { <Button label=example.name icon=icon::PLAY look=Look::Quiet once=true on_click=play /> }
    };
    let empty =
        || view! { <p class="hint">"Your moves are listed here, each with its key card. Or watch a known route:"</p> };
    view! {
        <section class="panel table-steps" aria-labelledby="table-steps">
            <h2 node_ref=heading id="table-steps" tabindex="-1">"Steps"</h2>
            <Show when=move || listed.get() != 0 fallback=empty>
                <p class="hint">"The key card is at the face of the packet cut off."</p>
                <Chips done heading />
                <div class="row">
                    <Slider
                        label="Go to step"
                        range=move || 0..=listed.get() as u32
                        value=move || done.get() as u32
                        reading=move || format!("{} of {}", done.get(), counted(listed.get(), "step"))
                        on_change=move |to: u32| table.act(Action::Seek(to as usize))
                    />
                    <Button
                        label=move || if table.is_playing() { "Pause" } else { "Replay" }
                        on_click=move || if table.is_playing() { table.stop_playing() } else { replay() }
                    />
                </div>
            </Show>
            <div class="table-examples">{EXAMPLES.iter().map(example).collect_view()}</div>
        </section>
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Listed {
    index: usize,
    name: String,
    key_card: Option<Card>,
}

/// The page of the list that has the last step made. Key cards are not told while the deck is face down.
fn shown(table: &Table) -> Vec<Listed> {
    let first = table.setup().done.saturating_sub(1) / PAGE * PAGE;
    let listed = |(index, step)| {
        let key_card = table.key_card(index).filter(|_| !table.shows_backs());
        Listed { index, name: words::short_name(step), key_card }
    };
    table.setup().steps.iter().enumerate().skip(first).take(PAGE).map(listed).collect()
}

#[component]
fn Chips(done: Memo<usize>, heading: NodeRef<html::H2>) -> impl IntoView {
    let (table, list) = (use_table(), NodeRef::<html::Ol>::new());
    let shown = Memo::new(move |_| shown(&table.read()));
    // The list scrolls by itself: bringing the step into view would also move the page.
    Effect::new(move || {
        _ = done.get();
        page::after_paint(move || {
            if let Some(list) = list.try_get_untracked().flatten()
                && let Ok(Some(current)) = list.query_selector(".current")
            {
                let (frame, chip) = (list.get_bounding_client_rect(), current.get_bounding_client_rect());
                list.scroll_by_with_x_and_y(
                    0.0,
                    (chip.top() - frame.top()).min(0.0) + (chip.bottom() - frame.bottom()).max(0.0),
                );
            }
        });
    });
    view! {
        <ol node_ref=list>
            <For each=move || shown.get() key=Listed::clone let:step>
                <Chip step done heading />
            </For>
        </ol>
    }
}

#[component]
fn Chip(step: Listed, done: Memo<usize>, heading: NodeRef<html::H2>) -> impl IntoView {
    let (table, Listed { index, name, key_card }) = (use_table(), step);
    let number = index + 1;
    let standing = move || number.cmp(&done.get());
    let delete = move || {
        table.act(Action::Delete(index));
        heading.get_untracked().inspect(|heading| _ = heading.focus());
    };
    view! {
        <li class:current=move || standing().is_eq() class:undone=move || standing().is_gt()>
            <button
                type="button"
                class="button quiet"
                aria-current=move || standing().is_eq().then_some("step")
                on:click=move |_| table.act(Action::Seek(number))
            >
                <small>{number}</small>
                " " <span>{name}</span> " "
                {key_card.map(|card| view! { <small><span class="unseen">"key "</span> <CardLabel card /></small> })}
            </button>
            <Button label=format!("Delete step {number}") icon=icon::CLOSE look=Look::Icon once=true on_click=delete />
        </li>
    }
}
