//! Editing against a plain model that knows nothing of the table, and notes through links.

use platform::route::{Link, Linked};
use proptest::{prelude::*, test_runner::RngSeed};
use shuffle_core::table::Step;

use super::*;

const CARDS: usize = 10;
const CODES: [&str; 6] = ["out", "in", "cut3", "cut7", "reverse4", "reverse"];

/// Each step's code with its note, and how many are made.
#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    steps: Vec<(String, String)>,
    done: usize,
}

impl Model {
    fn of(table: &Table) -> Self {
        let noted = |(step, number): (&Step, usize)| (step.to_string(), table.setup.note(number).into());
        Self { steps: table.setup.steps.iter().zip(1..).map(noted).collect(), done: table.setup.done }
    }

    /// The order after the steps that are made, and every step's key card.
    fn play(&self) -> (Vec<String>, Vec<Option<String>>) {
        let mut orders = vec![Vec::from_iter((1..=CARDS).map(|card| card.to_string()))];
        let mut keys = Vec::new();
        for (code, _) in &self.steps {
            let mut deck = orders[orders.len() - 1].clone();
            let count = code.trim_start_matches(char::is_alphabetic).parse().unwrap_or(CARDS / 2);
            keys.push((code != "reverse").then(|| deck[count - 1].clone()));
            let (top, rest) = deck.split_at(count);
            match code.trim_end_matches(char::is_numeric) {
                "out" => deck = top.iter().zip(rest).flat_map(|(a, b)| [a.clone(), b.clone()]).collect(),
                "in" => deck = top.iter().zip(rest).flat_map(|(a, b)| [b.clone(), a.clone()]).collect(),
                "cut" => deck.rotate_left(count),
                _ if code == "reverse" => deck.reverse(),
                _ => deck[..count].reverse(),
            }
            orders.push(deck);
        }
        (orders.swap_remove(self.done), keys)
    }

    /// Does the same thing to the model and to the table, and says whether it was an edit.
    fn act(&mut self, table: &mut Table, (kind, a, b): (u8, usize, usize)) -> bool {
        let (listed, code) = (self.steps.len(), CODES[b % CODES.len()]);
        let (step, plain) = (vec![code.parse().unwrap()], (code.to_owned(), String::new()));
        let (at, gap) = (a % listed.max(1), a % (listed + 1));
        let kind = if listed == 0 { 0 } else { kind };
        match kind {
            0 => {
                self.steps.insert(self.done, plain);
                self.done += 1;
                table.make(step);
            }
            1 => {
                self.steps.insert(gap, plain);
                self.done += usize::from(gap <= self.done);
                table.edit(&Edit::insert(gap, step));
            }
            2 => {
                self.steps[at].0 = code.into();
                table.edit(&Edit::Splice(at..at + 1, step));
            }
            3 => {
                let moved = self.steps.remove(at);
                self.steps.insert(b % listed, moved);
                table.edit(&Edit::Move { from: at, to: b % listed });
            }
            4 => {
                self.steps.remove(at);
                self.done -= usize::from(at < self.done);
                table.edit(&Edit::delete(at));
            }
            5 => {
                self.done = gap;
                table.seek(gap);
            }
            _ => {
                self.steps[at].1 = format!("note {b}");
                table.write_note(at + 1, format!("note {b}"));
            }
        }
        (1..=4).contains(&kind)
    }
}

fn opened(link: &str) -> Table {
    let mut table = Table::new(Setup::default());
    table.open(&Link::parse(link).unwrap()).unwrap();
    table
}

type Act = Box<dyn FnOnce(&mut Table)>;

fn after(link: &str, acts: impl IntoIterator<Item = Act>) -> String {
    let mut table = opened(&format!("#/table?deck=8&{link}"));
    acts.into_iter().for_each(|act| act(&mut table));
    table.link().to_string().replace("#/table?deck=8&", "")
}

fn act<R>(act: impl FnOnce(&mut Table) -> R + 'static) -> Act {
    Box::new(|table| _ = act(table))
}

fn make(code: &'static str) -> Act {
    act(|table| table.make(Step::parse_list(code).unwrap()))
}

fn note(number: usize, text: &'static str) -> Act {
    act(move |table| table.write_note(number, text.into()))
}

