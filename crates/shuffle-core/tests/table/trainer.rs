use std::time::Duration;

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::{
    Card, Deck, Position,
    table::trainer::{Answer, Ask, Day, Drill, DrillKind, Progress, Question, ROUND, Score, Standing, Task, Turn},
};

const QUICK: Duration = Duration::from_secs(1);
const HOUR: i64 = 3_600_000;
/// Midnight at the start of day 20,000 for the learner, who lives five hours west of Greenwich.
const FIRST_MIDNIGHT: i64 = 20_000 * 24 * HOUR + 5 * HOUR;

fn question(ask: Ask, number: usize) -> Question {
    Question { ask, about: Position::from_number(number).unwrap() }
}

fn drill(stack: &str, kind: DrillKind, from: usize, to: usize) -> Drill {
    let [from, to] = [from, to].map(|number| Position::from_number(number).unwrap());
    Drill { stack: stack.parse().unwrap(), kind, from, to }
}

/// Someone at the trainer, with a clock that the test moves.
struct Learner {
    progress: Progress,
    rng: ChaCha8Rng,
    now: i64,
}

impl Learner {
    fn new() -> Self {
        Self { progress: Progress::default(), rng: ChaCha8Rng::seed_from_u64(1), now: FIRST_MIDNIGHT + 12 * HOUR }
    }

    fn today(&self) -> Day {
        Day::at(self.now, -300)
    }

    fn next(&mut self, drill: &Drill) -> Turn {
        drill.next(&self.progress, self.today(), &mut self.rng)
    }

    /// Answers, and comes back to what was saved. Says whether a round ended.
    fn answer(&mut self, drill: &Drill, task: Task, right: bool, took: Duration) -> bool {
        self.now += took.as_millis() as i64;
        let today = self.today();
        let ended = drill.record(&mut self.progress, task, right, took, today);
        let saved: Progress = serde_json::from_str(&serde_json::to_string(&self.progress).unwrap()).unwrap();
        assert_eq!(saved, self.progress);
        ended
    }

    fn recall(&mut self, drill: &Drill, right: bool, took: Duration) -> Question {
        let Turn::Ask(task @ Task::Recall(question)) = self.next(drill) else { panic!("no question") };
        self.answer(drill, task, right, took);
        question
    }
}

/// Asks about positions 11 to 30. The first reply is as given, and the rest are right and quick.
fn practise(right: bool, took: Duration, questions: usize) -> (Vec<usize>, Progress) {
    let (mut learner, drill) = (Learner::new(), drill("mnemonica", DrillKind::Only(Ask::Card), 30, 11));
    let reply = |turn| learner.recall(&drill, right || turn > 0, if turn == 0 { took } else { QUICK }).about.number();
    ((0..questions).map(reply).collect(), learner.progress)
}

#[test]
fn knows_the_answers() {
    let stack: Deck = "mnemonica".parse().unwrap();
    for (ask, number, card) in
        [(Ask::Card, 7, "AS"), (Ask::Next, 1, "2H"), (Ask::Next, 52, "4C"), (Ask::Previous, 1, "9D")]
    {
        assert_eq!(question(ask, number).answer(&stack), Some(Answer::Card(card.parse().unwrap())));
    }
    assert_eq!(question(Ask::Card, 53).answer(&stack), None);
}

/// Whether an answer is right, found by handling the cards that the question shows.
fn is_right(task: Task, answer: Answer, cards: &[Card]) -> bool {
    let shown = task.shown().iter().map(|at| cards[at.index()]).collect_vec();
    let cut = |count: usize| [&cards[count..], &cards[..count]].concat();
    let with_on_top = |card: Card| (0..cards.len()).map(cut).filter(move |deck| deck[0] == card);
    match (task, answer) {
        (Task::Recall(Question { ask: Ask::Position, .. }), Answer::Number(number)) => {
            (1..).zip(cards).contains(&(number, &shown[0]))
        }
        (Task::Recall(Question { ask: Ask::Card, about }), Answer::Card(card)) => cards[about.index()] == card,
        (Task::Recall(Question { ask: Ask::Next, .. }), Answer::Card(card)) => {
            with_on_top(shown[0]).any(|deck| deck[1] == card)
        }
        (Task::Recall(Question { ask: Ask::Previous, .. }), Answer::Card(card)) => {
            with_on_top(shown[0]).any(|deck| deck.last() == Some(&card))
        }
        (Task::Cut(_, to), Answer::Number(count)) => count < cards.len() && cut(count)[to.index()] == shown[0],
        (Task::Distance(..), Answer::Number(count)) => {
            count > 0 && with_on_top(shown[0]).any(|deck| deck.get(count) == Some(&shown[1]))
        }
        (Task::Missing(run, _), Answer::Card(card)) => (0..=shown.len())
            .any(|at| [&shown[..at], &[card], &shown[at..]].concat() == cards[run.0.index()..=run.1.index()]),
        (Task::Exchanged(run, ..), Answer::Card(card)) => {
            shown.iter().zip(&cards[run.0.index()..]).any(|(&seen, &due)| seen != due && seen == card)
        }
        _ => false,
    }
}

