//! The player's cards have faces: sorts and bridge boards. The player taps wrongly too, and mends that as told.

use itertools::Itertools;
use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use shuffle_core::{
    Card, Deck,
    bridge::{Seat, read_boards, sorted_pack},
};
use store::{boards::Pack, deal_settings::Settings};

use super::{Action, MODES, Panel, Player, Question, Repair, Scene};
use crate::play::{advice, face_up::charts::charts, words};

/// The player, with the face of each card by its starting index.
struct Sorter {
    player: Player,
    faces: Vec<Card>,
    /// The card in hand has been tapped, as far as the player remembers.
    has_tapped: bool,
}

impl Sorter {
    fn showing(&self) -> Option<Card> {
        self.player.hand.last().map(|&card| self.faces[card])
    }

    /// The card and the pile of the call on the screen.
    fn call(&self) -> Option<(Card, String)> {
        let (app, deal) = (&self.player.app, &self.player.app.progress.deal);
        let at = app.present().next().filter(|_| app.remark.is_none())?;
        Some((app.progress.face(at)?, deal.mat().label(deal.calls()[at])))
    }

    /// One act of the first pass.
    fn chart(&mut self) {
        let player = &mut self.player;
        if let Some(question @ Question::Dealt(cards)) = &player.app.question() {
            let check = words::question(question, &player.app.progress, shuffle_core::dealing::Mat::label).1;
            let said = check.split(' ').collect_vec();
            let is_down = player.holds(said[2]) >= said[4].parse().unwrap();
            // With the card gone and another showing, a tap answers as well.
            if !is_down || player.hand.is_empty() || player.rng.random_bool(0.5) {
                player.answer(if is_down { cards.end } else { cards.start });
                self.has_tapped = !is_down;
                return;
            }
            self.has_tapped = false;
        }
        match (self.showing(), self.call()) {
            (Some(showing), Some((card, pile))) if self.has_tapped => {
                assert_eq!(card, showing);
                self.player.deal_one(pile);
                self.has_tapped = false;
            }
            (Some(showing), _) => self.tap(showing),
            (None, _) if self.player.app.can_go_next() => self.player.act(Action::Next),
            (None, _) => self.player.act(Action::LastFace),
        }
    }

    fn tap(&mut self, showing: Card) {
        let wrong = self.player.app.progress.faces().choose(&mut self.player.rng).copied();
        let is_sure = self.player.app.question().is_some() || self.player.rng.random_bool(0.9);
        let card = wrong.filter(|_| !is_sure).unwrap_or(showing);
        self.player.app.tap(card);
        let cue = self.player.prompt();
        match self.call() {
            _ if self.player.app.question().is_some() => {}
            // The count says that the card which was called again is already down.
            Some(_) if cue.contains("The same card") => assert_ne!(card, showing),
            Some((_, pile)) if card != showing => self.slip(pile),
            Some(_) => self.has_tapped = true,
            None if card != showing => self.player.act(Action::Back),
            None if cue.contains("not wanted") => self.player.aside.extend(self.player.hand.pop()),
            None => panic!("{cue}"),
        }
    }

    /// Notices a wrong tap at once, or after dealing by it, or only on checking the piles.
    fn slip(&mut self, pile: String) {
        let when = self.player.rng.random_range(0..3);
        if when > 0 {
            self.player.deal_one(pile);
        }
        if when == 2 {
            return self.check_piles();
        }
        self.player.act(Action::Back);
        let hint = self.player.prompt();
        let from = hint.strip_prefix("If you dealt it, take it back from ").unwrap().trim_end_matches('.');
        if when == 1 {
            self.player.hand.extend(self.player.piles.get_mut(from).unwrap().pop());
        }
    }

    /// Taps each listed card that is not there, and puts each that is not listed at the back of the deck.
    fn check_piles(&mut self) {
        let player = &mut self.player;
        player.act(Action::Open(Some(Panel::Check)));
        for pile in player.app.progress.deal.mat().piles() {
            let (progress, label) = (player.app.progress.clone(), player.app.progress.deal.mat().label(pile));
            let listed = (0..progress.seen.len()).filter(|&at| progress.deal.calls()[at] == pile);
            let cards = player.piles.entry(label).or_default();
            for (depth, at) in listed.enumerate().collect_vec().into_iter().rev() {
                if progress.face(at) != Some(self.faces[cards[depth]]) {
                    player.hand.insert(0, cards.remove(depth));
                    player.app.strike_out(at);
                }
            }
        }
        player.act(Action::Open(None));
    }

    /// Follows the deal to its end, and gives how many questions that took.
    fn finish(&mut self) -> usize {
        while !self.player.app.progress.is_finished() {
            let (is_charting, player) = (self.player.app.progress.is_charting(), &mut self.player);
            player.now += 100.0;
            assert!(player.now < 1e7, "it never ends");
            if is_charting && player.rng.random_bool(0.003) {
                player.act(Action::Mend(Repair::BeginAgain));
                player.take_cards(&player.prompt());
                self.has_tapped = false;
            } else if is_charting && player.rng.random_bool(0.2) {
                player.be_interrupted(true);
            } else if is_charting {
                assert!(player.app.due.is_none(), "no timer runs in a chart");
                self.chart();
            } else {
                self.follow_calls();
            }
        }
        self.player.questions
    }

