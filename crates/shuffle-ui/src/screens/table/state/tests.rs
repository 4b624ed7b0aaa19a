use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{super::link, *};
use crate::legacy::route::Link;

const DECKS: [&str; 5] = ["mnemonica", "7", "JKASKHJK2C3D4S", "1.2.3.4.1.2.3.4", "ASKH2C3DASKH2C3D"];

fn table(deck: &str, steps: &str) -> Table {
    let mut table = Table::new(Setup::of(deck.parse().unwrap()));
    for step in Step::parse_list(steps).unwrap() {
        table.apply(Action::Make(step)).unwrap();
    }
    table
}

/// One of the actions that Undo takes back, unless it would change nothing.
fn change(table: &Table, choice: usize) -> Option<Action> {
    let riffle = Step::riffle(table.cards(), &mut ChaCha8Rng::seed_from_u64(choice as u64));
    let steps = ["out", "in", "rev-in", "out2", "cut3", "run4", "deal3", "milk", "move2-6"];
    let listed = table.setup.steps.len();
    match choice % 13 {
        9 => Some(Action::Make(riffle)),
        10 => (listed > 0).then(|| Action::Delete(choice % listed)),
        11 => (listed > 0).then_some(Action::Reset(riffle)),
        12 => Some(Setup::of(DECKS[choice % 5].parse().unwrap())).filter(|new| *new != table.setup).map(Action::Lay),
        step => Some(Action::Make(steps[step].parse().unwrap())),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn undo_restores_and_redo_repeats(choices in prop::collection::vec(0..1000_usize, 0..40)) {
        let mut table = table("mnemonica", "");
        let mut decks = vec![table.deck.clone()];
        for choice in choices {
            if choice % 7 == 0 && decks.len() > 1 {
                table.apply(Action::Undo).unwrap();
                decks.pop();
                prop_assert_eq!(Some(&table.deck), decks.last());
            } else if let Some(action) = change(&table, choice) {
                table.apply(action).unwrap();
                decks.push(table.deck.clone());
            }
        }
        for deck in decks.iter().rev().skip(1) {
            table.apply(Action::Undo).unwrap();
            prop_assert_eq!(&table.deck, deck);
        }
        prop_assert!(!table.can_undo());
        for deck in &decks[1..] {
            table.apply(Action::Redo).unwrap();
            prop_assert_eq!(&table.deck, deck);
        }
    }

    #[test]
    fn a_link_replays(choices in prop::collection::vec(0..1000_usize, 0..30), deck in 0..5_usize) {
        let mut table = table(DECKS[deck], "");
        for choice in choices {
            let card = CardId::from_index(choice % table.cards());
            let action = match choice % 11 {
                0 => Some(Action::Undo),
                1 => Some(Action::ToggleMark(card)),
                2 => Some(Action::Aim(Aim { cards: [Some(card), None, None, None], cuts: true, ..table.setup.aim })),
                3 => {
                    let (cards, hand) = ([Some(card), None, None, None], [Some(card), Some(CardId::TOP), None, None, None]);
                    Some(Action::Aim(Aim { cards, hand, any_order: true, ..table.setup.aim }))
                }
                4 => Some(Action::MarkAim),
                _ => change(&table, choice),
            };
            action.map(|action| table.apply(action).unwrap());
            let (setup, problem) = link::read(&Link::parse(&link::write(&table).to_string()).unwrap());
            prop_assert_eq!((&setup, problem), (&table.setup, None));
            prop_assert_eq!(&Table::new(setup).deck, &table.deck);
        }
    }

    #[test]
    fn no_link_panics(query in "(&(deck|steps|next|mark|place|cuts|order|hand|reset)=(AS|JK|out|cut|move|[0-9,:.-]){0,6}){0,4}") {
        let table = Table::new(link::read(&Link::parse(&format!("#/table?{query}")).unwrap()).0);
        prop_assert!(link::write(&table).get("deck").is_some());
    }
}

#[test]
fn a_bad_link_names_its_bad_part_and_keeps_the_rest() {
    for (query, part, deck) in [
        ("deck=tamariz", "“tamariz”", "bicycle"),
        ("deck=4&steps=out,shake,in", "“shake”", "1.3.2.4"),
        ("deck=4&steps=cut9", "“cut9”", "4"),
        ("deck=4&steps=out&mark=AS", "“AS”", "1.3.2.4"),
        ("deck=4&place=1:5", "“1:5”", "4"),
        ("deck=8&place=1:1,2:2,3:3,4:4,5:5", "at most 4", "8"),
        ("deck=4&place=1:2&cuts=maybe", "“maybe”", "4"),
        ("deck=4&place=1:2&hand=2,9", "“9”", "4"),
        ("deck=8&place=1:2&hand=1,2,3,4,5,6", "“6”", "8"),
        ("deck=4&colour=red", "“colour”", "4"),
    ] {
        let (setup, problem) = link::read(&Link::parse(&format!("#/table?{query}")).unwrap());
        assert!(problem.as_ref().is_some_and(|problem| problem.contains(part)), "{query}: {problem:?}");
        assert_eq!(Table::new(setup).deck.to_string(), deck);
    }
}

#[test]
fn a_step_that_does_not_fit_or_is_past_the_limit_changes_nothing() {
    let mut table = table("4", "out");
    assert!(table.apply(Action::Make(Step::Cut(4))).unwrap_err().contains("cut4"));
    assert!(table.apply(Action::Queue(vec![Step::Milk; MAX_STEPS])).unwrap_err().contains("10,000"));
    assert_eq!(table.setup.steps.len(), 1);
}

#[test]
fn the_packet_is_the_same_cards_whichever_way_a_step_goes() {
    for (step, packet) in [("out", [1, 2, 3]), ("rev-out", [1, 3, 5]), ("rev-in", [2, 4, 6]), ("cut3", [1, 2, 3])] {
        let mut table = table("6", step);
        let packet = packet.map(|number| CardId::from_number(number).unwrap());
        assert_eq!(table.packet, packet);
        table.apply(Action::Undo).unwrap();
        assert_eq!(table.packet, packet);
    }
}