#[test]
fn every_drill_accepts_just_what_handling_the_cards_gives() {
    let mut learner = Learner::new();
    for (stack, from, to) in [
        ("mnemonica", 1, 52),
        ("aronson", 14, 26),
        ("stebbins", 7, 7),
        ("JKASJKKH2D", 1, 5),
        ("ASKH2DASKH2D", 2, 5),
        ("3", 1, 3),
        ("2", 1, 2),
        ("JKJK", 1, 2),
    ] {
        for kind in [DrillKind::Mixed, DrillKind::Cut, DrillKind::Distance, DrillKind::Spot] {
            let drill = drill(stack, kind, from, to);
            let (stack, cards) = (&drill.stack, drill.stack.cards());
            let faces = cards.iter().copied().chain(Card::standard()).chain([Card::Joker]).map(Answer::Card);
            let answers = faces.chain((0..100).map(Answer::Number)).collect_vec();
            for _ in 0..40 {
                let Turn::Ask(task) = learner.next(&drill) else { panic!("no question") };
                for &answer in &answers {
                    assert_eq!(task.accepts(answer, stack), is_right(task, answer, cards), "{task:?} {answer:?}");
                }
                // What a miss is then told is right too.
                let solution = task.solution(stack);
                let told = match (task.subtraction(stack), task.numbers(stack)) {
                    (Some((.., difference)), _) => Answer::Number(difference),
                    (None, Some(_)) => Answer::Number(solution[0].number()),
                    (None, None) => Answer::Card(cards[solution[0].index()]),
                };
                assert!(is_right(task, told, cards), "{task:?}");
                assert!(solution.iter().all(|card| task.correction(stack).contains(card)));
                assert!(to - from < 2 || task.shown().iter().all(|card| (from..=to).contains(&card.number())));
            }
        }
    }
}

#[test]
fn an_impossible_answer_is_told_from_a_wrong_one() {
    let (stack, card): (Deck, _) = ("mnemonica".parse().unwrap(), |code: &str| code.parse::<Card>().unwrap());
    let [first, second, third] = [0, 1, 2].map(Position::from_index);
    let run = drill("mnemonica", DrillKind::Spot, 1, 10).range();
    let allowed = |task: Task| (0..100).filter(|&number| task.allows(Answer::Number(number), &stack)).collect_vec();
    assert_eq!(allowed(Task::Recall(question(Ask::Position, 7))), (1..=52).collect_vec());
    assert_eq!(allowed(Task::Cut(first, second)), (0..=51).collect_vec());
    assert_eq!(allowed(Task::Distance(first, second)), (1..=51).collect_vec());
    let exchanged = Task::Exchanged(run, first, third);
    for (task, wrong, impossible) in [
        (Task::Recall(question(Ask::Card, 7)), "KH", "JK"),
        (Task::Missing(run, second), "KH", "4C"),
        (exchanged, "2H", "KH"),
    ] {
        assert_eq!([wrong, impossible].map(|code| task.allows(Answer::Card(card(code)), &stack)), [true, false]);
    }
    assert_eq!(["4C", "2H"].map(|code| exchanged.accepts(Answer::Pair(card("7D"), card(code)), &stack)), [true, false]);
}

#[test]
fn asks_the_whole_range_before_repeating_what_is_known() {
    let (asked, _) = practise(true, QUICK, 200);
    assert!(asked[..20].iter().copied().sorted().eq(11..=30));
    assert_ne!(asked[..20], asked[20..40]);
    assert!(asked.iter().tuple_windows().all(|(a, b)| a != b));
}

#[test]
fn brings_back_misses_and_slow_answers() {
    for (right, took, standing, back_at) in [(false, QUICK, Standing::Missed, 3), (true, 6 * QUICK, Standing::Slow, 6)]
    {
        let (asked, progress) = practise(right, took, 1);
        assert_eq!(progress.standing(question(Ask::Card, asked[0])), standing);
        assert_eq!(progress.standing(question(Ask::Next, asked[0])), Standing::New);
        let (asked, progress) = practise(right, took, 10);
        assert_eq!(asked.iter().positions(|&number| number == asked[0]).collect_vec(), [0, back_at]);
        assert_eq!(progress.standing(question(Ask::Card, asked[0])), Standing::Known);
    }
}

