//! Taking an order away: saved by name, copied or downloaded.

use leptos::prelude::*;
use platform::{address, files, page, route::Linked, words::quoted};
use shuffle_core::notation::write_deck;
use store::{draft, remembered};
use widgets::{Button, CopyButton, DownloadButton, Feedback, FeedbackLine, Look, TextField, icon};

use crate::{desk::use_desk, stacks::OwnStack};

#[component]
pub fn Save() -> impl IntoView {
    let desk = use_desk();
    let order = move || write_deck(&desk.deck.read_untracked());
    let file = move || {
        let text = order();
        async move { Ok(files::text_file("deck.txt", "text/plain", &text)?) }
    };
    view! {
        <div class="row">
            <CopyButton label="Copy link" text=move || address::absolute(desk.table.read_untracked().link()) />
            <CopyButton label="Copy order" icon=icon::CARDS text=order />
            <DownloadButton label="Download order" make=file />
        </div>
        <YourStacks />
    }
}

#[component]
fn YourStacks() -> impl IntoView {
    let (desk, name, feedback) = (use_desk(), draft("table.name"), remembered(Feedback::default));
    let saved = |name: &str| format!("Saved {}. It is in the stack menu.", quoted(name.trim()));
    let save = move || {
        let typed = name.get_untracked();
        let outcome = desk.own.try_update(|own| own.add(&typed, &desk.deck.read_untracked()));
        if outcome.is_ok() {
            name.set(String::new());
        }
        feedback.report(outcome.map(|()| saved(&typed)));
    };
    let delete = move |stack: OwnStack| match desk.own.try_update(|own| own.remove(&stack)) {
        Ok(at) => {
            let (what, label) = (format!("Deleted {}.", quoted(&stack.0)), format!("Bring back {}", stack.0));
            let bring_back = move || desk.own.try_update(|own| own.take_in(at, &stack)).map(|name| saved(&name));
            feedback.offer_undo(what, label, bring_back);
            page::focus("#table-tool");
        }
        Err(why) => feedback.fail(why),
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
        <FeedbackLine feedback />
        <ul class="table-saved">
            <For each=move || desk.own.with(|own| own.list().to_vec()) key=Clone::clone children=row />
        </ul>
    }
}
