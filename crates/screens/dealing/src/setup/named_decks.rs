//! Naming and removing the player's own decks.

use leptos::prelude::*;
use platform::{
    page,
    words::{counted, quoted},
};
use store::{
    Format, Offer, Stored, Undos,
    decks::{Decks, NamedDeck},
    draft,
};
use widgets::{Button, Feedback, Look, TextField, UndoLine, icon};

use super::{SetupForm, use_setup};
use crate::words::isolated;

fn size(deck: &NamedDeck) -> String {
    let sections = deck.sections.as_ref().map(|sections| format!(" in {}", counted(sections.list().len(), "section")));
    counted(deck.cards, "card") + &sections.unwrap_or_default()
}

widgets::lazy! { deal_extras, pub fn named_decks() { view! { <NamedDecks /> } } }

#[component]
fn NamedDecks() -> impl IntoView {
    let SetupForm { state, form, .. } = use_setup();
    let (decks, feedback, name) = (Stored::<Decks>::open(), Feedback::default(), draft("deal.deck-name"));
    let undos = Undos::open("dovetail.undo.decks", const { &[Format::of::<Decks>()] });
    let present = move |name: &str| {
        let state = state.read();
        let sections = state.uses_sections().then(|| state.sections.clone());
        NamedDeck { name: name.trim().into(), cards: state.size() as u32, sections }
    };
    let offer = |done: String, lost: &NamedDeck| Offer::new(done, "Undo", format!("{} is back.", quoted(&lost.name)));
    let save = form.submit(move || {
        let deck = present(&name.read());
        let store = || decks.try_update(|decks| decks.save(deck.clone()));
        let outcome = match decks.with(|decks| decks.find(&deck.name).cloned()).filter(|old| *old != deck) {
            Some(old) => {
                let done = format!("Saved, in place of {} ({}).", quoted(&old.name), size(&old));
                undos.record(|| store().map(|_| offer(done, &old))).map(|()| feedback.clear())
            }
            None => store().map(|_| feedback.report(Ok::<_, String>(format!("Saved {}.", quoted(&deck.name))))),
        };
        outcome.map_or_else(|why| feedback.fail(why), |()| name.set(String::new()));
    });
    let entry = move |deck: NamedDeck| {
        let (text, label) = (format!("{}: {}", isolated(&deck.name), size(&deck)), format!("Remove {}", deck.name));
        let remove = move || {
            page::focus(".deal-decks input");
            feedback.report_failure(undos.record(|| {
                let lost =
                    decks.try_update(|decks| decks.remove(&deck.name).ok_or("That deck has already been removed."))?;
                Ok(offer(format!("Removed {}.", quoted(&lost.name)), &lost))
            }));
        };
        view! { <li>{text} <Button label icon=icon::CLOSE look=Look::Icon once=true on_click=remove /></li> }
    };
    view! {
        <div class="stack deal-decks">
            <TextField label="Deck name" text=name placeholder="Cube" on_enter=save />
            <Button label=move || format!("Save as {}", size(&present(""))) once=true on_click=save />
            <UndoLine feedback undos />
            <ul>{move || decks.with(|decks| decks.0.clone()).into_iter().map(entry).collect_view()}</ul>
        </div>
    }
}
