//! A player with real cards, who knows only what is shown or only what is spoken, and is interrupted at random.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{Action, Panel, Question, Scene, State};
use crate::{
    route::{Link, Linked},
    saved::{decode, encode},
    screens::dealing::{
        offer::Offer,
        play::{calls, repair::Repair, words},
        saved::Current,
        settings::{Mode, Settings},
        sitting::Task,
        state,
    },
};

const MODES: [Mode; 4] = [Mode::Step, Mode::Pages, Mode::Stream, Mode::Spoken];

/// What reaches the player. Piles are known by their labels, and a count is what a pile holds with that card on it.
#[derive(Debug)]
enum Told {
    Deal(Vec<String>),
    /// The call before the count-in, once more.
    SameCard(Vec<String>),
    DealtUpTo(String, usize),
    LastDealt(Vec<(String, usize)>),
    Gather {
        leaving: Option<String>,
    },
    Gathered,
    Nothing,
}

fn seen(app: &State) -> Told {
    let deal = &app.sitting.deal;
    let label = |at: usize| deal.mat().label(deal.calls()[at]);
    let counted = |at: usize| (label(at), calls::height_with(deal, at));
    match (app.scene(), app.question()) {
        (Scene::Covered, _) => Told::Nothing,
        (_, Some(Question::Gathered)) => Told::Gathered,
        (_, Some(Question::Dealt(cards))) => Told::DealtUpTo(label(cards.start), counted(cards.end - 1).1),
        (Scene::Doubt(cards), _) => Told::LastDealt(cards.map(counted).collect()),
        (Scene::Call(cards), _) if app.same_card => Told::SameCard(cards.map(label).collect()),
        (Scene::Call(cards) | Scene::Page(cards), _) => Told::Deal(cards.map(label).collect()),
        (Scene::Gather, _) => Told::Gather { leaving: words::left_lying(deal).map(|pile| deal.mat().label(pile)) },
        _ => Told::Nothing,
    }
}

/// Reads the words of Spoken. A question about a page needs the eyes.
fn heard(app: &State, in_hand: usize) -> Told {
    let cue = words::cue(app);
    let said = cue.split([' ', ',', '.', ':']).filter(|word| !word.is_empty()).collect_vec();
    let label = said.windows(2).find_map(|pair| {
        let row = ["Alpha", "Bravo", "Charlie", "Delta"].iter().position(|&row| row == pair[0])?;
        let column =
            ["one", "two", "three", "four", "five", "six", "seven"].iter().position(|&name| name == pair[1])?;
        Some(format!("{}{}", char::from(b'A' + row as u8), column + 1))
    });
    let number = said.iter().find_map(|word| word.parse().ok());
    let cards = |label| vec![label; if cue.ends_with("all the rest") { in_hand } else { number.unwrap_or(1) }];
    match (said.first().copied(), label) {
        (Some("Which"), _) => seen(app),
        (Some("That"), _) if cue.contains("gathered") => Told::Gathered,
        (Some("Gather"), leaving) => Told::Gather { leaving },
        (Some("Did"), Some(label)) => Told::DealtUpTo(label, number.unwrap()),
        (Some("Same"), Some(label)) => Told::SameCard(cards(label)),
        (Some("Alpha" | "Bravo" | "Charlie" | "Delta"), Some(label)) => Told::Deal(cards(label)),
        _ => Told::Nothing,
    }
}

struct Player {
    app: State,
    rng: ChaCha8Rng,
    now: f64,
    /// In the hand and in each pile, the last card is the top one.
    hand: Vec<usize>,
    piles: BTreeMap<String, Vec<usize>>,
    /// The turn that was last taken in.
    noticed: u32,
    /// The calls that have been taken in and not yet dealt, the next last.
    to_deal: Vec<String>,
    questions: usize,
}

impl Player {
    fn act(&mut self, action: Action) {
        self.app.apply(action, self.now, &mut self.rng).unwrap();
    }

    fn holds(&self, label: &str) -> usize {
        self.piles.get(label).map_or(0, Vec::len)
    }

    fn told(&self) -> Told {
        if self.app.settings.mode == Mode::Spoken { heard(&self.app, self.hand.len()) } else { seen(&self.app) }
    }

    fn deal_one(&mut self, label: String) {
        let card = self.hand.pop().expect("a card for each call");
        self.piles.entry(label).or_default().push(card);
    }

    fn gather(&mut self, leaving: Option<String>) {
        for (_, pile) in self.piles.iter_mut().filter(|(label, _)| Some(*label) != leaving.as_ref()) {
            self.hand.splice(..0, pile.drain(..));
        }
    }

    /// Takes in whatever is new. A question is answered by counting a pile, and never from memory.
    fn notice(&mut self) {
        while std::mem::replace(&mut self.noticed, self.app.turn) != self.app.turn {
            let dealt = self.app.sitting.deal.dealt();
            match self.told() {
                Told::Deal(calls) => self.to_deal = calls.into_iter().rev().collect(),
                Told::SameCard(calls) => assert!(self.to_deal.iter().all(|call| *call == calls[0])),
                Told::DealtUpTo(label, count) => {
                    let cards = self.app.asked().unwrap();
                    let is_begun = self.holds(&label) + cards.len() > count;
                    while is_begun && self.holds(&label) < count {
                        self.deal_one(label.clone());
                    }
                    self.answer(if is_begun { cards.end } else { dealt });
                }
                Told::LastDealt(calls) => {
                    self.answer(dealt + calls.iter().take_while(|(label, count)| self.holds(label) >= *count).count());
                }
                Told::Gathered if self.hand.is_empty() => self.act(Action::NotGathered),
                Told::Gathered => unreachable!("this player takes a while to gather"),
                Told::Gather { .. } | Told::Nothing => {}
            }
        }
    }