#[test]
fn a_lesson_adds_five_cards_only_when_all_before_are_quick_both_ways() {
    let (mut learner, drill) = (Learner::new(), drill("mnemonica", DrillKind::Learn, 1, 52));
    let (mut shown, mut quick, mut revisits) = (0, [[false; 2]; 52], 0);
    for _ in 0..1000 {
        match learner.next(&drill) {
            Turn::Teach(cards) => {
                assert!(quick[..shown].iter().all(|ways| *ways == [true; 2]));
                assert!(cards.iter().map(|card| card.index()).eq(shown..52.min(shown + 5)));
                learner.progress.teach(&cards);
                shown += cards.len();
            }
            Turn::Ask(task @ Task::Recall(Question { ask, about })) => {
                assert!(about.index() < shown);
                revisits += usize::from(shown < 52 && about.index() + 5 < shown);
                let luck = learner.rng.random_range(0..10_u32);
                learner.answer(&drill, task, luck > 0, if luck == 1 { 6 * QUICK } else { QUICK });
                quick[about.index()][ask as usize] = luck > 1;
            }
            other => panic!("{other:?}"),
        }
    }
    assert!(shown == 52 && revisits > 20, "{shown} {revisits}");
}

#[test]
fn what_was_known_without_days_needs_no_lesson_and_is_due_once() {
    let mut learner =
        Learner { progress: Progress::undated(3, vec![[0, 3, 70], [4, 0, 4], [9, 2, 35]]), ..Learner::new() };
    let lesson = learner.next(&drill("mnemonica", DrillKind::Learn, 1, 52));
    assert_eq!(lesson, Turn::Teach([1, 3, 4, 5, 6].map(Position::from_index).into()));
    let review = drill("mnemonica", DrillKind::Due, 1, 52);
    let asked = [(); 3].map(|()| learner.recall(&review, true, QUICK));
    assert!(
        [(Ask::Position, 1), (Ask::Position, 2), (Ask::Card, 3)]
            .iter()
            .all(|&(ask, at)| asked.contains(&question(ask, at)))
    );
    assert_eq!(learner.next(&review), Turn::Rest);
}

#[test]
fn a_card_that_is_never_missed_comes_back_on_days_1_3_7_15_and_31_however_often_it_is_practised() {
    let mut learner = Learner::new();
    let [practice, review] = [DrillKind::Mixed, DrillKind::Due].map(|kind| drill("mnemonica", kind, 7, 7));
    let mut due_on = Vec::new();
    for day in 0..=31 {
        if learner.next(&review) != Turn::Rest {
            due_on.push(day);
        }
        for _ in 0..3 {
            learner.recall(&practice, true, QUICK);
        }
        learner.now += 24 * HOUR;
    }
    assert_eq!(due_on, [1, 3, 7, 15, 31]);
}

#[test]
fn the_day_turns_at_the_learners_midnight_even_within_a_round() {
    let mut learner = Learner { now: FIRST_MIDNIGHT + 24 * HOUR - 5_500, ..Learner::new() };
    let drill = drill("mnemonica", DrillKind::Only(Ask::Card), 1, 20);
    let due_after = |_| {
        learner.recall(&drill, true, QUICK);
        drill.due(&learner.progress, learner.today()).len()
    };
    assert_eq!((0..ROUND).map(due_after).collect_vec(), [&[0; 5][..], &[5; 15]].concat());
    assert_eq!(drill.due(&learner.progress, Day(20_002)).len(), 20);
    assert_eq!(learner.progress.scores(drill.kind).iter().map(|score| score.day).collect_vec(), [Day(20_001)]);
}

