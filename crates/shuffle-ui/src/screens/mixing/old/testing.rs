//! Testing real shuffles: entering the decks, and keeping them between visits.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use shuffle_core::{Card, Deck, Stack, mixing::Trial, notation::MAX_BYTES};
use shuffle_worker::mixing::{ReadTrial, Show};

use super::{
    Mixing,
    cards::{Picking, picker},
    feed::Feed,
    group,
    params::{MOST_TRIALS, View},
    settings::link_to_trials,
    split,
};
use crate::legacy::{
    platform::{address, page, worker::Task},
    reactive::effect,
    route::{Link, Router},
    saved::{Key, Saved, Stored},
    widgets::{Alert, Button, Look, Select, TextField, When, icon},
};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShuffleTests {
    /// The id of the stack that decks start in. Anything else means `own`.
    stack: String,
    /// The user's own starting order, as they wrote it.
    own: String,
    /// The shuffled order that is being entered.
    draft: String,
    decks: Vec<Trial>,
}

impl Default for ShuffleTests {
    fn default() -> Self {
        Self { stack: Stack::all()[0].id().into(), own: String::new(), draft: String::new(), decks: Vec::new() }
    }
}

impl Saved for ShuffleTests {
    const KEY: Key = Key::ShuffleTests;

    fn is_sound(&self) -> bool {
        self.decks.len() <= MOST_TRIALS
    }
}

/// The deck that is being entered. A tap writes the card's code into the same text that can be typed or pasted.
#[derive(Clone, Copy)]
struct Entry {
    saved: Stored<ShuffleTests>,
    own: RwSignal<String>,
    draft: RwSignal<String>,
    problem: RwSignal<Option<String>>,
    reader: Task,
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

impl Picking for Entry {
    fn is_taken(&self, _: usize, card: Card) -> bool {
        self.draft.read().split(is_gap).take(4 * Deck::MAX_CARDS).any(|word| word.parse() == Ok(card))
    }

    fn pick(&self, _: usize, card: Card) {
        self.draft.set(format!("{} {card}", self.draft.get().trim_end()).trim_start().into());
        page::announce(&card.name());
    }
}

impl Entry {
    fn open() -> Self {
        let saved = Stored::<ShuffleTests>::open();
        let [own, draft] = saved.with(|saved| [saved.own.clone(), saved.draft.clone()]).map(RwSignal::new);
        let entry = Self { saved, own, draft, problem: RwSignal::new(None), reader: Task::new() };
        effect(move |before: Option<()>| {
            let texts = (own.get(), draft.get());
            entry.problem.set(None);
            if before.is_some() && texts.0.len() + texts.1.len() <= MAX_BYTES {
                entry.change(&|saved| (saved.own, saved.draft) = texts.clone());
            }
        });
        entry
    }

    fn change(self, change: &dyn Fn(&mut ShuffleTests)) {
        self.saved.update(change);
    }

    fn decks(self) -> Vec<Trial> {
        self.saved.with(|saved| saved.decks.clone())
    }

    fn stack(self) -> Option<&'static Stack> {
        self.saved.with(|saved| Stack::find(&saved.stack))
    }

    fn start(self) -> String {
        self.stack().map_or_else(|| self.own.get(), |stack| stack.id().into())
    }

    fn take_back(self) {
        let draft = self.draft.get();
        self.draft.set(draft.trim_end_matches(is_gap).trim_end_matches(|c| !is_gap(c)).into());
    }

    fn add(self) {
        self.reader.run(&ReadTrial { start: self.start(), shuffled: self.draft.get() }, move |read| match read {
            Ok(_) if self.decks().len() >= MOST_TRIALS => {
                self.problem.set(Some(format!("At most {MOST_TRIALS} decks can be pooled. Remove some first.")));
            }
            Ok(trial) => {
                self.change(&|saved| saved.decks.push(trial));
                self.draft.set(String::new());
                page::focus(".mixing h1");
            }
            Err(problem) => self.problem.set(Some(problem)),
        });
    }
}

