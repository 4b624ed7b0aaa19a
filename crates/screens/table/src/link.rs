//! The table as a link, and back.

use itertools::Itertools;
use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::{Choices, grouped, quoted},
};
use shuffle_core::{Card, Deck, Permutation, table::Step};
use store::{Named, per_tab::Origin, routines};
use strum::IntoStaticStr;

use super::{
    parameters::{self, unless_empty},
    questions::Questions,
    state::{CARDS_EACH, CardId, MAX_STEPS, PLAYERS, Setup, Table},
    tool::{TOOLS, Tool},
};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Deck,
    /// In place of the deck: the order after all the steps.
    Ending,
    Steps,
    /// The steps that Redo would make.
    Next,
    Mark,
    Reset,
    Name,
    /// Such as `0:Of the whole|3:Of step 3`. A bar within a note is doubled.
    Notes,
    Backs,
    Tool,
    Players,
    Each,
}

const RESETS: Choices<bool> = Choices(&[(false, "start", "start"), (true, "riffle", "riffle")]);

impl Linked for Table {
    fn link(&self) -> Link {
        self.link_with(self.tool)
    }

    /// A bad deck changes nothing. After a good one, as much is laid out as is sound, and Undo takes it back.
    /// At the start of a visit, a bare link leaves the saved work in place.
    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        if self.loaded == Some(Origin::EarlierVisit) && is_bare(link) {
            return Ok(());
        }
        let (setup, soundness) = read_setup(link)?;
        let (implied, was_shown) = (setup.implied_tool(), self.loaded.take().is_none());
        if self.is_untouched() {
            *self = Self::new(setup);
        } else if was_shown && *self.setup() == (Setup { done: self.setup().done, ..setup.clone() }) {
            self.seek(setup.done);
        } else {
            self.lay(setup);
        }
        self.tool_wants_focus = false;
        soundness.and(open_view(self, link, implied))
    }

    /// A new deck is a history entry. A move is not: Undo takes that back.
    fn history(&self, before: &Link) -> History {
        // The start of an ending has to be worked out from its steps.
        let was = match before.text(Param::Ending) {
            Some(_) => read_setup(before).ok().map(|(setup, _)| setup.start),
            None => parameters::deck(before, Param::Deck).ok().flatten(),
        };
        if was.as_ref() == Some(&self.setup().start) { History::Replace } else { History::Push }
    }
}

impl Table {
    pub fn link_with(&self, tool: Tool) -> Link {
        let setup = self.setup();
        let link = setup
            .link()
            .with_flag(Param::Backs, self.shows_backs())
            .with_some(Param::Tool, (tool != setup.implied_tool()).then(|| TOOLS.name(tool)))
            .with_some(Param::Players, (tool == Tool::Hands).then_some(self.players))
            .with_some(Param::Each, (tool == Tool::Hands).then_some(self.cards_each));
        setup.questions.write(link, self.order())
    }
}

impl Setup {
    /// The link of the cards, the steps and the notes, without what the tools are asked.
    pub fn link(&self) -> Link {
        let link = match &self.ending {
            Some(ending) => Link::to(Screen::Table).with(Param::Ending, ending),
            None => Link::table(&self.start),
        };
        link.with_some(Param::Steps, unless_empty(Step::write_list(self.made())))
            .with_some(Param::Next, unless_empty(Step::write_list(self.to_come())))
            .with_some(Param::Mark, unless_empty(write_marks(self)))
            .with_choice(Param::Reset, &RESETS, self.riffled)
            .with_some(Param::Name, unless_empty(self.name.clone()))
            .with_some(Param::Notes, unless_empty(write_notes(self)))
    }

    /// That link with the questions too. `order` is what its steps have done.
    pub fn saved_link(&self, order: &Permutation) -> String {
        self.questions.write(self.link(), order).to_string()
    }

    pub fn from_link(text: &str) -> Option<Self> {
        Self::read(&Link::parse(text).ok()?).ok()
    }

    /// The setup of a link that is sound throughout.
    pub fn read(link: &Link) -> Result<Self, LinkError> {
        let (setup, soundness) = read_setup(link)?;
        soundness.and(Ok(setup))
    }

    /// The tool that its link opens without naming it.
    pub fn implied_tool(&self) -> Tool {
        self.questions.tool().or(self.ending.as_ref().map(|_| Tool::Ending)).unwrap_or_default()
    }
}

/// Whether it says nothing of the table.
fn is_bare(link: &Link) -> bool {
    [Param::Deck, Param::Backs, Param::Tool, Param::Players, Param::Each]
        .iter()
        .all(|&param| link.text(param).is_none())
        && read_setup(link) == Ok((Setup::default(), Ok(())))
}

/// Takes in what the link says of the backs, the hands and the open tool.
fn open_view(table: &mut Table, link: &Link, implied: Tool) -> Result<(), LinkError> {
    let backs = link.flag(Param::Backs)?;
    if backs != table.shows_backs() {
        table.show_backs(backs);
    }
    let players = link.number(Param::Players, PLAYERS)?.unwrap_or(table.players);
    table.set_game(players, link.number(Param::Each, CARDS_EACH)?.unwrap_or(table.cards_each));
    let tool = if link.text(Param::Tool).is_some() { link.choice(Param::Tool, &TOOLS)? } else { implied };
    if tool != table.tool {
        table.focus_tool(tool);
    }
    Ok(())
}

