//! The list of steps: a column beside the cards, or a strip under them.

mod editor;
mod list;

use editor::StepEditor;
use leptos::{html, prelude::*, web_sys::HtmlButtonElement};
use list::StepList;
use platform::{page, words::counted};
use store::routines::Routine;
use widgets::{Button, Dialog, Look, Slider, icon, lazy};

use super::{after_paint::AfterPaint, felt::PENCIL, handle::use_table, ready, state::Setup};

lazy! { table_tools, fn editor(editing: Editing) { view! { <StepEditor editing /> } } }

/// Which step is open in the editor, and the way to give the focus back to the list.
#[derive(Clone, Copy, Default)]
pub struct Editing {
    /// The step's number, or 0 for none.
    number: RwSignal<usize>,
    heading: NodeRef<html::H2>,
    /// The button of each entry of the list, by its number.
    buttons: StoredValue<Vec<(usize, NodeRef<html::Button>)>>,
}

impl Editing {
    fn close(self) {
        self.focus(self.number.get_untracked());
        self.number.set(0);
    }

    /// An edit makes new elements of the steps that it changes, so this waits for them.
    fn focus(self, number: usize) {
        page::after_paint(move || match self.button(number) {
            Some(button) => _ = button.focus(),
            None => _ = self.heading.try_get_untracked().flatten().map(|heading| heading.focus()),
        });
    }

    fn button(self, number: usize) -> Option<HtmlButtonElement> {
        self.buttons.try_read_value()?.iter().find(|it| it.0 == number)?.1.try_get_untracked()?
    }
}

#[component]
pub fn Steps(editing: Editing) -> impl IntoView {
    let table = use_table();
    let is_empty = Memo::new(move |_| table.read().setup().steps.is_empty());
    let edit = move || editing.number.set(table.read_untracked().setup().done.max(1));
    let content = move || match is_empty.get() {
        true => view! { <Examples /> }.into_any(),
        false => view! {
            <StepList editing />
            <Button label="Edit step" icon=PENCIL look=Look::Icon class="table-edit" on_click=edit />
            <AfterPaint>
                <Scrubber />
            </AfterPaint>
        }
        .into_any(),
    };
    view! {
        <section class="table-steps" aria-labelledby="table-steps">
            <h2 node_ref=editing.heading id="table-steps" class="unseen" tabindex="-1">"Steps"</h2>
            {content}
        </section>
    }
}

/// It belongs outside the felt, whose colours it would take.
#[component]
pub fn EditorDialog(editing: Editing) -> impl IntoView {
    let table = use_table();
    let is_open = move || (1..=table.read().setup().steps.len()).contains(&editing.number.get());
    view! {
        <Dialog title=move || format!("Step {}", editing.number.get()) open=is_open on_close=move || editing.close() class="table-editor">
            {editor(editing)}
        </Dialog>
    }
}

#[component]
fn Examples() -> impl IntoView {
    let table = use_table();
    let example = move |routine: Routine| {
        let label = routine.name.clone();
        let play = move || {
            let setup = Setup::of_routine(&routine).expect("a ready routine is sound");
            table.act(|table| table.lay(Setup { done: 0, ..setup }));
            table.play_on();
        };
        view! { <Button label icon=icon::PLAY once=true on_click=play /> }
    };
    view! {
        <p class="hint">"Your moves are listed here, each with its key card: the one at the face of the packet cut off. Or watch a known route:"</p>
        <div class="table-examples">{ready::routines().map(example)}</div>
    }
}

/// A slider along the list, and the button that plays it.
#[component]
pub fn Scrubber() -> impl IntoView {
    let table = use_table();
    let place = Memo::new(move |_| (table.read().setup().done, table.read().setup().steps.len()));
    let replay = move || {
        table.act(|table| table.seek(0));
        table.play_on();
    };
    view! {
        <div class="row table-scrubber" hidden=move || place.get().1 == 0>
            <Slider
                label="Go to step"
                range=move || 0..=place.get().1 as u32
                value=move || place.get().0 as u32
                reading=move || format!("{} of {}", place.get().0, counted(place.get().1, "step"))
                on_change=move |to: u32| table.act(|table| table.seek(to as usize))
            />
            <Button
                label=move || if table.is_playing() { "Pause" } else { "Replay" }
                on_click=move || if table.is_playing() { table.stop_playing() } else { replay() }
            />
        </div>
    }
}