pub fn view(mixing: Mixing) -> AnyView {
    let entry = Entry::open();
    let shared = move || mixing.settings.read().shared_trials();
    let trials = move || Some(shared()).filter(|shared| !shared.is_empty()).unwrap_or_else(|| entry.decks());
    let request = move || {
        (mixing.settings.read().view() == View::Test).then(|| Show::Test { start: entry.start(), trials: trials() })
    };
    let link = move || address::absolute(&link_to_trials(&trials()).to_string());
    let feed = Feed::new(mixing.task, View::Test.name(), request.into(), link.into());
    let choice = view! {
        <When when=move || shared().is_empty()>{form(entry, feed)}</When>
        <When when=move || !shared().is_empty()>
            <div class="row">
                <p class="hint">"These decks came with the link. Your own are untouched."</p>
                <Button
                    label="Test my own shuffle"
                    on_click=|| {
                        page::focus(".mixing h1");
                        Router::open(&link_to_trials(&[]));
                    }
                />
            </div>
        </When>
    };
    group("stack mixing-test", vec![feed.heading(), choice.into_any(), feed.chart(0), feed.sections()])
}

fn form(entry: Entry, feed: Feed) -> AnyView {
    let (stacks, cards) = (Stack::all(), feed.cards());
    let choose = move |at: usize| entry.change(&|saved| saved.stack = stacks.get(at).map_or("own", Stack::id).into());
    let table = view! {
        <div class="felt stack">
            <div class="mixing-entered">
                <p>
                    {move || match cards.read().iter().filter(|&&card| entry.is_taken(0, card)).count() {
                        0 => "Tap the cards in their shuffled order, top card first.".to_owned(),
                        entered => format!("{entered} of {} entered", cards.read().len()),
                    }}
                </p>
                <Button label="Take back" icon=icon::BACK disabled=move || entry.draft.read().is_empty() on_click=move || entry.take_back() />
            </div>
            {picker(cards, Box::new(entry))}
        </div>
    };
    let controls = view! {
        <Select
            label="Starting order"
            options=|| stacks.iter().map(Stack::name).chain(["My own order"]).map(String::from).collect()
            chosen=move || stacks.iter().take_while(|&stack| Some(stack.id()) != entry.stack().map(Stack::id)).count()
            on_choose=choose
        />
        <When when=move || entry.stack().is_none()>
            <TextField label="My own order" text=entry.own rows=3 placeholder="AS 2S 3S … or 1 2 3 …" />
        </When>
        <When when=move || entry.stack().is_some()>
            {feed.paragraph("mixing-start", |report| &report.spoken)}
            <a href=move || entry.stack().map(|stack| Link::table(&stack.deck()).to_string())>"See this order on the Table"</a>
        </When>
        <TextField label="Shuffled order" text=entry.draft rows=4 placeholder="Tap the cards, or paste them: 4C 2H 7D …" />
        <Alert message=move || entry.problem.get() />
        <Button label="Add this deck" look=Look::Primary disabled=move || entry.reader.busy() on_click=move || entry.add() />
        {removal(entry)}
    };
    split(table.into_any(), vec![controls.into_any()])
}

/// Takes decks out of the pool. The last removal can be undone, since each deck was work to enter.
fn removal(entry: Entry) -> AnyView {
    let removed = RwSignal::new(Vec::<Trial>::new());
    let remove = move |label: &'static str, most: usize| {
        let remove = move || {
            let mut decks = entry.decks();
            removed.set(decks.split_off(decks.len().saturating_sub(most)));
            entry.change(&|saved| saved.decks.clone_from(&decks));
        };
        view! { <Button label look=Look::Quiet disabled=move || entry.decks().is_empty() on_click=remove /> }.into_any()
    };
    let cannot_undo = move || removed.read().is_empty() || entry.decks().len() + removed.read().len() > MOST_TRIALS;
    let undo = move || {
        entry.change(&|saved| saved.decks.extend(removed.read().iter()));
        removed.set(Vec::new());
    };
    let undo =
        view! { <Button label="Put decks back" look=Look::Quiet disabled=cannot_undo on_click=undo /> }.into_any();
    group("mixing-removal", vec![remove("Remove last deck", 1), remove("Remove all decks", MOST_TRIALS), undo])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::legacy::saved::{decode, encode};

    const FIXTURE: &str = include_str!("../../../../../../tests/fixtures/saved/shuffle-tests-v1.json");

    #[test]
    fn version_1_loads_and_is_written_the_same() {
        let saved: ShuffleTests = decode(FIXTURE).unwrap();
        assert_eq!(saved.decks, [Trial::new(52, 22).unwrap(), Trial::new(52, 25).unwrap()]);
        assert_eq!(encode(&saved), FIXTURE);
    }

    #[test]
    fn impossible_decks_are_damage() {
        for deck in ["[52,53]", "[52,0]", "[9999,2]", &["[52,22]"; 20].join(",")] {
            assert!(decode::<ShuffleTests>(&FIXTURE.replace("[52,22]", deck)).is_err(), "{deck}");
        }
    }
}
