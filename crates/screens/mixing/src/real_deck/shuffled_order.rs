//! The text of the shuffled deck, and the button that adds it.

use deck_entry::DeckEntry;
use leptos::{html, prelude::*};
use shuffle_core::{Deck, mixing::TrialError, notation::Order};
use store::shuffle_tests::{MOST_POOLED, Tested};
use widgets::{Alert, Button, Look};

use super::entry::Entry;

#[component]
pub fn ShuffledOrder(entry: Entry, title_ref: NodeRef<html::H1>) -> impl IntoView {
    let Entry { saved, own, shuffled, start, .. } = entry;
    let problem = RwSignal::new(None::<String>);
    Effect::watch(move || (shuffled.text().get(), start.get()), move |_, _, _| problem.set(None), false);
    // A text that cannot be read says why for itself, once it is submitted.
    let orders = move || Some((start.get().or_else(|| Some(own.submit()?.deck))?, shuffled.submit()?));
    let add = move || {
        let Some((start, order)) = orders() else { return };
        let added = saved.try_update(|saved| {
            let deck = Tested::new(start.clone(), order.deck.clone()).map_err(|why| refusal(&why, &start, &order))?;
            if saved.decks.len() >= MOST_POOLED {
                return Err(format!("At most {MOST_POOLED} decks can be pooled. Remove some first."));
            }
            saved.decks.push(deck);
            saved.draft.clear();
            Ok(())
        });
        if added.is_ok() {
            shuffled.clear();
            _ = title_ref.get().map(|title| title.focus());
        }
        problem.set(added.err());
    };
    view! {
        <DeckEntry entry=shuffled label="Shuffled order" rows=3 hint=false>
            <Button label="Add this deck" look=Look::Primary once=true on_click=add />
            <Alert message=problem />
        </DeckEntry>
    }
}

/// Why a deck cannot be counted from `start`.
fn refusal(why: &TrialError, start: &Deck, shuffled: &Order) -> String {
    match (why, shuffled.shortfall()) {
        (TrialError::Missing(..), Some(shortfall)) if start.cards().len() == 52 => {
            format!("Shuffled order: {shortfall}")
        }
        _ => format!("The {why}."),
    }
}
