//! A player with real cards, who knows only what is shown or only what is spoken, and does just as told.
//! The player is interrupted and makes slips at random, and the cards are checked at the end.

mod by_faces;
mod mishaps;
mod obeying;
mod told;

use std::collections::BTreeMap;

use itertools::Itertools;
use platform::route::{Link, Linked};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use store::{
    deal_settings::{Mode, Settings},
    deals::Task,
    deals::{Places, Plans, Progress},
    decode, encode,
};

use told::{Told, heard, seen};

use super::{Action, Panel, Question, Scene, State};
use crate::{
    offer::Offer,
    play::{advice, repair::Repair},
    state,
};

const MODES: [Mode; 4] = [Mode::Step, Mode::Pages, Mode::Stream, Mode::Spoken];

struct Player {
    app: State,
    /// Each plan as it was first saved.
    plans: Plans,
    rng: ChaCha8Rng,
    now: f64,
    /// In the hand and in each pile, the last card is the top one.
    hand: Vec<usize>,
    piles: BTreeMap<String, Vec<usize>>,
    /// Cards that are no part of the present deal, from the top down.
    aside: Vec<usize>,
    /// The hand from the top down, as the present deal began.
    start: Vec<usize>,
    /// The pile of each card that is down in this pass.
    down: Vec<String>,
    /// How many more slips and changes of mind there will be, at most.
    mishaps: usize,
    /// The turn that was last taken in.
    noticed: u32,
    /// The calls that have been taken in and not yet dealt, the next last.
    to_deal: Vec<String>,
    questions: usize,
}

impl Player {
    fn act(&mut self, action: Action) {
        self.app.apply(action, self.now, &mut self.rng).unwrap();
        self.plans.add(&self.app.progress);
    }

    /// The deal as storage gives it back, which has to be all of it.
    fn saved(&self) -> Progress {
        let places: Places = decode(&encode(&Places(vec![self.app.progress.place(1, None)]))).unwrap();
        let saved = decode::<Plans>(&encode(&self.plans)).unwrap().load(&places.0[0]).unwrap();
        assert_eq!(saved, self.app.progress);
        saved
    }

    fn holds(&self, label: &str) -> usize {
        self.piles.get(label).map_or(0, Vec::len)
    }

    fn told(&self) -> Told {
        if self.app.settings.mode == Mode::Spoken { heard(&self.app, self.hand.len()) } else { seen(&self.app) }
    }

    fn deal_one(&mut self, label: String) {
        let card = self.hand.pop().expect("a card for each call");
        self.piles.entry(label.clone()).or_default().push(card);
        self.down.push(label);
    }

    fn gather(&mut self, leaving: Option<String>) {
        for (_, pile) in self.piles.iter_mut().filter(|(label, _)| Some(*label) != leaving.as_ref()) {
            self.hand.splice(..0, pile.drain(..));
        }
        self.down.clear();
    }

    /// Takes in whatever is new. A question is answered by counting a pile, and never from memory.
    fn notice(&mut self) {
        while std::mem::replace(&mut self.noticed, self.app.turn) != self.app.turn {
            if self.app.question() == Some(Question::StartingOrder) {
                assert!(self.start.is_sorted(), "the deck is in its first order");
                self.act(Action::Confirm);
            }
            let dealt = self.app.progress.deal.dealt();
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
                Told::Move(sentence) => {
                    let is_moved = self.rng.random_bool(0.8);
                    if is_moved {
                        self.move_card(&sentence);
                    }
                    self.act(Action::Mend(Repair::Moved(is_moved)));
                }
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
        if self.app.scene() == Scene::Swap {
            return self.swap();
        }
        if self.has_run_out() {
            return self.run_out();
        }
        if let Some(label) = self.to_deal.pop() {
            return if self.to_deal.is_empty() && self.has_mishap(0.03) {
                self.slip(&label)
            } else {
                self.deal_one(label)
            };
        }
        match (self.told(), self.app.due) {
            (Told::Gather { .. }, _) if !self.hand.is_empty() => {
                self.act(Action::Mend(Repair::CardsLeft(self.hand.len())));
            }
            (Told::Gather { leaving }, _) => {
                self.now += 3000.0;
                self.gather(leaving);
                self.act(Action::Next);
            }
            _ if self.app.scene() == Scene::OutOfCalls => self.act(Action::Mend(Repair::CallMore)),
            (_, Some(due)) => {
                self.now = self.now.max(due);
                self.act(Action::Beat);
            }
            _ => {
                self.act(Action::Next);
                if self.app.scene() == Scene::Gather && self.hand.is_empty() && self.rng.random_bool(0.5) {
                    self.act(Action::Next);
                }
            }
        }
    }

    fn be_interrupted(&mut self, changes_mode: bool) {
        match self.rng.random_range(0..9) {
            0 => self.act(Action::Pause),
            1 => {
                (self.app, self.noticed) = (State::new(self.saved(), self.app.settings), 0);
                self.act(Action::Arrive);
            }
            2 => [true, false].into_iter().for_each(|hidden| self.act(Action::Hidden(hidden))),
            3 => [Some(Panel::Sheet), None].into_iter().for_each(|panel| self.act(Action::Open(panel))),
            4 => {
                let mode = if changes_mode { *MODES.choose(&mut self.rng).unwrap() } else { self.app.settings.mode };
                let rows = self.rng.random_range(1..=4);
                self.act(Action::Settings(Settings { mode, rows, ..self.app.settings }));
            }
            // In a chart it takes a tap back, which is no interruption.
            5 if self.app.progress.is_charting() => {}
            // Going back over a gather is for someone who has not gathered.
            5 if self.app.progress.deal.dealt() > 0 && self.app.progress.task() != Task::Nothing => {
                self.act(Action::Back)
            }
            6 => self.act(Action::Elsewhere(Box::new(self.app.progress.clone()))),
            7 if self.app.count_in > 0 => self.act(Action::Next),
            _ => self.act(Action::Play),
        }
    }
}

impl Player {
    /// Starts the deal that `link` sets up, with a real deck of so many `cards`.
    fn new(link: &str, cards: usize, mode: Mode, seed: u64) -> Self {
        let (settings, mut rng) = (Settings { mode, ..Settings::default() }, ChaCha8Rng::seed_from_u64(seed));
        let mut setup = state::State::new(settings);
        setup.open(&Link::parse(link).unwrap()).unwrap();
        let progress = Offer::of(&setup).unwrap().begin(&setup, &mut rng).unwrap();
        Self { mishaps: seed as usize % 5, ..Self::dealing(progress, cards, settings, rng) }
    }

