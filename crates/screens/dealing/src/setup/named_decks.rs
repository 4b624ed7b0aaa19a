//! Naming and removing the player's own decks.

use leptos::prelude::*;
use platform::{
    page,
    words::{counted, quoted},
};
use store::{Stored, draft, remembered};
use widgets::{Button, Feedback, FeedbackLine, Fold, Look, TextField, icon};

use super::context::{Desk, use_desk};
use crate::{
    decks::{Decks, NamedDeck},
    words::isolated,
};

fn size(deck: &NamedDeck) -> String {
    let sections = deck.sections.as_ref().map(|sections| format!(" in {}", counted(sections.list().len(), "section")));
    counted(deck.cards, "card") + &sections.unwrap_or_default()
}

#[component]
pub fn NamedDecks() -> impl IntoView {
    let Desk { state, form, .. } = use_desk();
    let (decks, feedback, name) = (Stored::<Decks>::open(), remembered(Feedback::default), draft("deal.deck-name"));
    let present = move |name: &str| {
        let state = state.read();
        let sections = state.uses_sections().then(|| state.sections.clone());
        NamedDeck { name: name.trim().into(), cards: state.size() as u32, sections }
    };
    // `added` is the deck that took its place, if one did.
    let offer_back = move |what: String, lost: NamedDeck, added: Option<NamedDeck>| {
        feedback.offer_undo(what, "Undo", move || {
            let renamed = decks.try_update(|decks| {
                decks.0.retain(|deck| Some(deck) != added.as_ref());
                decks.take_in(lost.clone())
            })?;
            Ok(format!("{} is back.", quoted(renamed.as_ref().unwrap_or(&lost.name))))
        });
    };
    let save = move || {
        if !form.is_good() {
            return;
        }
        let deck = present(&name.read());
        match decks.try_update(|decks| decks.save(deck.clone())) {
            Err(why) => return feedback.fail(why),
            Ok(Some(old)) if old != deck => {
                offer_back(format!("Saved, in place of {} ({}).", quoted(&old.name), size(&old)), old, Some(deck));
            }
            Ok(_) => feedback.report(Ok::<_, String>(format!("Saved {}.", quoted(&deck.name)))),
        }
        name.set(String::new());
    };
    let entry = move |deck: NamedDeck| {
        let (text, label) = (format!("{}: {}", isolated(&deck.name), size(&deck)), format!("Remove {}", deck.name));
        let remove = move || {
            page::focus(".deal-decks input");
            match decks.try_update(|decks| decks.remove(&deck.name).ok_or("That deck has already been removed.")) {
                Ok(lost) => offer_back(format!("Removed {}.", quoted(&lost.name)), lost, None),
                Err(why) => feedback.fail(why),
            }
        };
        view! { <li>{text} <Button label icon=icon::CLOSE look=Look::Icon once=true on_click=remove /></li> }
    };
    view! {
        <Fold title="Your named decks">
            <div class="stack deal-decks">
                <TextField label="Deck name" text=name placeholder="Cube" on_enter=save />
                <Button label=move || format!("Save as {}", size(&present(""))) once=true on_click=save />
                <FeedbackLine feedback />
                <ul>
                    <For each=move || decks.with(|decks| decks.0.clone()) key=NamedDeck::clone children=entry />
                </ul>
            </div>
        </Fold>
    }
}
