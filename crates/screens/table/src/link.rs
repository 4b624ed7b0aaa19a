//! The table as a link, and back.

use itertools::Itertools;
use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::{Choices, grouped, quoted},
};
use shuffle_core::{Card, Deck, Permutation, table::Step};
use store::per_tab::Origin;
use strum::IntoStaticStr;

use super::{
    parameters,
    questions::Questions,
    state::{Action, CardId, Game, MAX_STEPS, Setup, Table},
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
    Backs,
    Tool,
    Players,
    Each,
}

const RESETS: Choices<bool> = Choices(&[(false, "start", "start"), (true, "riffle", "riffle")]);

impl Linked for Table {
    fn link(&self) -> Link {
        let (setup, tool, game) = (self.setup(), self.tool(), self.game());
        let names_tool = tool.is_linked() && setup.implied_tool() != Some(tool);
        let link = write_cards(setup)
            .with_flag(Param::Backs, self.shows_backs())
            .with_some(Param::Tool, names_tool.then(|| TOOLS.name(tool)))
            .with_some(Param::Players, (tool == Tool::Hands).then_some(game.players))
            .with_some(Param::Each, (tool == Tool::Hands).then_some(game.each));
        setup.questions.write(link, self.order())
    }

    /// A bad deck changes nothing. After a good one, as much is laid out as is sound, and Undo takes it back.
    /// At the start of a visit, a bare link leaves the saved work in place.
    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        if self.loaded == Some(Origin::EarlierVisit) && is_bare(link) {
            return Ok(());
        }
        let (setup, soundness) = read_setup(link)?;
        let (mut implied, was_shown) = (setup.implied_tool(), self.loaded.take().is_none());
        if self.is_untouched() {
            let tool = self.tool();
            *self = Self::new(setup);
            _ = self.apply(Action::Open(tool));
        } else if was_shown && is_earlier_in(self.setup(), &setup) {
            implied = implied.filter(|_| setup.done == self.setup().done);
            _ = self.apply(Action::Seek(setup.done));
        } else {
            _ = self.apply(Action::Lay(setup));
        }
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

impl Setup {
    /// The text of its link. `order` is what its steps have done.
    pub fn link(&self, order: &Permutation) -> String {
        self.questions.write(write_cards(self), order).to_string()
    }

    pub fn from_link(text: &str) -> Option<Self> {
        let (setup, soundness) = read_setup(&Link::parse(text).ok()?).ok()?;
        soundness.ok().and(Some(setup))
    }

    /// The tool that its link opens without naming it.
    pub fn implied_tool(&self) -> Option<Tool> {
        self.questions.tool().or(self.ending.as_ref().map(|_| Tool::Ending))
    }
}

fn write_cards(setup: &Setup) -> Link {
    let listed = |text: String| (!text.is_empty()).then_some(text);
    let link = match &setup.ending {
        Some(ending) => Link::to(Screen::Table).with(Param::Ending, ending),
        None => Link::table(&setup.start),
    };
    link.with_some(Param::Steps, listed(Step::write_list(setup.made())))
        .with_some(Param::Next, listed(Step::write_list(&setup.steps[setup.done..])))
        .with_some(Param::Mark, listed(write_marks(setup)))
        .with_choice(Param::Reset, &RESETS, setup.riffled)
}

/// Whether it says nothing of the table.
fn is_bare(link: &Link) -> bool {
    [Param::Deck, Param::Backs, Param::Tool, Param::Players, Param::Each]
        .iter()
        .all(|&param| link.text(param).is_none())
        && read_setup(link) == Ok((Setup::default(), Ok(())))
}

/// Whether `opened` is `present` with fewer of its steps. The rest are then kept for Redo.
fn is_earlier_in(present: &Setup, opened: &Setup) -> bool {
    present.steps.starts_with(&opened.steps) && *present == opened.with_steps(present.steps.clone(), present.done)
}

/// Takes in what the link says of the backs, the hands and the open tool.
fn open_view(table: &mut Table, link: &Link, implied: Option<Tool>) -> Result<(), LinkError> {
    let backs = link.flag(Param::Backs)?;
    if backs != table.shows_backs() {
        _ = table.apply(Action::ShowBacks(backs));
    }
    let players = link.number(Param::Players, Game::PLAYERS)?.unwrap_or(table.game().players);
    let each = link.number(Param::Each, Game::EACH)?.unwrap_or(table.game().each);
    _ = table.apply(Action::Deal(Game { players, each }));
    let named = link.text(Param::Tool).map(|_| link.choice(Param::Tool, &TOOLS)).transpose()?;
    if let Some(tool) = named.or(implied).filter(|&tool| tool != table.tool()) {
        _ = table.apply(Action::Summon(tool));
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
    let reset = link.choice(Param::Reset, &RESETS).map(|riffled| setup.riffled = riffled);
    let questions = Questions::read(link, &setup.start, setup.replay().order()).map(|asked| setup.questions = asked);
    Ok((setup, steps.and(marks).and(reset).and(questions)))
}

fn read_steps(link: &Link, param: Param, setup: &mut Setup) -> Result<(), LinkError> {
    if setup.steps.len() + parameters::list(link, param).count() > MAX_STEPS {
        return Err(LinkError::value(param, format!("It is over the limit of {} steps.", grouped(MAX_STEPS))));
    }
    for code in parameters::list(link, param) {
        let step = code.parse::<Step>().and_then(|step| step.permutation(setup.cards()).map(|_| step));
        let number = setup.steps.len() + 1;
        setup
            .steps
            .push(step.map_err(|why| LinkError::value(param, format!("It stops before step {number}: {why}.")))?);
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
        let mut cards: Vec<CardId> = match name.parse() {
            Ok(Card::Numbered(_)) if !numbers_are_faces => Vec::from_iter(parameters::position(name, setup.cards())),
            Ok(face) => copies(&setup.start, face).collect(),
            Err(_) => Vec::new(),
        };
        if cards.is_empty() {
            return Err(LinkError::value(Param::Mark, format!("{} is not in this deck.", quoted(name))));
        }
        cards.retain(|card| !setup.marks.contains(card));
        setup.marks.extend(cards);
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
                "#/table?ending=AS2H3DJK&next=out,in&mark=AS&tool=hands&players=2&each=2",
                "#/table?deck=fournier&steps=out&target=bicycle&moves=cut,run&found=AH2H&seen=52:9D",
            ],
        );
    }
}
