//! Taking an order away: saved by name, copied, downloaded or handed to another screen.

use leptos::prelude::*;
use shuffle_core::notation::write_deck;

use super::super::{button, desk::Desk, link};
use crate::legacy::{
    platform::{address, files, page},
    widgets::{Alert, Button, CopyButton, Look, TextField, dynamic, icon},
};

const NAME_FIELD: &str = ".table-name input";

pub fn view(desk: Desk) -> AnyView {
    let Desk { table, own, .. } = desk;
    let (name, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let done = RwSignal::new(String::new());
    let add = move |name: &str, deck: String| {
        let result = own.update(|own| own.add(name, deck));
        problem.set(result.clone().err());
        done.set(if result.is_ok() {
            format!("Saved “{}”. It is in the stack menu.", name.trim())
        } else {
            String::new()
        });
        result.is_ok()
    };
    let save = move || {
        if add(&name.get_untracked(), table.read_untracked().deck().to_string()) {
            name.set(String::new());
        }
    };
    let deleted = RwSignal::new(None::<(String, String)>);
    let saved = move || {
        let row = |stack: &(String, String)| {
            let (stack, name) = (stack.clone(), stack.0.clone());
            let delete = move || {
                own.update(|own| own.0.retain(|other| *other != stack));
                done.set(String::new());
                deleted.set(Some(stack.clone()));
                page::focus(NAME_FIELD);
            };
            let label = format!("Delete {name}");
            view! { <li><span>{name}</span> <Button label icon=icon::CLOSE look=Look::Icon on_click=delete /></li> }
                .into_any()
        };
        let mut rows: Vec<AnyView> = own.with(|own| own.0.iter().map(row).collect());
        if let Some((name, deck)) = deleted.get() {
            let label = format!("Bring back {name}");
            let restore = move || {
                if add(&name, deck.clone()) {
                    deleted.set(None);
                    page::focus(NAME_FIELD);
                }
            };
            rows.push(
                view! { <li><Button label look=Look::Quiet icon=icon::RESET on_click=restore /></li> }.into_any(),
            );
        }
        rows.into_any()
    };
    let order = move || write_deck(table.read_untracked().deck());
    view! {
        <div class="row table-line table-name">
            <TextField label="Name for this order" text=name on_enter=save />
            {button("Save as a stack", save.into())}
        </div>
        <Alert message=move || problem.get() />
        <p class="table-notice" role="status">{move || done.get()}</p>
        <ul class="table-saved">{dynamic(saved)}</ul>
        <div class="row">
            <CopyButton label="Copy link" text=move || address::absolute(&link::write(&table.read_untracked()).to_string()) />
            <CopyButton label="Copy order" icon=icon::CARDS text=order />
            <Button label="Download order" icon=icon::DOWNLOAD on_click=move || files::download_text("deck.txt", "text/plain", &order()) />
        </div>
    }
    .into_any()
}
