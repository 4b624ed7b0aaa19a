use platform::route::{Link, Linked};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::Position;

use super::{
    Action::{Answer, Arrive, Back, Beat, Confirm, Elsewhere, Mend, Next, NotGathered, Pause, Play, SharedOut, Switch},
    timer::COUNT_IN,
    *,
};
use crate::{offer::Offer, settings::Mode, state};

struct Game {
    state: State,
    rng: ChaCha8Rng,
    now: f64,
}

impl Game {
    fn new(query: &str, mode: Mode) -> Self {
        let (settings, mut rng) = (Settings { mode, ..Settings::default() }, ChaCha8Rng::seed_from_u64(1));
        let mut setup = state::State::new(settings);
        setup.open(&Link::parse(&format!("#/deal{query}")).unwrap()).unwrap();
        let sitting = Offer::of(&setup).unwrap().begin(&setup, &mut rng).unwrap();
        let mut game = Self { state: State::new(sitting, settings), rng, now: 0.0 };
        game.act(Arrive);
        game
    }

    fn act_after(&mut self, wait: f64, action: Action) -> Scene {
        self.now += wait;
        self.state.apply(action, self.now, &mut self.rng).unwrap();
        self.state.scene()
    }

    fn act(&mut self, action: Action) -> Scene {
        self.act_after(3000.0, action)
    }

    fn repeat(&mut self, times: usize, action: Action) -> Scene {
        (0..times).map(|_| self.act(action.clone())).last().unwrap()
    }

    fn switch_to(&mut self, mode: Mode) -> Scene {
        self.act(Action::Settings(Settings { mode, ..self.state.settings }))
    }
}

#[test]
fn pages_turn_at_their_boundaries_and_back_returns_to_where_one_was_begun() {
    let mut game = Game::new("?cards=23&passes=2", Mode::Step);
    game.repeat(17, Next);
    assert_eq!(game.switch_to(Mode::Pages), Scene::Call(17..18));
    assert_eq!(
        [Answer(17), Next, Back].map(|act| game.act(act)),
        [Scene::Page(17..20), Scene::Page(20..23), Scene::Doubt(17..20)]
    );
    assert_eq!([Next, Next, Next].map(|act| game.act(act)), [Scene::Doubt(20..23), Scene::Gather, Scene::Page(0..10)]);
}

#[test]
fn leaving_a_page_asks_for_the_last_card_and_next_does_not_answer() {
    let mut game = Game::new("?cards=52", Mode::Pages);
    game.act(Next);
    assert_eq!([game.switch_to(Mode::Step), game.act(Next)], [Scene::Doubt(10..20), Scene::Doubt(10..20)]);
    assert_eq!((game.act(Answer(15)), game.state.question()), (Scene::Call(15..16), None));
}

#[test]
fn the_timer_counts_in_keeps_time_and_waits_at_the_gather() {
    let mut game = Game::new("?cards=23&passes=2", Mode::Stream);
    game.act(Play);
    let (start, mut beats) = (game.now, 0_usize);
    while let Some(due) = game.state.due {
        beats += 1;
        assert_eq!(due, start + 1000.0 * beats as f64);
        game.act_after(due + 30.0 - game.now, Beat);
        assert_eq!(game.state.sitting.deal.dealt(), beats.saturating_sub(COUNT_IN));
    }
    assert_eq!([Beat, Play, Next].map(|act| game.act(act)), [Scene::Gather, Scene::Gather, Scene::CountIn]);
    assert_eq!(game.state.pace.measured(), Some(60));
}

#[test]
fn a_pause_is_ended_by_one_answer_and_by_nothing_else() {
    let mut game = Game::new("?cards=52", Mode::Stream);
    game.act(Play);
    game.repeat(5, Beat);
    for action in [Pause, Next, Play, Beat, Pause] {
        game.act(action);
        assert_eq!(game.state.question(), Some(Question::Dealt(2..3)));
    }
    assert_eq!((game.act(Answer(3)), game.repeat(3, Beat)), (Scene::CountIn, Scene::Call(3..4)));
}

#[test]
fn a_tap_in_the_count_in_or_just_after_a_beat_skips_nothing() {
    let mut game = Game::new("?cards=52", Mode::Spoken);
    game.act(Play);
    assert_eq!([game.act(Next), game.act_after(150.0, Next)], [Scene::Call(0..1), Scene::Call(0..1)]);
    assert_eq!([game.act(Beat), game.act_after(150.0, Next)], [Scene::Call(1..2), Scene::Call(1..2)]);
}

