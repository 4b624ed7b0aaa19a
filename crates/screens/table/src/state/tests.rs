use platform::route::{History, Link, LinkError, Linked};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::table::Replay;

use super::*;

const DECKS: [&str; 5] = ["mnemonica", "7", "JKASKHJK2C3D4S", "1.2.3.4.1.2.3.4", "ASKH2C3DASKH2C3D"];

fn steps(text: &str) -> Vec<Step> {
    Step::parse_list(text).unwrap()
}

fn table(deck: &str, made: &str) -> Table {
    let mut table = Table::new(Setup::of(deck.parse().unwrap()));
    table.apply(Action::Make(steps(made))).unwrap();
    table
}

fn opened(link: &str) -> (Table, Result<(), LinkError>) {
    let mut table = Table::new(Setup::default());
    let result = table.open(&Link::parse(link).unwrap());
    (table, result)
}

fn act<const N: usize>(table: &mut Table, actions: [Action; N]) -> String {
    actions.into_iter().for_each(|action| _ = table.apply(action).unwrap());
    table.link().to_string()
}

/// One of the actions that Undo takes back, unless it would change nothing.
fn change(table: &Table, choice: usize) -> Option<Action> {
    let riffle = Step::riffle(table.cards(), &mut ChaCha8Rng::seed_from_u64(choice as u64));
    let codes = ["out", "in", "rev-in", "out2", "cut3", "run4", "deal3", "milk", "move2-6"];
    let listed = table.setup.steps.len();
    let deck = || DECKS[choice / 15 % 5].parse().unwrap();
    let lay = |setup: Setup| (setup != table.setup).then_some(Action::Lay(setup));
    match choice % 15 {
        9 => Some(Action::Make(vec![riffle])),
        10 => (listed > 0).then(|| Action::Edit(Edit::delete(choice % listed))),
        11 => {
            (if table.setup.ending.is_some() { table.setup.done } else { listed } > 0).then_some(Action::Reset(riffle))
        }
        12 | 13 => lay(Setup::of(deck())),
        14 => lay(Setup::ending_in(deck(), steps("out,cut2")).unwrap()),
        step => Some(Action::Make(steps(codes[step]))),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn undo_restores_and_redo_repeats(choices in prop::collection::vec(0..1000_usize, 0..40)) {
        let mut table = table("mnemonica", "");
        let mut decks = vec![table.deck().clone()];
        for choice in choices {
            if choice % 7 == 0 && decks.len() > 1 {
                table.apply(Action::Undo).unwrap();
                decks.pop();
                prop_assert_eq!(Some(table.deck()), decks.last());
            } else if let Some(action) = change(&table, choice) {
                table.apply(action).unwrap();
                decks.push(table.deck().clone());
            }
        }
        for deck in decks.iter().rev().skip(1) {
            table.apply(Action::Undo).unwrap();
            prop_assert_eq!(table.deck(), deck);
        }
        prop_assert!(!table.can_undo());
        for deck in &decks[1..] {
            table.apply(Action::Redo).unwrap();
            prop_assert_eq!(table.deck(), deck);
        }
    }

    #[test]
    fn one_undo_brings_back_every_step_that_a_change_took_away(choices in prop::collection::vec(0..1000_usize, 0..30)) {
        let mut table = table("mnemonica", "");
        for choice in choices {
            table.apply(Action::Seek(choice % 5)).unwrap();
            let before = table.setup.clone();
            let Some(action) = change(&table, choice) else { continue };
            act(&mut table, [action]);
            let after = table.setup.clone();
            act(&mut table, [Action::Undo]);
            prop_assert!(table.setup.steps.starts_with(&before.steps));
            prop_assert_eq!((&table.setup.start, table.setup.done), (&before.start, before.done));
            act(&mut table, [Action::Redo]);
            prop_assert_eq!(&table.setup, &after);
        }
    }

    #[test]
    fn a_reload_changes_nothing_that_undo_and_redo_do(choices in prop::collection::vec(0..1000_usize, 0..16)) {
        let mut table = table("mnemonica", "");
        for choice in choices {
            let action = if choice % 4 == 0 { Some(Action::Undo) } else { change(&table, choice) };
            action.map(|action| table.apply(action).unwrap());
        }
        let mut again = Table::from_saved(store::decode(&store::encode(&table.to_saved())).unwrap()).unwrap();
        for turn in 0..40 {
            let action = || if turn < 20 { Action::Undo } else { Action::Redo };
            table.apply(action()).and(again.apply(action())).unwrap();
            prop_assert_eq!(&again.setup, &table.setup);
        }
    }

    #[test]
    fn a_link_replays(choices in prop::collection::vec(0..1000_usize, 0..30), deck in 0..5_usize) {
        let mut table = table(DECKS[deck], "");
        for choice in choices {
            let action = match choice % 11 {
                0 => Some(Action::Undo),
                1 => Some(Action::ToggleMark(CardId::from_index(choice % table.cards()))),
                2 => Some(Action::Seek(choice % 3)),
                3 => Some(Action::Open([Tool::Hands, Tool::WayBack, Tool::Ending, Tool::Save, Tool::Closed][choice % 5])),
                _ => change(&table, choice),
            };
            action.map(|action| table.apply(action).unwrap());
            let (again, result) = opened(&table.link().to_string());
            prop_assert_eq!((&again.setup, again.deck(), result), (&table.setup, table.deck(), Ok(())));
            let key_cards = Replay::new(table.cards(), &table.setup.steps).unwrap().key_cards().to_vec();
            prop_assert_eq!((table.order().clone(), &table.arrangement.key_cards), (table.setup.replay().order().clone(), &key_cards));
            prop_assert_eq!(again.tool, table.tool);
        }
    }

    #[test]
    fn no_link_panics(
        query in "(&(deck|ending|steps|next|mark|place|cuts|order|hand|reset|players|name|notes)=(AS|JK|out|cut|move|[0-9,:.-]){0,6}){0,4}",
    ) {
        let (table, _) = opened(&format!("#/table?{query}"));
        prop_assert_eq!(opened(&table.link().to_string()).1, Ok(()));
    }
}

#[test]
fn a_bad_link_names_its_bad_part_and_keeps_the_rest() {
    for (query, part, deck) in [
        ("deck=tamariz", "“tamariz”", "bicycle"),
        ("deck=4&steps=out,shake,in", "“shake”", "1.3.2.4"),
        ("deck=4&steps=cut9", "“cut9”", "4"),
        ("ending=4&next=out,shake", "“shake”", "bicycle"),
        ("deck=4&steps=out&mark=AS", "“AS”", "1.3.2.4"),
        ("deck=4&place=1:5", "“1:5”", "4"),
        ("deck=8&place=1:1,2:2,3:3,4:4,5:5,6:6", "at most", "8"),
        ("deck=4&place=1:2&cuts=maybe", "“maybe”", "4"),
        ("deck=4&place=1:2&hand=2,9", "“9”", "4"),
        ("deck=8&place=1:2&hand=1,2,3,4,5,6", "“6”", "8"),
        ("deck=4&tool=saw", "“saw”", "4"),
    ] {
        let (table, result) = opened(&format!("#/table?{query}"));
        assert!(result.as_ref().is_err_and(|problem| problem.to_string().contains(part)), "{query}: {result:?}");
        assert_eq!(table.deck().to_string(), deck);
    }
}

#[test]
fn a_long_bad_value_is_not_quoted_in_full_and_an_unknown_parameter_is_ignored() {
    let long = "x".repeat(900);
    for name in [
        "deck", "ending", "steps", "next", "mark", "reset", "backs", "tool", "players", "place", "hand", "name",
        "notes",
    ] {
        let problem = opened(&format!("#/table?{name}={long}")).1.unwrap_err();
        assert!(!problem.to_string().contains(&long[..41]), "{name}");
    }
    let (table, result) = opened("#/table?deck=4&utm_source=x");
    assert_eq!((table.link().to_string().as_str(), result), ("#/table?deck=4", Ok(())));
}

#[test]
fn an_ending_lasts_until_the_list_changes() {
    let (mut table, _) = opened("#/table?ending=8&next=out");
    assert_eq!((table.deck().to_string().as_str(), table.tool), ("1.3.5.7.2.4.6.8", Tool::Ending));
    assert_eq!(act(&mut table, [Action::Redo]), "#/table?ending=8&steps=out");
    assert_eq!(table.deck().to_string(), "8");
    let link = act(&mut table, [Action::Make(steps("in"))]);
    assert_eq!(link, "#/table?deck=1.3.5.7.2.4.6.8&steps=out,in&tool=ending");
    assert_eq!(act(&mut table, [Action::Undo]), "#/table?ending=8&steps=out");
}

#[test]
fn an_ending_outlasts_reset_and_counts_before_it_is_played() {
    let (mut table, _) = opened("#/table?ending=8&steps=out,in");
    assert_eq!(act(&mut table, [Action::Reset(Step::Milk)]), "#/table?ending=8&next=out,in");
    assert_eq!((table.setup.meant(), table.setup.meant_order().to_string()), (&steps("out,in")[..], "8".into()));
    assert_eq!(act(&mut table, [Action::Undo]), "#/table?ending=8&steps=out,in");
}

#[test]
fn only_a_new_deck_is_a_history_entry() {
    let (mut table, _) = opened("#/table?ending=8&next=out");
    for (action, history) in [
        (Action::Make(steps("out")), History::Replace),
        (Action::Make(steps("in")), History::Replace),
        (Action::Reset(Step::Milk), History::Replace),
        (Action::Lay(Setup::default()), History::Push),
        (Action::Play(steps("out,in")), History::Replace),
        (Action::ShowBacks(true), History::Replace),
    ] {
        let before = table.link();
        table.apply(action).unwrap();
        assert_eq!(table.history(&before), history, "{before}");
    }
}

fn loaded(origin: Origin, link: &str) -> Table {
    let saved = store::decode(include_str!("../../../../../tests/fixtures/saved/table-v1.json")).unwrap();
    let mut table = Table { loaded: Some(origin), ..Table::from_saved(saved).unwrap() };
    _ = table.open(&Link::parse(link).unwrap());
    table
}

const SAVED: &str = "#/table?deck=8&steps=out&next=cut3";

#[test]
fn a_new_visit_finds_the_saved_work_under_a_bare_or_a_bad_link() {
    for link in ["", "#/table", "#/table?utm_source=x", "#/table?deck=tamariz"] {
        let mut table = loaded(Origin::EarlierVisit, link);
        assert_eq!(act(&mut table, []), SAVED, "{link}");
        assert_eq!(act(&mut table, [Action::Undo, Action::Undo]), "#/table?deck=4&steps=in");
        assert_eq!(act(&mut table, [Action::Undo, Action::Undo]), "#/table?deck=3");
    }
}

#[test]
fn a_link_opens_just_what_it_says_and_undo_brings_back_the_saved_work() {
    for (origin, link, shown) in [
        (Origin::EarlierVisit, "#/table?deck=8", "#/table?deck=8"),
        (Origin::EarlierVisit, "#/table?deck=bicycle", "#/table?deck=bicycle"),
        (Origin::EarlierVisit, "#/table?steps=in", "#/table?deck=bicycle&steps=in"),
        (Origin::Tab, "#/table", "#/table?deck=bicycle"),
    ] {
        let mut table = loaded(origin, link);
        assert_eq!(act(&mut table, []), shown);
        assert_eq!(act(&mut table, [Action::Undo]), SAVED);
    }
}

#[test]
fn undo_takes_out_an_inserted_step_and_leaves_a_later_mark() {
    let mut table = table("8", "out,in,cut3,milk");
    let actions = [Action::Seek(2), Action::Make(steps("run2")), Action::ToggleMark(CardId::TOP), Action::Undo];
    assert_eq!(act(&mut table, actions), "#/table?deck=8&steps=out,in&next=cut3,milk&mark=1");
}

#[test]
fn a_route_plays_step_by_step_until_something_else_is_done() {
    let mut table = table("8", "");
    let link = act(&mut table, [Action::Play(steps("out,in,milk")), Action::Advance, Action::ToggleMark(CardId::TOP)]);
    assert_eq!((link.as_str(), table.playing()), ("#/table?deck=8&steps=out&next=in,milk&mark=1", Some((2, 3))));
    act(&mut table, [Action::Undo, Action::Advance]);
    assert_eq!((table.setup.done, table.playing()), (0, None));
}

#[test]
fn the_hands_are_those_of_the_game_that_the_solver_deals_to() {
    assert_eq!(opened("#/table?place=1:4&hand=4,8,12,16,20").0.game.players, 4);
}

#[test]
fn a_step_that_does_not_fit_or_is_past_the_limit_changes_nothing() {
    let mut table = table("4", "out");
    assert!(matches!(table.apply(Action::Make(steps("in,cut4"))), Err(Refusal::Misfit(_))));
    assert_eq!(table.apply(Action::Play(vec![Step::Milk; MAX_STEPS])), Err(Refusal::TooManySteps));
    assert_eq!(table.link().to_string(), "#/table?deck=4&steps=out");
}

#[test]
fn the_packet_is_the_same_cards_whichever_way_a_step_goes() {
    for (step, packet) in [("out", [1, 2, 3]), ("rev-out", [1, 3, 5]), ("rev-in", [2, 4, 6]), ("cut3", [1, 2, 3])] {
        let mut table = table("6", step);
        let packet = packet.map(|number| CardId::from_number(number).unwrap());
        assert_eq!(table.packet(), packet);
        table.apply(Action::Undo).unwrap();
        assert_eq!(table.packet(), packet);
    }
}

#[test]
fn a_route_is_finished_before_the_next_and_an_ending_is_followed_by_hand() {
    let steps = |text| Step::parse_list(text).unwrap();
    let mut table = Table::new(Setup::default());
    for action in [Action::Play(steps("out,in")), Action::Advance, Action::Play(steps("cut9"))] {
        table.apply(action).unwrap();
    }
    assert_eq!((&table.setup().steps, table.setup().done), (&steps("out,in,cut9"), 2));

    let ending = Setup::ending_in("mnemonica".parse().unwrap(), steps("out,in")).unwrap();
    let mut table = Table::new(ending.clone());
    table.apply(Action::Make(steps("out"))).unwrap();
    assert_eq!(*table.setup(), Setup { done: 1, ..ending });
}