/// As much of the link as is sound, with the first part that is not.
fn read_setup(link: &Link) -> Result<(Setup, Result<(), LinkError>), LinkError> {
    let ending = parameters::deck(link, Param::Ending)?;
    let mut setup = match &ending {
        Some(ending) => Setup::of(ending.clone()),
        None => parameters::deck(link, Param::Deck)?.map(Setup::of).unwrap_or_default(),
    };
    let made = read_steps(link, Param::Steps, &mut setup);
    setup.done = setup.steps.len();
    let steps = made.and_then(|()| read_steps(link, Param::Next, &mut setup));
    if let Some(ending) = ending {
        // A start that was worked out from only some of the steps would be a wrong one.
        steps.clone()?;
        let start = Setup::ending_in(ending, setup.steps).map_err(|why| LinkError::value(Param::Steps, why))?;
        setup = Setup { done: setup.done, ..start };
    }
    let marks = read_marks(link, &mut setup);
    let words = read_name(link, &mut setup).and(read_notes(link, &mut setup));
    let reset = link.choice(Param::Reset, &RESETS).map(|riffled| setup.riffled = riffled);
    let questions = Questions::read(link, &setup.start, setup.replay().order()).map(|asked| setup.questions = asked);
    Ok((setup, steps.and(marks).and(words).and(reset).and(questions)))
}

fn read_steps(link: &Link, param: Param, setup: &mut Setup) -> Result<(), LinkError> {
    if setup.steps.len() + parameters::list(link, param).count() > MAX_STEPS {
        return Err(LinkError::value(param, format!("It is over the limit of {} steps.", grouped(MAX_STEPS))));
    }
    for code in parameters::list(link, param) {
        let step = code.parse::<Step>().and_then(|step| step.permutation(setup.cards()).map(|_| step));
        let number = setup.steps.len() + 1;
        let step = step.map_err(|why| LinkError::value(param, format!("It stops before step {number}: {why}.")))?;
        setup.steps.push(step);
    }
    Ok(())
}

/// Whether a number in `mark` is a card's face. Otherwise it is a starting position.
fn numbers_are_faces(start: &Deck) -> bool {
    matches!(start.cards()[0], Card::Numbered(_))
        && start.cards().iter().sorted_unstable().tuple_windows().all(|(a, b)| a != b)
}

fn copies(start: &Deck, face: Card) -> impl Iterator<Item = CardId> {
    start.cards().iter().positions(move |&other| other == face).map(CardId::from_index)
}

fn write_marks(Setup { start, marks, .. }: &Setup) -> String {
    let numbers_are_faces = !marks.is_empty() && numbers_are_faces(start);
    let name = |card: &CardId| match start.cards()[card.index()] {
        face @ Card::Numbered(_) if numbers_are_faces => face.to_string(),
        face @ (Card::Playing(..) | Card::Joker) if copies(start, face).count() == 1 => face.to_string(),
        _ => card.to_string(),
    };
    marks.iter().map(name).join(",")
}

fn read_marks(link: &Link, setup: &mut Setup) -> Result<(), LinkError> {
    let numbers_are_faces = numbers_are_faces(&setup.start);
    for name in parameters::list(link, Param::Mark) {
        let cards: Vec<CardId> = match name.parse() {
            Ok(Card::Numbered(_)) if !numbers_are_faces => Vec::from_iter(parameters::position(name, setup.cards())),
            Ok(face) => copies(&setup.start, face).collect(),
            Err(_) => Vec::new(),
        };
        if cards.is_empty() {
            return Err(LinkError::value(Param::Mark, format!("{} is not in this deck.", quoted(name))));
        }
        setup.mark(&cards);
    }
    Ok(())
}

fn read_name(link: &Link, setup: &mut Setup) -> Result<(), LinkError> {
    if let Some(name) = link.text(Param::Name).filter(|name| !name.trim().is_empty()) {
        setup.name = routines::Routine::check_name(name).map_err(|why| LinkError::value(Param::Name, why))?.into();
    }
    Ok(())
}

fn write_notes(setup: &Setup) -> String {
    setup.notes.iter().map(|(number, note)| format!("{number}:{}", note.replace('|', "||"))).join("|")
}

fn read_notes(link: &Link, setup: &mut Setup) -> Result<(), LinkError> {
    let mut letters = link.text(Param::Notes).unwrap_or_default().chars().peekable();
    while letters.peek().is_some() {
        let mut entry = String::new();
        while let Some(letter) = letters.next().filter(|&letter| letter != '|' || letters.next_if_eq(&'|').is_some()) {
            entry.push(letter);
        }
        let numbered = entry.split_once(':').and_then(|(number, note)| Some((number.parse().ok()?, note)));
        let (number, note) = numbered.filter(|&(number, _)| number <= setup.steps.len()).ok_or_else(|| {
            LinkError::value(Param::Notes, format!("{} must start with the number of a step, or 0.", quoted(&entry)))
        })?;
        routines::check_note(note).map_err(|why| LinkError::value(Param::Notes, why))?;
        setup.set_note(number, note.into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            || Table::new(Setup::default()),
            &[
                "#/table?deck=8&steps=out3,riffle:a6,move2-4&next=cut3&mark=2,5&place=1:4,2:8&hand=4,6,8&cuts=yes",
                "#/table?deck=8&steps=out&next=in&name=My%20opener&notes=0:a||b|2:%E5%88%87",
                "#/table?ending=AS2H3DJK&next=out,in&mark=AS&tool=hands&players=2&each=2",
                "#/table?deck=fournier&steps=out&target=bicycle&moves=cut,run&found=AH2H&seen=52:9D",
            ],
        );
    }
}
