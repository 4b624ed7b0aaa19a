use platform::route::{History, Link, LinkError, Linked};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::table::{Replay, Step};

use super::*;

const DECKS: [&str; 5] = ["mnemonica", "7", "JKASKHJK2C3D4S", "1.2.3.4.1.2.3.4", "ASKH2C3DASKH2C3D"];

fn steps(text: &str) -> Vec<Step> {
    Step::parse_list(text).unwrap()
}

fn table(deck: &str, made: &str) -> Table {
    let mut table = Table::new(Setup::of(deck.parse().unwrap()));
    assert!(matches!(table.make(steps(made)), Outcome::Moved(_)));
    table
}

fn opened(link: &str) -> (Table, Result<(), LinkError>) {
    let mut table = Table::new(Setup::default());
    let result = table.open(&Link::parse(link).unwrap());
    (table, result)
}

fn address(table: &Table) -> String {
    table.link().to_string()
}

/// Makes one of the changes that Undo takes back, unless it would change nothing. Says whether it did.
fn change(table: &mut Table, choice: usize) -> bool {
    let riffle = Step::riffle(table.cards(), &mut ChaCha8Rng::seed_from_u64(choice as u64));
    let codes = ["out", "in", "rev-in", "out2", "cut3", "run4", "deal3", "milk", "move2-6"];
    let listed = table.setup.steps.len();
    let to_reset = if table.setup.ending.is_some() { table.setup.done } else { listed };
    let deck = || DECKS[choice / 15 % 5].parse().unwrap();
    let lay = |table: &mut Table, setup: Setup| (setup != table.setup).then(|| table.lay(setup));
    let outcome = match choice % 15 {
        9 => Some(table.make(vec![riffle])),
        10 => (listed > 0).then(|| table.edit(&Edit::delete(choice % listed))),
        11 => (to_reset > 0).then(|| table.reset(riffle)),
        12 | 13 => lay(table, Setup::of(deck())),
        14 => lay(table, Setup::ending_in(deck(), steps("out,cut2")).unwrap()),
        step => Some(table.make(steps(codes[step]))),
    };
    assert!(!matches!(outcome, Some(Outcome::Refused(_))));
    outcome.is_some()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn undo_restores_and_redo_repeats(choices in prop::collection::vec(0..1000_usize, 0..40)) {
        let mut table = table("mnemonica", "");
        let mut decks = vec![table.deck().clone()];
        for choice in choices {
            if choice % 7 == 0 && decks.len() > 1 {
                table.undo();
                decks.pop();
                prop_assert_eq!(Some(table.deck()), decks.last());
            } else if change(&mut table, choice) {
                decks.push(table.deck().clone());
            }
        }
        for deck in decks.iter().rev().skip(1) {
            table.undo();
            prop_assert_eq!(table.deck(), deck);
        }
        prop_assert!(!table.can_undo());
        for deck in &decks[1..] {
            table.redo();
            prop_assert_eq!(table.deck(), deck);
        }
    }

    #[test]
    fn one_undo_brings_back_every_step_that_a_change_took_away(choices in prop::collection::vec(0..1000_usize, 0..30)) {
        let mut table = table("mnemonica", "");
        for choice in choices {
            table.seek(choice % 5);
            let before = table.setup.clone();
            if !change(&mut table, choice) {
                continue;
            }
            let after = table.setup.clone();
            table.undo();
            prop_assert!(table.setup.steps.starts_with(&before.steps));
            prop_assert_eq!((&table.setup.start, table.setup.done), (&before.start, before.done));
            table.redo();
            prop_assert_eq!(&table.setup, &after);
        }
    }

    #[test]
    fn a_reload_changes_nothing_that_undo_and_redo_do(choices in prop::collection::vec(0..1000_usize, 0..16)) {
        let mut table = table("mnemonica", "");
        for choice in choices {
            match choice % 4 {
                0 => _ = table.undo(),
                _ => _ = change(&mut table, choice),
            }
        }
        let mut again = Table::from_saved(store::decode(&store::encode(&table.to_saved())).unwrap()).unwrap();
        for turn in 0..40 {
            let act = if turn < 20 { Table::undo } else { Table::redo };
            prop_assert_eq!(act(&mut again), act(&mut table));
            prop_assert_eq!(&again.setup, &table.setup);
        }
    }

    #[test]
    fn a_link_replays(choices in prop::collection::vec(0..1000_usize, 0..30), deck in 0..5_usize) {
        let mut table = table(DECKS[deck], "");
        for choice in choices {
            match choice % 11 {
                0 => _ = table.undo(),
                1 => _ = table.toggle_mark(CardId::from_index(choice % table.cards())),
                2 => _ = table.seek(choice % 3),
                3 => table.tool = [Tool::Hands, Tool::WayBack, Tool::Ending, Tool::Save, Tool::Closed][choice % 5],
                _ => _ = change(&mut table, choice),
            }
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
    table.redo();
    assert_eq!(address(&table), "#/table?ending=8&steps=out");
    assert_eq!(table.deck().to_string(), "8");
    table.make(steps("in"));
    let link = address(&table);
    assert_eq!(link, "#/table?deck=1.3.5.7.2.4.6.8&steps=out,in&tool=ending");
    table.undo();
    assert_eq!(address(&table), "#/table?ending=8&steps=out");
}

#[test]
fn an_ending_outlasts_reset_and_counts_before_it_is_played() {
    let (mut table, _) = opened("#/table?ending=8&steps=out,in");
    table.reset(Step::Milk);
    assert_eq!(address(&table), "#/table?ending=8&next=out,in");
    assert_eq!((table.setup.meant(), table.setup.meant_order().to_string()), (&steps("out,in")[..], "8".into()));
    table.undo();
    assert_eq!(address(&table), "#/table?ending=8&steps=out,in");
}

#[test]
fn only_a_new_deck_is_a_history_entry() {
    let (mut table, _) = opened("#/table?ending=8&next=out");
    let mut history = |act: fn(&mut Table) -> Outcome| {
        let before = table.link();
        act(&mut table);
        table.history(&before)
    };
    assert_eq!(history(|table| table.make(steps("out"))), History::Replace);
    assert_eq!(history(|table| table.make(steps("in"))), History::Replace);
    assert_eq!(history(|table| table.reset(Step::Milk)), History::Replace);
    assert_eq!(history(|table| table.lay(Setup::default())), History::Push);
    assert_eq!(history(|table| table.play(steps("out,in"))), History::Replace);
    assert_eq!(history(|table| table.show_backs(true)), History::Replace);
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
        assert_eq!(address(&table), SAVED, "{link}");
        table.undo();
        table.undo();
        assert_eq!(address(&table), "#/table?deck=4&steps=in");
        table.undo();
        table.undo();
        assert_eq!(address(&table), "#/table?deck=3");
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
        assert_eq!(address(&table), shown);
        table.undo();
        assert_eq!(address(&table), SAVED);
    }
}

#[test]
fn undo_takes_out_an_inserted_step_and_leaves_a_later_mark() {
    let mut table = table("8", "out,in,cut3,milk");
    table.seek(2);
    table.make(steps("run2"));
    table.toggle_mark(CardId::TOP);
    table.undo();
    assert_eq!(address(&table), "#/table?deck=8&steps=out,in&next=cut3,milk&mark=1");
}

#[test]
fn a_route_plays_step_by_step_until_something_else_is_done() {
    let mut table = table("8", "");
    table.play(steps("out,in,milk"));
    table.advance();
    table.toggle_mark(CardId::TOP);
    let link = address(&table);
    assert_eq!((link.as_str(), table.playing()), ("#/table?deck=8&steps=out&next=in,milk&mark=1", Some((2, 3))));
    table.undo();
    table.advance();
    assert_eq!((table.setup.done, table.playing()), (0, None));
}

#[test]
fn the_hands_are_those_of_the_game_that_the_solver_deals_to() {
    assert_eq!(opened("#/table?place=1:4&hand=4,8,12,16,20").0.players, 4);
}

#[test]
fn a_step_that_does_not_fit_or_is_past_the_limit_changes_nothing() {
    let mut table = table("4", "out");
    assert!(matches!(table.make(steps("in,cut4")), Outcome::Refused(why) if why.contains("“cut4” does not fit")));
    assert!(matches!(table.play(vec![Step::Milk; MAX_STEPS]), Outcome::Refused(why) if why.contains("10,000")));
    assert_eq!(table.link().to_string(), "#/table?deck=4&steps=out");
}

#[test]
fn the_packet_is_the_same_cards_whichever_way_a_step_goes() {
    for (step, packet) in [("out", [1, 2, 3]), ("rev-out", [1, 3, 5]), ("rev-in", [2, 4, 6]), ("cut3", [1, 2, 3])] {
        let mut table = table("6", step);
        let packet = packet.map(|number| CardId::from_number(number).unwrap());
        assert_eq!(table.packet(), packet);
        table.undo();
        assert_eq!(table.packet(), packet);
    }
}

#[test]
fn a_route_is_finished_before_the_next_and_an_ending_is_followed_by_hand() {
    let mut table = Table::new(Setup::default());
    table.play(steps("out,in"));
    table.advance();
    table.play(steps("cut9"));
    assert_eq!((&table.setup().steps, table.setup().done), (&steps("out,in,cut9"), 2));

    let ending = Setup::ending_in("mnemonica".parse().unwrap(), steps("out,in")).unwrap();
    let mut table = Table::new(ending.clone());
    table.make(steps("out"));
    assert_eq!(*table.setup(), Setup { done: 1, ..ending });
}

#[test]
fn an_act_is_announced_with_the_top_card_unless_that_is_face_down() {
    let mut table = table("4", "");
    assert_eq!(table.make(steps("in")), Outcome::Moved("In faro. On top: card 3.".into()));
    assert_eq!(table.undo(), Outcome::Moved("Undid In faro. On top: card 1.".into()));
    assert_eq!(table.show_backs(true), Outcome::Changed("Face down. On top: a face-down card.".into()));
    assert_eq!(table.turn(CardId::TOP), Outcome::Changed("card 1".into()));
}
