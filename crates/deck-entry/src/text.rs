//! The text of an entry, as its owner holds it.

use leptos::prelude::*;
use shuffle_core::{
    Card, Deck,
    notation::{Order, Source, read_cards, write_cards},
};
use store::{draft, remembered_as};
use widgets::Feedback;

use super::state::Outcome;

/// Someone's text, and what it is read as. Every method that reads it is tracked.
#[derive(Clone, Copy)]
pub struct DeckText {
    text: RwSignal<String>,
    source: RwSignal<Source>,
    outcome: Memo<Outcome>,
    chosen: RwSignal<Option<Order>>,
    /// How often this very text has been submitted in vain.
    refusals: RwSignal<u32>,
    /// The texts that have been replaced, the latest last.
    replaced: RwSignal<Vec<(String, Source)>>,
    feedback: Feedback,
}

impl DeckText {
    /// The entry whose text is the `draft` called `name`. Every caller gets the same one.
    pub fn named(name: &str) -> Self {
        let text = draft(name);
        remembered_as(name, || Self::over(name, text))
    }

    /// An entry over text that the caller keeps. The texts that it replaces are a draft under its `name`.
    pub fn over(name: &str, text: RwSignal<String>) -> Self {
        let (source, refusals, feedback) = (RwSignal::default(), RwSignal::new(0), Feedback::default());
        let outcome = Memo::new(move |_| Outcome::of(&text.read(), source.get()));
        Effect::new(move || {
            // A file's kind outlasts a correction, but not a fresh start.
            if text.read().is_empty() {
                source.set(Source::Typed);
            }
            refusals.set(0);
        });
        let kept = draft(&format!("{name}.replaced"));
        let replaced = RwSignal::new(serde_json::from_str::<Vec<_>>(&kept.read_untracked()).unwrap_or_default());
        Effect::new(move || kept.set(serde_json::to_string(&*replaced.read()).unwrap_or_default()));
        Self { text, source, outcome, chosen: RwSignal::new(None), refusals, replaced, feedback }
    }

    pub fn text(self) -> RwSignal<String> {
        self.text
    }

    /// The only reading, or the one that has been chosen.
    pub fn order(self) -> Option<Order> {
        self.outcome.read().order(self.chosen.read().as_ref()).cloned()
    }

    pub fn deck(self) -> Option<Deck> {
        self.order().map(|order| order.deck)
    }

    /// The cards so far, whether or not they make a deck. There are none while the text cannot be read.
    pub fn cards(self) -> Vec<Card> {
        self.read_cards().unwrap_or_default()
    }

    /// The order, for a button that uses it. If there is none, the entry says why.
    pub fn submit(self) -> Option<Order> {
        let order = untrack(|| self.order());
        self.feedback.clear();
        if order.is_none() {
            *self.refusals.write() += 1;
        }
        order
    }

    /// Adds a card underneath the others.
    pub fn push(self, card: Card) {
        if !self.rewrite(|cards| cards.push(card)) {
            self.text.update(|text| *text = format!("{} {}", text.trim_end(), write_cards(&[card]).trim_end()));
        }
    }

    /// Takes off the bottom card. If the text cannot be read, the entry says why.
    pub fn take_back(self) {
        if !self.rewrite(|cards| _ = cards.pop()) {
            self.submit();
        }
    }

    /// Replaces the text, and offers the way back.
    pub fn replace(self, text: String) {
        self.replace_from(text, Source::Typed);
    }

    /// Empties an entry whose deck has been used.
    pub fn clear(self) {
        self.text.set(String::new());
    }

    pub(super) fn replace_from(self, text: String, source: Source) {
        let (old_text, old_source) = (self.text.get_untracked(), self.source.get_untracked());
        self.feedback.clear();
        if !old_text.trim().is_empty() && old_text != text {
            self.replaced.write().push((old_text, old_source));
        }
        self.source.set(source);
        self.text.set(text);
    }

    /// How many texts can be brought back.
    pub(super) fn replacements(self) -> usize {
        self.replaced.read().len()
    }

    pub(super) fn bring_back(self) {
        let Some((text, source)) = self.replaced.write().pop() else { return };
        self.source.set(source);
        self.text.set(text);
        self.feedback.report(Ok::<_, &str>("Your text is back."));
    }

    pub(super) fn outcome(self) -> Memo<Outcome> {
        self.outcome
    }

    pub(super) fn choose(self, order: Order) {
        self.chosen.set(Some(order));
        self.refusals.set(0);
    }

    pub(super) fn refusals(self) -> u32 {
        self.refusals.get()
    }

    pub(super) fn feedback(self) -> Feedback {
        self.feedback
    }

    fn read_cards(self) -> Option<Vec<Card>> {
        self.deck().map(|deck| deck.cards().to_vec()).or_else(|| read_cards(&self.text.read()).ok())
    }

    /// Changes the cards and writes them as codes, if they can be read. Text in another style can be brought back.
    fn rewrite(self, change: impl FnOnce(&mut Vec<Card>)) -> bool {
        let Some(mut cards) = untrack(|| self.read_cards()) else { return false };
        let was_codes = self.text.read_untracked().split_whitespace().map(str::parse).eq(cards.iter().copied().map(Ok));
        change(&mut cards);
        let text = write_cards(&cards).trim_end().to_owned();
        if was_codes {
            self.text.set(text)
        } else {
            self.replace(text)
        }
        true
    }
}
