//! Taking the work away: saved as a routine or a stack, copied or downloaded.

use leptos::{html, prelude::*};
use platform::{address, files, words::quoted};
use shuffle_core::notation::write_deck;
use store::{
    Format, Offer, Undos, draft,
    stacks::{OwnStack, OwnStacks},
};
use widgets::{Button, CopyButton, DownloadButton, Feedback, Look, TextField, UndoLine, icon};

use super::routine::SaveRoutine;
use crate::handle::use_table;

const STACKS: &[Format] = &[Format::of::<OwnStacks>()];

#[component]
pub fn Save(
    /// It takes the focus from a button that goes.
    heading: NodeRef<html::H2>,
) -> impl IntoView {
    let table = use_table();
    let order = move || write_deck(table.read_untracked().deck());
    let file = move || {
        let text = order();
        async move { Ok(files::text_file("deck.txt", "text/plain", &text)?) }
    };
    let link = move || {
        let table = table.read_untracked();
        address::absolute(table.link_with(table.setup().implied_tool()))
    };
    view! {
        <SaveRoutine />
        <div class="row table-real">
            <CopyButton label="Copy link" text=link />
            <CopyButton label="Copy order" icon=icon::CARDS text=order />
            <DownloadButton label="Download order" make=file />
        </div>
        <YourStacks heading />
    }
}

#[component]
fn YourStacks(heading: NodeRef<html::H2>) -> impl IntoView {
    let (table, name, feedback) = (use_table(), draft("table.name"), Feedback::default());
    let undos = Undos::open("dovetail.undo.stacks", STACKS);
    let saved = |name: &str| format!("Saved {}. It is in the stack menu.", quoted(name.trim()));
    let save = move || {
        let typed = name.get_untracked();
        let outcome =
            table.own.try_update(|own| own.add((typed.trim().into(), table.read_untracked().deck().to_string())));
        if outcome.is_ok() {
            name.set(String::new());
        }
        feedback.report(outcome.map(|()| saved(&typed)));
    };
    let delete = move |stack: OwnStack| {
        let name = &stack.0;
        let offer = Offer::new(format!("Deleted {}.", quoted(name)), format!("Bring back {name}"), saved(name));
        feedback.report_failure(undos.record(|| table.own.try_update(|own| own.remove(name)).map(|_| offer)));
        heading.get_untracked().inspect(|heading| _ = heading.focus());
    };
    let row = move |stack: OwnStack| {
        let name = stack.0.clone();
        let label = format!("Delete {name}");
        view! {
            <li>
                <span>{name}</span>
                <Button label icon=icon::CLOSE look=Look::Icon once=true on_click=move || delete(stack.clone()) />
            </li>
        }
    };
    view! {
        <div class="row table-line">
            <TextField label="Name for this order" text=name on_enter=save />
            <Button label="Save as a stack" once=true on_click=save />
        </div>
        <UndoLine feedback undos />
        <ul class="table-saved">
            <For each=move || table.own.with(|own| own.list().to_vec()) key=Clone::clone children=row />
        </ul>
    }
}