    fn follow_calls(&mut self) {
        let player = &mut self.player;
        if player.app.scene() == Scene::Gather && player.prompt().contains("Put aside any cards left") {
            player.aside.append(&mut player.hand);
        }
        player.notice();
        if let (Scene::Call(cards), Some(&top), 1) = (player.app.scene(), player.hand.last(), player.to_deal.len()) {
            assert!(player.app.progress.face(cards.start).is_none_or(|face| face == self.faces[top]));
        }
        match () {
            () if player.app.progress.is_finished() => {}
            () if player.rng.random_bool(0.2) => player.be_interrupted(true),
            () if player.app.scene() == Scene::Gather => {
                player.now += 3000.0;
                player.gather(None);
                player.act(Action::Next);
            }
            () => player.work(),
        }
        // A last gather that was passed too soon is asked about.
        if player.app.progress.is_finished() {
            player.notice();
        }
    }
}

#[test]
fn a_shuffled_deck_ends_in_order_whatever_is_missing_or_spare() {
    let two_packs = "ASKH2C7D9SJKJK".repeat(4);
    for (order, lost, jokers) in
        [("mnemonica", 0, 0), ("aronson&mat=2x2", 3, 2), (&two_packs, 0, 0), ("ASKH2C7D9SQD", 1, 1), ("30", 2, 0)]
    {
        let wanted: Deck = order.split('&').next().unwrap().parse().unwrap();
        let mut questions = 0;
        for (seed, mode) in (0..24).zip(MODES.into_iter().cycle()) {
            let link = format!("#/deal?from=shuffled&to={order}");
            let mut player =
                Player { mishaps: 0, ..Player::new(&link, wanted.cards().len() - lost + jokers, mode, seed) };
            player.app.progress.timed = player.app.settings.is_timed();
            let mut faces = wanted.cards().to_vec();
            faces.shuffle(&mut player.rng);
            let missing = faces.splice(..lost, vec![Card::Joker; jokers]).collect_vec();
            faces.shuffle(&mut player.rng);
            let mut sorter = Sorter { player, faces, has_tapped: false };
            questions += sorter.finish();
            // The bottom of the hand is the top of the deck, once that is turned over.
            let deck = sorter.player.hand.iter().map(|&card| sorter.faces[card]).collect_vec();
            let expected = wanted.cards().iter().copied().filter(|card| !missing.contains(card)).collect_vec();
            assert_eq!(deck, expected, "{order} with seed {seed}");
            let last_words = advice::last_step(&sorter.player.app.progress);
            assert!(missing.iter().all(|card| last_words.contains(&card.name())), "{last_words}");
        }
        assert!(questions > 20, "{order} was hardly interrupted");
    }
}

#[test]
fn the_printed_charts_sort_two_packs_with_no_screen() {
    let wanted: Deck =
        ["mnemonica", "aronson"].map(|id| crate::state::stack(id).cards().to_vec()).concat().try_into().unwrap();
    for (seed, layout) in (0..12).zip(["", "&passes=3", "&mat=2x1"].into_iter().cycle()) {
        let mut player = Player::new(&format!("#/deal?from=shuffled&to={wanted}{layout}"), 0, MODES[0], seed);
        let mut deck = wanted.cards().to_vec();
        deck.shuffle(&mut player.rng);
        for mut chart in charts(&player.app.progress) {
            let mut piles = vec![Vec::new(); 21];
            for card in deck {
                let (_, pile) = chart.remove(chart.iter().position(|entry| entry.0 == card).unwrap());
                piles[pile.index()].insert(0, card);
            }
            deck = piles.concat();
        }
        deck.reverse();
        assert_eq!(deck, wanted.cards());
    }
}

#[test]
fn each_seat_gets_its_hand_from_each_pack_in_every_mode() {
    let [board, played] =
        ["A65.J4.A764.A983 QJT73..K9832.Q72 K9842.KQT3.T5.64", "AKQJ.AKQ.AKQ.AKQ T987.JT9.JT9.JT9 65.8765.876.8765"]
            .map(|text| read_boards(text).unwrap().remove(0));
    for (pack, mode) in [Pack::Sorted, Pack::Played, Pack::Shuffled].into_iter().cartesian_product(MODES) {
        let mut questions = 0;
        for seed in 0..6 {
            let (mut rng, mut faces) = (ChaCha8Rng::seed_from_u64(seed), sorted_pack());
            match pack {
                Pack::Sorted => {}
                Pack::Played => faces.sort_by_key(|&card| played.hands.as_ref().unwrap().holder(card)),
                Pack::Shuffled => faces.shuffle(&mut rng),
            }
            let (progress, settings) =
                (pack.deal(&board, Some(&played)).unwrap(), Settings { mode, ..Settings::default() });
            let mut sorter = Sorter { player: Player::dealing(progress, 52, settings, rng), faces, has_tapped: false };
            questions += sorter.finish();
            for seat in Seat::ALL {
                let pile = sorter.player.piles[seat.letter()].iter().map(|&card| sorter.faces[card]).sorted();
                assert!(pile.eq(board.hands.as_ref().unwrap().of(seat).sorted()), "{pack:?} in {mode:?}, seed {seed}");
            }
        }
        assert!(questions > 10, "{pack:?} in {mode:?} was hardly interrupted");
    }
}