#[test]
fn a_gather_that_is_passed_at_once_is_asked_about() {
    let mut game = Game::new("?cards=4", Mode::Step);
    game.repeat(4, Next);
    game.act_after(600.0, Next);
    assert_eq!((game.state.question(), game.act(NotGathered)), (Some(Question::Gathered), Scene::Gather));
    assert_eq!((game.act(Next), game.state.question(), game.act(Next)), (Scene::Done, None, Scene::Done));
}

#[test]
fn a_repair_can_be_undone_until_the_gather_and_keeps_the_cards_dealt_since() {
    let mut game = Game::new("?cards=24&mat=4x3", Mode::Step);
    game.repeat(6, Next);
    let plan = game.state.sitting.deal.clone();
    let wrong = plan.mat().piles().find(|&pile| pile != plan.calls()[0]).unwrap();
    game.act(Mend(Repair::LeaveOn(Position::TOP, wrong)));
    game.repeat(3, Next);
    assert_eq!(
        [Mend(Repair::Undo), Answer(9), Next, Play, Back, Arrive].map(|act| game.act(act)),
        [Scene::Call(9..10), Scene::Move, Scene::Move, Scene::Move, Scene::Move, Scene::Move]
    );
    assert_eq!(game.act(Mend(Repair::Moved(true))), Scene::Call(9..10));
    assert_eq!(game.state.sitting.deal.passes(), plan.passes());

    game.act(Mend(Repair::LeaveOn(Position::TOP, wrong)));
    let scene = game.repeat(16, Next);
    assert_eq!(game.act(Mend(Repair::Undo)), scene);
    assert_ne!(game.state.sitting.deal.passes(), plan.passes());
}

#[test]
fn extra_cards_that_are_dealt_cannot_be_undone_out_of_the_plan() {
    let mut game = Game::new("?cards=10", Mode::Step);
    game.repeat(10, Next);
    game.act(Mend(Repair::CardsLeft(3)));
    assert_eq!([Next, Mend(Repair::Undo)].map(|act| game.act(act)), [Scene::Call(11..12), Scene::Call(11..12)]);
}

#[test]
fn a_timer_that_ran_on_past_the_last_card_is_asked_about_even_once_stopped() {
    for query in ["?cards=unknown", "?cards=52"] {
        let mut game = Game::new(query, Mode::Stream);
        game.act(Play);
        assert_eq!(game.repeat(COUNT_IN + 21, Beat), Scene::Call(21..22));
        for action in [Pause, Action::StopTimer, Action::Open(Some(Panel::LastCard)), Action::DeckEnded(21)] {
            game.act(action);
        }
        assert_eq!(game.state.last_calls(), Some(15..21));
        assert_eq!((game.act(Mend(Repair::EndedAt(20))), game.state.sitting.deal.cards()), (Scene::Gather, 20));
    }
}

#[test]
fn an_arrangement_confirms_its_start_and_beginning_again_can_be_undone() {
    let mut game = Game::new("?from=fournier&to=mnemonica", Mode::Step);
    assert_eq!(game.state.question(), Some(Question::StartingOrder));
    game.act(Confirm);
    game.repeat(9, Next);
    game.act(Mend(Repair::BeginAgain));
    assert_eq!(
        (game.state.question(), game.act(Mend(Repair::Undo))),
        (Some(Question::StartingOrder), Scene::Call(9..10))
    );
}

#[test]
fn a_deal_that_is_replaced_elsewhere_waits_to_be_told_which_to_follow() {
    let (mut game, other) = (Game::new("?cards=52", Mode::Step), Game::new("?cards=30", Mode::Step).state.sitting);
    game.act(Next);
    assert_eq!([Elsewhere(Box::new(other.clone())), Next].map(|act| game.act(act)), [Scene::Replaced, Scene::Replaced]);
    assert_eq!((game.act(Switch(false)), game.state.sitting.before.as_deref()), (Scene::Call(1..2), Some(&other)));
}

#[test]
fn shared_work_goes_through_the_swap_and_excuses_a_pile_of_one() {
    let mut game = Game::new("/together?players=3&cards=9", Mode::Step);
    game.repeat(3, Next);
    assert_eq!([SharedOut, Back, SharedOut].map(|act| game.act(act)), [Scene::Swap, Scene::Call(3..4), Scene::Swap]);
    assert_eq!([Next, Back, Next].map(|act| game.act(act)), [Scene::Call(0..1), Scene::Swap, Scene::Call(0..1)]);
    assert_eq!([Mend(Repair::EndedAt(1)), Back].map(|act| game.act(act)), [Scene::Done, Scene::Call(1..2)]);
}
