//! The deck that is being entered, and the order that it started in. Both texts are saved, and follow other tabs.

use deck_entry::DeckText;
use leptos::prelude::*;
use shuffle_core::{Card, Deck, Stack, notation::MAX_BYTES};
use store::{Stored, shuffle_tests::ShuffleTests};

#[derive(Clone, Copy)]
pub struct Entry {
    pub saved: Stored<ShuffleTests>,
    pub own: DeckText,
    pub shuffled: DeckText,
    pub stack: Memo<Option<&'static Stack>>,
    /// The starting order, unless it is the user's own and cannot be read.
    pub start: Memo<Option<Deck>>,
}

impl Entry {
    pub fn open() -> Self {
        let saved = Stored::<ShuffleTests>::open();
        let own = saved_text("your-shuffle.own", saved, |saved| &saved.own, |saved, text| saved.own = text);
        let shuffled =
            saved_text("your-shuffle.shuffled", saved, |saved| &saved.draft, |saved, text| saved.draft = text);
        let stack = Memo::new(move |_| saved.with(ShuffleTests::stack));
        let start = Memo::new(move |_| stack.get().map(Stack::deck).or_else(|| own.deck()));
        Self { saved, own, shuffled, stack, start }
    }

    /// Changes the cards that are saved at this moment, even if another tab's last change has not been heard of.
    pub fn change_cards(self, change: impl FnOnce(DeckText)) {
        let (text, known) = (self.shuffled.text(), self.saved.with(|saved| saved.draft.clone()));
        self.saved.update(|saved| {
            if saved.draft != known {
                text.set(saved.draft.clone());
            }
            change(self.shuffled);
            if text.read().len() <= MAX_BYTES {
                saved.draft = text.get();
            }
        });
    }

    /// The starting order's cards by suit and rank, where they are easiest to find.
    pub fn cards_to_tap(self) -> Vec<Card> {
        let start = self.start.read();
        let start = start.as_ref().map_or(&[][..], Deck::cards);
        let others = start.iter().copied().filter(|card| !matches!(card, Card::Playing(..)));
        Card::standard().filter(|card| start.contains(card)).chain(others).collect()
    }
}

/// A text that is saved as it changes, and changes when what is saved does. One too long to read is not saved.
fn saved_text(
    name: &str,
    saved: Stored<ShuffleTests>,
    field: fn(&ShuffleTests) -> &String,
    set_field: fn(&mut ShuffleTests, String),
) -> DeckText {
    let stored = Memo::new(move |_| saved.with(|saved| field(saved).clone()));
    let text = RwSignal::new(stored.get_untracked());
    Effect::new(move || {
        if *stored.read() != *text.read_untracked() {
            text.set(stored.get());
        }
    });
    Effect::new(move || {
        let text = text.get();
        if text != *stored.read_untracked() && text.len() <= MAX_BYTES {
            saved.update(|saved| set_field(saved, text));
        }
    });
    DeckText::over(name, text)
}
