//! Editing against a plain model that knows nothing of the table, and notes through links.

use platform::route::{Link, Linked};
use proptest::{prelude::*, test_runner::RngSeed};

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

    /// Does something to the model, and gives the action that should do the same.
    fn act(&mut self, (kind, a, b): (u8, usize, usize)) -> Action {
        let (listed, code) = (self.steps.len(), CODES[b % CODES.len()]);
        let (step, plain) = (vec![code.parse().unwrap()], (code.to_owned(), String::new()));
        let (at, gap) = (a % listed.max(1), a % (listed + 1));
        match if listed == 0 { 0 } else { kind } {
            0 => {
                self.steps.insert(self.done, plain);
                self.done += 1;
                Action::Make(step)
            }
            1 => {
                self.steps.insert(gap, plain);
                self.done += usize::from(gap <= self.done);
                Action::Edit(Edit::insert(gap, step))
            }
            2 => {
                self.steps[at].0 = code.into();
                Action::Edit(Edit::Splice(at..at + 1, step))
            }
            3 => {
                let moved = self.steps.remove(at);
                self.steps.insert(b % listed, moved);
                Action::Edit(Edit::Move { from: at, to: b % listed })
            }
            4 => {
                self.steps.remove(at);
                self.done -= usize::from(at < self.done);
                Action::Edit(Edit::delete(at))
            }
            5 => {
                self.done = gap;
                Action::Seek(gap)
            }
            _ => {
                self.steps[at].1 = format!("note {b}");
                Action::Note(at + 1, format!("note {b}"))
            }
        }
    }
}

fn opened(link: &str) -> Table {
    let mut table = Table::new(Setup::default());
    table.open(&Link::parse(link).unwrap()).unwrap();
    table
}

fn after(link: &str, actions: impl IntoIterator<Item = Action>) -> String {
    let mut table = opened(&format!("#/table?deck=8&{link}"));
    actions.into_iter().for_each(|action| _ = table.apply(action).unwrap());
    table.link().to_string().replace("#/table?deck=8&", "")
}

fn make(code: &str) -> Action {
    Action::Make(Step::parse_list(code).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn steps_notes_cards_and_key_cards_follow_the_model(acts in prop::collection::vec((0..8_u8, 0..999_usize, 0..999_usize), 0..40)) {
        let (mut table, mut model) = (opened("#/table?deck=10&notes=0:whole"), Model::default());
        for act in acts {
            let (before, action) = (model.clone(), model.act(act));
            let is_edit = matches!(action, Action::Edit(_)) && model != before;
            table.apply(action).unwrap();
            prop_assert_eq!((&Model::of(&table), table.setup.note(0)), (&model, "whole"));
            let cards = table.deck().cards().iter().map(ToString::to_string).collect();
            let keys = (0..model.steps.len()).map(|at| table.key_card(at).map(|card| card.to_string())).collect();
            prop_assert_eq!((cards, keys), model.play());
            prop_assert_eq!(&opened(&table.link().to_string()).setup, &table.setup);
            if is_edit {
                table.apply(Action::Undo).unwrap();
                prop_assert_eq!(&Model::of(&table), &before);
                table.apply(Action::Redo).unwrap();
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
        table.apply(Action::Name(name.clone())).unwrap();
        notes.iter().enumerate().for_each(|(number, note)| _ = table.apply(Action::Note(number, note.clone())));
        let link = table.link().to_string();
        prop_assert!(link.bytes().all(|byte| byte.is_ascii_graphic()));
        let again = opened(&link).setup;
        prop_assert_eq!((&again.name, Vec::from_iter((0..4).map(|number| again.note(number).to_owned()))), (&name, notes));
        prop_assert_eq!(Setup::of_routine(&again.to_routine(&name)), Some(again));
    }
}

#[test]
fn only_a_move_that_is_undone_at_once_gives_way_to_the_next() {
    use Action::Undo;
    assert_eq!(after("steps=out", [make("in"), Undo, make("cut3"), Undo, make("milk")]), "steps=out,milk");
    assert_eq!(after("steps=out,in", [Undo, make("milk")]), "steps=out,milk&next=in");
    assert_eq!(after("steps=out", [make("in"), make("cut3"), Undo, Undo, make("milk")]), "steps=out,milk&next=in,cut3");
}

#[test]
fn a_slip_can_be_brought_back_but_never_in_place_of_later_steps() {
    use Action::Undo;
    let replaced = |rest: Vec<Action>| after("steps=out", [make("in"), Undo, make("cut3")].into_iter().chain(rest));
    assert_eq!(replaced(vec![Undo]), "steps=out&next=in");
    assert_eq!(replaced(vec![make("milk"), Undo, Undo, make("run2")]), "steps=out,run2&next=cut3,milk");
}

#[test]
fn stepping_back_past_an_old_edit_keeps_the_steps_added_since() {
    let actions = [Action::Note(1, "a".into()), make("milk"), Action::Seek(2), Action::Undo, make("run2")];
    assert_eq!(after("steps=out,in,cut3", actions), "steps=out,run2&next=in,cut3,milk&notes=1:a");
}

#[test]
fn a_route_that_is_played_part_of_the_way_through_stops_at_its_own_end() {
    let actions = [Action::Play(vec![Step::Milk]), Action::Advance, Action::Advance, Action::Advance];
    assert_eq!(after("steps=out&next=in", actions), "steps=out,milk&next=in");
}

#[test]
fn undo_takes_back_an_edit_from_anywhere_a_whole_note_and_a_reset() {
    let routine = "steps=out,in,cut3&name=A&notes=0:a%7C2:b";
    let note = |text: &str| Action::Note(2, text.into());
    assert_eq!(after(routine, [Action::Edit(Edit::delete(1)), Action::Seek(1), Action::Undo]), routine);
    assert_eq!(after(routine, [note(""), note("c"), note("cd"), Action::Undo]), routine);
    assert_eq!(after(routine, [Action::Reset(Step::Milk)]), "#/table?deck=8");
    assert_eq!(after(routine, [Action::Reset(Step::Milk), Action::Undo]), routine);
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
