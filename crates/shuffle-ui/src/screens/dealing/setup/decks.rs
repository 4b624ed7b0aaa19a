//! Naming and removing the player's own decks.

use leptos::prelude::*;

use crate::legacy::{
    platform::page,
    saved::Stored,
    widgets::{Alert, Button, Fold, Look, TextField, dynamic, icon},
};
use crate::screens::dealing::{Desk, fields::Fields, saved::Decks, words};

pub fn manager(desk: Desk, fields: Fields, decks: Stored<Decks>) -> AnyView {
    let (name, problem) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let save = move || {
        if fields.are_good() {
            let saved = decks.update(|decks| decks.save(&name.read(), desk.setup.read().cards() as u32));
            problem.set(saved.err().map(String::from));
            if saved.is_ok() {
                name.set(String::new());
                page::announce("Saved");
            }
        }
    };
    let entry = move |(name, cards): (String, u32)| {
        let (text, label) = (format!("{name}: {}", words::count(cards as usize, "card")), format!("Remove {name}"));
        let remove = move || {
            page::focus(".deal-decks input");
            decks.update(|decks| decks.0.retain(|(other, _)| *other != name));
        };
        view! { <li>{text} <Button label icon=icon::CLOSE look=Look::Icon on_click=remove /></li> }.into_any()
    };
    let list = move || decks.with(|decks| decks.0.clone()).into_iter().map(entry).collect::<Vec<_>>().into_any();
    view! {
        <Fold title="Your named decks">
            <div class="stack deal-decks">
                <TextField label="Deck name" text=name placeholder="Cube" on_enter=save />
                <Alert message=move || problem.get() />
                <Button label=move || format!("Save as {}", words::count(desk.setup.read().cards(), "card")) on_click=save />
                <ul>{dynamic(list)}</ul>
            </div>
        </Fold>
    }
    .into_any()
}