    fn dealing(progress: Progress, cards: usize, settings: Settings, rng: ChaCha8Rng) -> Self {
        let mut player = Self {
            app: State::new(progress, settings),
            plans: Plans::default(),
            rng,
            now: 0.0,
            hand: (0..cards).rev().collect(),
            piles: BTreeMap::new(),
            aside: Vec::new(),
            start: (0..cards).collect(),
            down: Vec::new(),
            mishaps: 0,
            noticed: 0,
            to_deal: Vec::new(),
            questions: 0,
        };
        player.act(Action::Arrive);
        player
    }

    /// Follows the deal to its end, and checks that the real cards lie as they were drawn.
    fn finish(&mut self, changes_mode: bool, case: &str) {
        self.notice();
        while !self.app.progress.is_finished() {
            assert!(self.now < 1e7, "{case} never ends");
            if self.has_mishap(0.004) {
                self.begin_again();
            } else if self.can_undo_repair() && self.has_mishap(0.15) {
                self.undo();
            } else if self.rng.random_bool(0.2) {
                self.be_interrupted(changes_mode);
            } else {
                self.work();
            }
            self.notice();
        }
        let deck = self.hand.iter().rev().chain(self.piles.values().flat_map(|pile| pile.iter().rev()));
        assert_eq!(deck.copied().collect_vec(), self.app.progress.deal.target().apply(&self.start), "{case}");
        if let Some(sections) = self.app.progress.deal.sections() {
            let section = |card: usize| sections.at(shuffle_core::Position::from_index(card));
            assert!(self.start.iter().enumerate().all(|(at, &card)| section(at) == section(card)), "{case}");
        }
    }
}

/// Deals `cards` cards as `link` sets them up, goes on to whatever the end leads to, and gives how many questions
/// that took.
fn deal_through(link: &str, cards: usize, mode: Mode, seed: u64) -> usize {
    let (mut player, case) = (Player::new(link, cards, mode, seed), format!("{link} in {mode:?} with seed {seed}"));
    player.finish(seed.is_multiple_of(2), &case);
    if seed.is_multiple_of(3) && player.app.progress.can_deal_again() {
        player.begin_again();
        player.finish(false, &case);
    }
    let mut fair = player.app.progress.deal.cards() - player.app.progress.deal.unshuffled();
    while player.app.progress.deal.unshuffled() > 1 {
        let (progress, rest) = (&player.app.progress, player.app.progress.deal.unshuffled());
        assert!(!advice::cutting(progress).contains("player cut"), "{case}: a cut brings up unshuffled cards");
        assert_eq!(advice::last_step(progress).contains("are not shuffled"), progress.is_of_hands(), "{case}");
        player.shuffle_more(if progress.is_of_hands() { rest } else { 20 });
        player.finish(false, &case);
        assert_eq!(player.aside.len(), fair, "{case}: only cards that were drawn fairly are put aside");
        fair += player.app.progress.deal.cards() - player.app.progress.deal.unshuffled();
    }
    player.questions
}

#[test]
fn a_player_who_does_as_told_ends_with_the_drawn_order_in_every_deal_and_mode() {
    let deals = [
        ("#/deal?cards=33", 33),
        ("#/deal?cards=33", 26),
        ("#/deal?cards=33", 37),
        ("#/deal?cards=25&mat=3x1", 25),
        ("#/deal?cards=60&top=14&passes=2", 60),
        ("#/deal?cards=24&top=3&mat=2x1", 24),
        ("#/deal?cards=50&hands=2&each=4", 50),
        ("#/deal?sections=Red:20,Rare:9x1&hands=3&each=5", 29),
        ("#/deal?cards=unknown&most=60", 41),
        ("#/deal?cards=unknown&most=10&mat=2x2", 41),
        ("#/deal/together?players=2&cards=60", 40),
        ("#/deal?from=fournier&to=mnemonica", 52),
    ];
    for ((link, cards), mode) in deals.into_iter().cartesian_product(MODES) {
        let questions: usize = (0..20).map(|seed| deal_through(link, cards, mode, seed)).sum();
        assert!(questions > 40, "{link} in {mode:?} was hardly interrupted");
    }
}