/// The learner takes a lesson a day, forgets now and then, skips some days, and keeps a diary of what should be due.
#[test]
fn a_month_of_lessons_and_reviews_follows_the_learners_own_diary() {
    let mut learner = Learner::new();
    let [lessons, review] = [DrillKind::Learn, DrillKind::Due].map(|kind| drill("aronson", kind, 1, 52));
    // For each card: the day to see it again, and how many times running it has been known on its day.
    let mut diary = [None::<(i64, u32)>; 52];
    let mut reviewed = Vec::new();
    for evening in (0..31).filter(|evening| evening % 9 != 5) {
        // Some evenings run past midnight.
        learner.now = FIRST_MIDNIGHT + (evening + 1) * 24 * HOUR - if evening % 4 == 0 { 15_000 } else { 3 * HOUR };
        let mut reviews = 0;
        for drill in [&review, &lessons] {
            for turn in 0..if diary.contains(&None) || drill == &review { 200 } else { 0 } {
                let date = |learner: &Learner| (learner.now - FIRST_MIDNIGHT) / (24 * HOUR);
                let due = diary.iter().positions(|entry| entry.is_some_and(|(day, _)| day <= date(&learner)));
                let due = due.map(Position::from_index).collect_vec();
                assert_eq!(review.due(&learner.progress, learner.today()), due);
                match learner.next(drill) {
                    Turn::Teach(cards) if turn == 0 => learner.progress.teach(&cards),
                    Turn::Ask(task @ Task::Recall(Question { about, .. })) => {
                        assert!(drill == &lessons || due.contains(&about));
                        reviews += usize::from(drill == &review);
                        let luck = learner.rng.random_range(0..20_u32);
                        learner.answer(drill, task, luck > 0, if luck == 1 { 7 * QUICK } else { 2 * QUICK });
                        let (today, (day, streak)) = (date(&learner), diary[about.index()].unwrap_or((0, 0)));
                        diary[about.index()] = Some(match luck {
                            0 => (today, 0),
                            _ if day > today => (day, streak),
                            1 => (today + 1, streak),
                            _ => (today + (1 << streak), streak + 1),
                        });
                    }
                    _ => {
                        assert!(drill == &lessons || due.is_empty());
                        break;
                    }
                }
            }
        }
        reviewed.push(reviews);
    }
    assert!(!diary.contains(&None));
    let last_week: usize = reviewed.iter().rev().take(7).sum();
    assert!((1..2 * 52).contains(&last_week), "{reviewed:?}");
}

#[test]
fn a_round_is_twenty_answers_of_one_drill_and_gives_its_score_and_median() {
    let mut learner = Learner::new();
    let [cuts, cards] = [DrillKind::Cut, DrillKind::Mixed].map(|kind| drill("mnemonica", kind, 1, 52));
    for answer in 0..60_u32 {
        let Turn::Ask(task) = learner.next(&cuts) else { panic!("no question") };
        assert_eq!(
            learner.answer(&cuts, task, answer % 7 != 0, (answer * 7 % 20 + answer / 20) * QUICK),
            answer % 20 == 19
        );
        learner.now += if answer == 39 { 24 * HOUR } else { 0 };
        learner.recall(&cards, true, QUICK);
    }
    let figures =
        |scores: &[Score]| scores.iter().map(|it| (it.day.0, it.right, it.asked, it.median.as_millis())).collect_vec();
    let scores = learner.progress.scores(DrillKind::Cut);
    assert_eq!(figures(&scores), [(20_000, 17, 20, 9_500), (20_000, 17, 20, 10_500), (20_001, 17, 20, 11_500)]);
    assert_eq!(figures(&Score::by_day(&scores)), [(20_000, 34, 40, 10_000), (20_001, 17, 20, 11_500)]);
    assert_eq!(scores[0].percent(), 85);
}

#[test]
fn joining_progress_keeps_both_sides_days_and_rounds_and_can_be_taken_back() {
    let [ours, theirs] = [(1, 5, 1), (4, 9, 0)].map(|(from, to, days)| {
        let mut learner = Learner { now: FIRST_MIDNIGHT + days * 24 * HOUR, ..Learner::new() };
        for _ in 0..2 * ROUND + 3 {
            learner.recall(&drill("52", DrillKind::Mixed, from, to), true, QUICK);
        }
        learner.progress
    });
    let mut both = ours.clone();
    both.fill_from(&theirs);
    let days = both.scores(DrillKind::Mixed).iter().map(|score| score.day.0).collect_vec();
    assert_eq!(days, [20_000, 20_000, 20_001, 20_001]);
    assert_eq!([3, 8].map(|at| both.due_day(Position::from_index(at))), [Some(Day(20_002)), Some(Day(20_001))]);
    let mut twice = both.clone();
    twice.fill_from(&theirs);
    assert_eq!((&twice, &both.rebased(&both, &ours)), (&both, &ours));
}

#[test]
fn extreme_saved_numbers_do_no_harm() {
    let text = "[M,[[0,M,M],[M,M,M]],[[0,0,M],[M,M,M]],[M],[[0,M,M,0,M],[M,0,0,0,0]],[[0,M,[M,M]]]]";
    let progress = serde_json::from_str(&text.replace('M', "4294967295")).unwrap();
    let (mut learner, drill) =
        (Learner { progress, ..Learner::new() }, drill("4", DrillKind::Only(Ask::Position), 1, 1));
    for _ in 0..ROUND {
        assert_eq!(learner.recall(&drill, true, QUICK), question(Ask::Position, 1));
    }
    assert!(Score::by_day(&learner.progress.scores(drill.kind)).iter().all(|score| score.percent() == 100));
}