    fn answer(&mut self, dealt: usize) {
        self.to_deal.clear();
        self.questions += 1;
        self.act(Action::Answer(dealt));
    }

    /// Deals one card, or else does what brings on the next call.
    fn work(&mut self) {
        self.now += 500.0;
        if self.hand.is_empty() && self.app.sitting.deal.is_uncounted() {
            self.to_deal.clear();
            return self.act(Action::Mend(Repair::EndedAt(self.piles.values().map(Vec::len).sum())));
        }
        if let Some(label) = self.to_deal.pop() {
            return self.deal_one(label);
        }
        match (self.told(), self.app.due) {
            (Told::Gather { leaving }, _) => {
                self.now += 3000.0;
                if self.hand.is_empty() {
                    self.gather(leaving);
                }
                self.act(Action::Next);
            }
            _ if self.app.scene() == Scene::OutOfCalls => self.act(Action::Mend(Repair::CallMore)),
            (_, Some(due)) => {
                self.now = self.now.max(due);
                self.act(Action::Beat);
            }
            _ => {
                self.act(Action::Next);
                if self.app.scene() == Scene::Gather && self.rng.random_bool(0.5) {
                    self.act(Action::Next);
                }
            }
        }
    }

    fn be_interrupted(&mut self, changes_mode: bool) {
        match self.rng.random_range(0..9) {
            0 => self.act(Action::Pause),
            1 => {
                let saved = decode::<Current>(&encode(&Current(Some(self.app.sitting.clone())))).unwrap();
                (self.app, self.noticed) = (State::new(saved.0.unwrap(), self.app.settings), 0);
                self.act(Action::Arrive);
            }
            2 => [true, false].into_iter().for_each(|hidden| self.act(Action::Hidden(hidden))),
            3 => [Some(Panel::Sheet), None].into_iter().for_each(|panel| self.act(Action::Open(panel))),
            4 => {
                let mode = if changes_mode { *MODES.choose(&mut self.rng).unwrap() } else { self.app.settings.mode };
                let rows = self.rng.random_range(1..=4);
                self.act(Action::Settings(Settings { mode, rows, ..self.app.settings }));
            }
            // Going back over a gather is for someone who has not gathered.
            5 if self.app.sitting.deal.dealt() > 0 && self.app.sitting.task() != Task::Nothing => {
                self.act(Action::Back)
            }
            6 => self.act(Action::Elsewhere(Box::new(self.app.sitting.clone()))),
            7 if self.app.count_in > 0 => self.act(Action::Next),
            _ => self.act(Action::Play),
        }
    }
}

/// Deals `cards` cards as `link` sets them up, and gives how many questions it took.
fn deal_through(link: &str, cards: usize, mode: Mode, seed: u64) -> usize {
    let (settings, mut rng) = (Settings { mode, ..Settings::default() }, ChaCha8Rng::seed_from_u64(seed));
    let mut setup = state::State::new(settings);
    setup.open(&Link::parse(link).unwrap()).unwrap();
    let app = State::new(Offer::of(&setup).unwrap().begin(&setup, &mut rng).unwrap(), settings);
    let (hand, piles) = ((0..cards).rev().collect(), BTreeMap::new());
    let mut player = Player { app, rng, now: 0.0, hand, piles, noticed: 0, to_deal: Vec::new(), questions: 0 };
    player.act(Action::Arrive);
    player.notice();
    while !player.app.sitting.is_finished() {
        assert!(player.now < 1e7, "{link} in {mode:?} with seed {seed} never ends");
        if player.rng.random_bool(0.2) {
            player.be_interrupted(seed.is_multiple_of(2))
        } else {
            player.work()
        }
        player.notice();
    }
    player.gather(None);
    let deck = player.hand.into_iter().rev().collect_vec();
    assert_eq!(deck, player.app.sitting.deal.target().indices(), "{link} in {mode:?} with seed {seed}");
    player.questions
}

#[test]
fn an_interrupted_player_ends_with_the_drawn_order_in_every_mode() {
    let deals = [
        ("#/deal?cards=33", 33),
        ("#/deal?cards=25&mat=3x1", 25),
        ("#/deal?cards=60&top=14&passes=2", 60),
        ("#/deal?cards=50&hands=2&each=4", 50),
        ("#/deal?sections=Red:20,Rare:9x1&hands=3&each=5", 29),
        ("#/deal?cards=unknown&most=60", 41),
        ("#/deal?cards=unknown&most=10&mat=2x2", 41),
    ];
    for ((link, cards), mode) in deals.into_iter().cartesian_product(MODES) {
        let questions: usize = (0..20).map(|seed| deal_through(link, cards, mode, seed)).sum();
        assert!(questions > 40, "{link} in {mode:?} was hardly interrupted");
    }
}
