//! The stacks to choose from: the published ones, and the user's own.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use shuffle_core::{Deck, Stack, table::Likeness};

use super::counted;
use crate::legacy::{
    reactive::memo,
    saved::{Key, Saved, Stored},
    widgets::{Handler, Live, Select},
};

const MAX_STACKS: usize = 200;
const MAX_NAME: usize = 60;
const RIFFLED: &str = "Riffled once";

/// Each stack's name, and its deck as links write it.
#[derive(Default, Serialize, Deserialize)]
pub struct OwnStacks(pub Vec<(String, String)>);

impl Saved for OwnStacks {
    const KEY: Key = Key::Stacks;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|(_, deck)| deck.parse::<Deck>().is_ok())
    }
}

impl OwnStacks {
    /// Adds a stack, or says why not. It never replaces one.
    pub fn add(&mut self, name: &str, deck: String) -> Result<(), String> {
        let name = name.trim();
        let is_name = |other: &str| other.eq_ignore_ascii_case(name);
        Err(match name.chars().count() {
            0 => "Give the stack a name first.".into(),
            length if length > MAX_NAME => format!("A name has at most {MAX_NAME} characters."),
            _ if is_name(RIFFLED)
                || Stack::all().iter().any(|stack| is_name(stack.name()))
                || self.0.iter().any(|(other, _)| is_name(other)) =>
            {
                format!("The menu already has a stack called “{name}”. Choose another name.")
            }
            _ if self.0.len() >= MAX_STACKS => format!("You can keep {MAX_STACKS} stacks. Delete one first."),
            _ => {
                self.0.push((name.into(), deck));
                return Ok(());
            }
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: String,
    credit: &'static str,
    pub deck: Deck,
    /// Whether the deck is to be riffled once.
    pub riffled: bool,
}

/// The published stacks, and then the user's.
fn all(own: Stored<OwnStacks>) -> Vec<Entry> {
    let entry = |name: &str, credit, deck| Entry { name: name.into(), credit, deck, riffled: false };
    let mut entries: Vec<Entry> = Stack::all().iter().map(|it| entry(it.name(), it.credit(), it.deck())).collect();
    own.with(|own| {
        for (name, deck) in &own.0 {
            entries.extend(deck.parse().map(|deck| entry(name, "Your own stack", deck)));
        }
    });
    entries
}

/// Names each stack that `deck` is, even when cut or reversed.
pub fn known_as(deck: &Deck, own: Stored<OwnStacks>) -> String {
    let in_order = Deck::numbered(deck.cards().len()).map(|numbers| ("Number order".into(), numbers));
    let mut names = Vec::new();
    for (name, stack) in all(own).into_iter().map(|entry| (entry.name, entry.deck)).chain(in_order) {
        if let Some(Likeness { reversed, cut }) = Likeness::between(deck, &stack) {
            let reversal = if reversed { ", reversed" } else { "" };
            let cut =
                if cut == 0 { String::new() } else { format!(", with {} cut to the bottom", counted(cut, "card")) };
            names.push(format!("{name}{reversal}{cut}"));
        }
    }
    names.join("; ")
}

/// The stack menu, with the credit for the chosen one. `chosen` gives the deck, and whether it is “riffled once”.
pub fn menu(
    own: Stored<OwnStacks>,
    offers_riffle: bool,
    chosen: Live<(Deck, bool)>,
    on_choose: Handler<Entry>,
) -> AnyView {
    // One deck can have several names, and the one that was picked is the one to show.
    let picked = RwSignal::new(0);
    let menu = memo(move || {
        let (mut entries, (deck, riffled)) = (all(own), chosen.get());
        if offers_riffle {
            let credit = "New deck order after one random riffle. Reset draws another.";
            let entry = Entry { name: RIFFLED.into(), credit, riffled: true, ..entries[0].clone() };
            entries.insert(Stack::all().len(), entry);
        }
        let is_chosen = |entry: &Entry| entry.deck == deck && entry.riffled == riffled;
        let at = Some(picked.get()).filter(|&at| entries.get(at).is_some_and(is_chosen));
        let at = at.or_else(|| entries.iter().position(is_chosen)).unwrap_or_else(|| {
            entries.push(Entry { name: format!("A deck of {} cards", deck.cards().len()), credit: "", deck, riffled });
            entries.len() - 1
        });
        (entries, at)
    });
    let choose = move |at: usize| {
        let entry = menu.read_untracked().0.get(at).cloned();
        picked.set(at);
        entry.into_iter().for_each(|entry| on_choose.run(entry));
    };
    let names = move || menu.read().0.iter().map(|entry| entry.name.clone()).collect();
    view! {
        <Select label="Stack" options=names chosen=move || menu.read().1 on_choose=choose />
        <p class="hint table-credit">{move || menu.with(|(entries, at)| entries[*at].credit.to_owned())}</p>
    }
    .into_any()
}