fn undo() -> Act {
    act(Table::undo)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn steps_notes_cards_and_key_cards_follow_the_model(acts in prop::collection::vec((0..8_u8, 0..999_usize, 0..999_usize), 0..40)) {
        let (mut table, mut model) = (opened("#/table?deck=10&notes=0:whole"), Model::default());
        for act in acts {
            let before = model.clone();
            let is_edit = model.act(&mut table, act) && model != before;
            prop_assert_eq!((&Model::of(&table), table.setup.note(0)), (&model, "whole"));
            let cards = table.deck().cards().iter().map(ToString::to_string).collect();
            let keys = (0..model.steps.len()).map(|at| table.key_card(at).map(|card| card.to_string())).collect();
            prop_assert_eq!((cards, keys), model.play());
            prop_assert_eq!(&opened(&table.link().to_string()).setup, &table.setup);
            if is_edit {
                table.undo();
                prop_assert_eq!(&Model::of(&table), &before);
                table.redo();
                prop_assert_eq!(&Model::of(&table), &model);
            }
        }
    }

    #[test]
    fn a_link_and_a_saved_routine_carry_notes_in_any_script(
        name in "[^\\s]{1,60}",
        notes in prop::collection::vec("(.|[|:0-9&=?#%+ \n]|日本|שלום|👨‍👩‍👧){0,12}", 4),
    ) {
        let mut table = opened("#/table?deck=8&steps=out,in,cut3&mark=2");
        table.rename(name.clone());
        notes.iter().enumerate().for_each(|(number, note)| table.write_note(number, note.clone()));
        let link = table.link().to_string();
        prop_assert!(link.bytes().all(|byte| byte.is_ascii_graphic()));
        let again = opened(&link).setup;
        prop_assert_eq!((&again.name, Vec::from_iter((0..4).map(|number| again.note(number).to_owned()))), (&name, notes));
        prop_assert_eq!(Setup::of_routine(&again.to_routine(&name)), Some(again));
    }
}

#[test]
fn only_a_move_that_is_undone_at_once_gives_way_to_the_next() {
    assert_eq!(after("steps=out", [make("in"), undo(), make("cut3"), undo(), make("milk")]), "steps=out,milk");
    assert_eq!(after("steps=out,in", [undo(), make("milk")]), "steps=out,milk&next=in");
    assert_eq!(
        after("steps=out", [make("in"), make("cut3"), undo(), undo(), make("milk")]),
        "steps=out,milk&next=in,cut3"
    );
}

#[test]
fn a_mistake_can_be_brought_back_but_never_in_place_of_later_steps() {
    let replaced = |rest: Vec<Act>| after("steps=out", [make("in"), undo(), make("cut3")].into_iter().chain(rest));
    assert_eq!(replaced(vec![undo()]), "steps=out&next=in");
    assert_eq!(replaced(vec![make("milk"), undo(), undo(), make("run2")]), "steps=out,run2&next=cut3,milk");
}

#[test]
fn stepping_back_past_an_old_edit_keeps_the_steps_added_since() {
    let acts = [note(1, "a"), make("milk"), act(|table| table.seek(2)), undo(), make("run2")];
    assert_eq!(after("steps=out,in,cut3", acts), "steps=out,run2&next=in,cut3,milk&notes=1:a");
}

#[test]
fn a_route_that_is_played_part_of_the_way_through_stops_at_its_own_end() {
    let acts =
        [act(|table| table.play(vec![Step::Milk])), act(Table::advance), act(Table::advance), act(Table::advance)];
    assert_eq!(after("steps=out&next=in", acts), "steps=out,milk&next=in");
}

#[test]
fn undo_takes_back_an_edit_from_anywhere_a_whole_note_and_a_reset() {
    let routine = "steps=out,in,cut3&name=A&notes=0:a%7C2:b";
    assert_eq!(
        after(routine, [act(|table| table.edit(&Edit::delete(1))), act(|table| table.seek(1)), undo()]),
        routine
    );
    assert_eq!(after(routine, [note(2, ""), note(2, "c"), note(2, "cd"), undo()]), routine);
    assert_eq!(after(routine, [act(|table| table.reset(Step::Milk))]), "#/table?deck=8");
    assert_eq!(after(routine, [act(|table| table.reset(Step::Milk)), undo()]), routine);
}

#[test]
fn a_link_past_a_limit_names_it() {
    for (query, cause) in [
        (format!("notes=1:{}", "é".repeat(501)), "at most 500"),
        (format!("name={}", "é".repeat(61)), "at most 60"),
        ("notes=2:late".into(), "“2:late”"),
    ] {
        let refusal = Table::new(Setup::default()).open(&Link::parse(&format!("#/table?steps=in&{query}")).unwrap());
        assert!(refusal.unwrap_err().to_string().contains(cause), "{cause}");
    }
}
