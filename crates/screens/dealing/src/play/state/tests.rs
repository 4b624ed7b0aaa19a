use platform::route::{Link, Linked};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::Position;
use store::deal_settings::Mode;

use super::{
    Action::{Answer, Arrive, Back, Beat, Confirm, FindIn, Mend, Next, NotGathered, Pause, Play, SharedOut},
    timer::COUNT_IN,
    *,
};
use crate::{offer::Offer, state};

struct Trial {
    state: State,
    rng: ChaCha8Rng,
    now: f64,
}

impl Trial {
    fn new(query: &str, mode: Mode) -> Self {
        let (settings, mut rng) = (Settings { mode, ..Settings::default() }, ChaCha8Rng::seed_from_u64(1));
        let mut setup = state::State::new(settings);
        setup.open(&Link::parse(&format!("#/deal{query}")).unwrap()).unwrap();
        let progress = Offer::of(&setup).unwrap().begin(&setup, &mut rng).unwrap();
        let mut trial = Self { state: State::new(progress, settings), rng, now: 0.0 };
        trial.act(Arrive);
        trial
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
    let mut trial = Trial::new("?cards=23&passes=2", Mode::Step);
    trial.repeat(17, Next);
    assert_eq!(trial.switch_to(Mode::Pages), Scene::Call(17..18));
    assert_eq!(
        [Answer(17), Next, Back].map(|act| trial.act(act)),
        [Scene::Page(17..20), Scene::Page(20..23), Scene::Doubt(17..20)]
    );
    assert_eq!([Next, Next, Next].map(|act| trial.act(act)), [Scene::Doubt(20..23), Scene::Gather, Scene::Page(0..10)]);
}

#[test]
fn leaving_a_page_asks_for_the_last_card_and_next_does_not_answer() {
    let mut trial = Trial::new("?cards=52", Mode::Pages);
    trial.act(Next);
    assert_eq!([trial.switch_to(Mode::Step), trial.act(Next)], [Scene::Doubt(10..20), Scene::Doubt(10..20)]);
    assert_eq!((trial.act(Answer(15)), trial.state.question()), (Scene::Call(15..16), None));
}

#[test]
fn the_timer_counts_in_keeps_time_and_waits_at_the_gather() {
    let mut trial = Trial::new("?cards=23&passes=2", Mode::Stream);
    trial.act(Play);
    let (start, mut beats) = (trial.now, 0_usize);
    while let Some(due) = trial.state.due {
        beats += 1;
        assert_eq!(due, start + 1000.0 * beats as f64);
        trial.act_after(due + 30.0 - trial.now, Beat);
        assert_eq!(trial.state.progress.deal.dealt(), beats.saturating_sub(COUNT_IN));
    }
    assert_eq!([Beat, Play, Next].map(|act| trial.act(act)), [Scene::Gather, Scene::Gather, Scene::CountIn]);
    assert_eq!(trial.state.pace.measured(), Some(60));
}

#[test]
fn a_pause_is_ended_by_one_answer_and_by_nothing_else() {
    let mut trial = Trial::new("?cards=52", Mode::Stream);
    trial.act(Play);
    trial.repeat(5, Beat);
    for action in [Pause, Next, Play, Beat, Pause] {
        trial.act(action);
        assert_eq!(trial.state.question(), Some(Question::Dealt(2..3)));
    }
    assert_eq!((trial.act(Answer(3)), trial.repeat(3, Beat)), (Scene::CountIn, Scene::Call(3..4)));
}

#[test]
fn a_tap_in_the_count_in_or_just_after_a_beat_skips_nothing() {
    let mut trial = Trial::new("?cards=52", Mode::Spoken);
    trial.act(Play);
    assert_eq!([trial.act(Next), trial.act_after(150.0, Next)], [Scene::Call(0..1), Scene::Call(0..1)]);
    assert_eq!([trial.act(Beat), trial.act_after(150.0, Next)], [Scene::Call(1..2), Scene::Call(1..2)]);
}

#[test]
fn a_gather_that_is_passed_at_once_is_asked_about() {
    let mut trial = Trial::new("?cards=4", Mode::Step);
    trial.repeat(4, Next);
    trial.act_after(600.0, Next);
    assert_eq!((trial.state.question(), trial.act(NotGathered)), (Some(Question::Gathered), Scene::Gather));
    assert_eq!((trial.act(Next), trial.state.question(), trial.act(Next)), (Scene::Done, None, Scene::Done));
}

#[test]
fn a_repair_can_be_undone_until_the_gather_and_keeps_the_cards_dealt_since() {
    let mut trial = Trial::new("?cards=24&mat=4x3", Mode::Step);
    trial.repeat(6, Next);
    let plan = trial.state.progress.deal.clone();
    let wrong = plan.mat().piles().find(|&pile| pile != plan.calls()[0]).unwrap();
    trial.act(Mend(Repair::LeaveOn(Position::TOP, wrong)));
    trial.repeat(3, Next);
    assert_eq!(
        [Mend(Repair::Undo), Answer(9), Next, Play, Back, Arrive].map(|act| trial.act(act)),
        [Scene::Call(9..10), Scene::Move, Scene::Move, Scene::Move, Scene::Move, Scene::Move]
    );
    assert_eq!(trial.act(Mend(Repair::Moved(true))), Scene::Call(9..10));
    assert_eq!(trial.state.progress.deal.passes(), plan.passes());

    trial.act(Mend(Repair::LeaveOn(Position::TOP, wrong)));
    let scene = trial.repeat(16, Next);
    assert_eq!(trial.act(Mend(Repair::Undo)), scene);
    assert_ne!(trial.state.progress.deal.passes(), plan.passes());
}

#[test]
fn extra_cards_that_are_dealt_cannot_be_undone_out_of_the_plan() {
    let mut trial = Trial::new("?cards=10", Mode::Step);
    trial.repeat(10, Next);
    trial.act(Mend(Repair::CardsLeft(3)));
    assert_eq!([Next, Mend(Repair::Undo)].map(|act| trial.act(act)), [Scene::Call(11..12), Scene::Call(11..12)]);
}

#[test]
fn a_timer_that_ran_on_past_the_last_card_is_asked_about_even_once_stopped() {
    for query in ["?cards=unknown", "?cards=52"] {
        let mut trial = Trial::new(query, Mode::Stream);
        trial.act(Play);
        assert_eq!(trial.repeat(COUNT_IN + 21, Beat), Scene::Call(21..22));
        for action in [Pause, Action::StopTimer, Action::Open(Some(Panel::LastCard)), Action::DeckEnded(21)] {
            trial.act(action);
        }
        assert_eq!(trial.state.last_calls(), Some(15..21));
        assert_eq!((trial.act(Mend(Repair::EndedAt(20))), trial.state.progress.deal.cards()), (Scene::Gather, 20));
    }
}

#[test]
fn an_arrangement_confirms_its_start_and_beginning_again_can_be_undone() {
    let mut trial = Trial::new("?from=fournier&to=mnemonica", Mode::Step);
    assert_eq!(trial.state.question(), Some(Question::StartingOrder));
    trial.act(Confirm);
    trial.repeat(9, Next);
    trial.act(Mend(Repair::BeginAgain));
    assert_eq!(
        (trial.state.question(), trial.act(Mend(Repair::Undo))),
        (Some(Question::StartingOrder), Scene::Call(9..10))
    );
}

#[test]
fn a_place_that_was_not_saved_gives_no_call_until_it_is_found_by_the_piles() {
    let mut trial = Trial::new("?cards=52", Mode::Step);
    trial.repeat(3, Next);
    trial.state = State::new(Progress { lost: true, ..trial.state.progress.clone() }, trial.state.settings);
    for action in [Arrive, Next, Back, Play, Answer(4)] {
        assert_eq!((trial.act(action), trial.state.question()), (Scene::Lost, None));
    }
    assert_eq!(
        [FindIn(1), Action::Open(None), FindIn(1), Mend(Repair::CarryOn(7))].map(|act| trial.act(act)),
        [Scene::Covered, Scene::Lost, Scene::Covered, Scene::Call(7..8)]
    );
    assert_eq!(trial.state.progress.status(), "Pass 2 of 2 · Card 8 of 52");
}

#[test]
fn shared_work_goes_through_the_swap_and_excuses_a_pile_of_one() {
    let mut trial = Trial::new("/together?players=3&cards=9", Mode::Step);
    trial.repeat(3, Next);
    assert_eq!([SharedOut, Back, SharedOut].map(|act| trial.act(act)), [Scene::Swap, Scene::Call(3..4), Scene::Swap]);
    assert_eq!([Next, Back, Next].map(|act| trial.act(act)), [Scene::Call(0..1), Scene::Swap, Scene::Call(0..1)]);
    assert_eq!([Mend(Repair::EndedAt(1)), Back].map(|act| trial.act(act)), [Scene::Done, Scene::Call(1..2)]);
}
