//! What lies on the table, and everything that can change it.

mod arrangement;
mod edit;
#[cfg(test)]
mod edit_tests;
mod history;
mod queries;
mod setup;
mod steps;
#[cfg(test)]
mod tests;

use std::ops::Range;

use arrangement::Arrangement;
pub use edit::Edit;
use history::{Extent, Trail};
pub use setup::{CardId, MAX_STEPS, Setup};
use shuffle_core::{
    Count, Deck,
    table::{Step, StepError},
};
use store::per_tab::Origin;

use super::{questions::Questions, tool::Tool};

pub enum Action {
    /// Makes steps, which go into the list after those that are made.
    Make(Vec<Step>),
    /// Lines up steps after any that are made or being played, and starts to play them.
    Play(Vec<Step>),
    /// Starts to play the steps that are still to be made.
    PlayOn,
    /// Makes the next step of those that are being played, or stops after the last.
    Advance,
    Stop,
    /// Goes back or forward until so many steps are done.
    Seek(usize),
    Edit(Edit),
    /// Sets the note of the step with this number, or of the whole for 0.
    Note(usize, String),
    /// Gives the list the name that it was saved under.
    Name(String),
    Undo,
    Redo,
    /// Returns to the start, where an ending keeps its moves. The riffle is used if the stack is “riffled once”.
    Reset(Step),
    /// Starts afresh.
    Lay(Setup),
    ToggleMark(CardId),
    Mark(Vec<CardId>),
    ShowBacks(bool),
    /// Turns one card over while the deck is face down.
    Turn(CardId),
    Ask(Questions),
    Open(Tool),
    /// Opens a tool for a link, which should bring it into view.
    Summon(Tool),
    Deal(Game),
}

/// What an action did that a screen reader should hear of.
#[derive(Debug, PartialEq)]
pub enum Change {
    Made(Step),
    Undid(Step),
    Sought,
    Edited,
    Undone,
    Redone,
    Reset,
    Laid,
    Marked(bool),
    Backs(bool),
    Turned(CardId),
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    TooManySteps,
    Misfit(StepError),
}

/// The hands that the deck would deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    pub players: u32,
    pub each: u32,
}

impl Game {
    pub const PLAYERS: Count = Count::new("The number of players", 2, 10);
    pub const EACH: Count = Count::new("The cards in a hand", 1, Deck::MAX_CARDS as u32 / 2);
}

/// The last thing that was done to the list, where that bears on the next.
#[derive(Clone, Copy, PartialEq)]
enum Latest {
    /// One step was added at the end.
    Added,
    /// That step was undone at once, so it was a slip, and the next move takes its place.
    UndidSlip,
    Noted(usize),
    Other,
}

pub struct Table {
    setup: Setup,
    arrangement: Arrangement,
    earlier: Trail,
    later: Trail,
    /// While the deck is face down, the cards that are not.
    face_up: Option<Vec<CardId>>,
    /// The steps of the route that is being played.
    playing: Option<Range<usize>>,
    latest: Latest,
    tool: Tool,
    game: Game,
    /// Whether the last action was a link's call for the tool.
    summoned: bool,
    /// Where it was saved, if it is still just as it was loaded.
    pub loaded: Option<Origin>,
}

impl Table {
    pub fn new(setup: Setup) -> Self {
        let mut table = Self {
            arrangement: Arrangement::of(&setup),
            setup,
            earlier: Trail::default(),
            later: Trail::default(),
            face_up: None,
            playing: None,
            latest: Latest::Other,
            tool: Tool::default(),
            game: Game { players: 5, each: 5 },
            summoned: false,
            loaded: None,
        };
        table.follow_players(None);
        table
    }

    /// A refused action changes no card and no step.
    pub fn apply(&mut self, action: Action) -> Result<Option<Change>, Refusal> {
        use Action::{Edit, Lay, Make, Play, Redo, Reset, Seek, Stop, Summon, Undo};
        self.summoned = matches!(action, Summon(_));
        if let (Some(route), Play(_)) = (self.playing.clone(), &action) {
            self.seek(route.end);
        }
        if matches!(action, Make(_) | Play(_) | Reset(_) | Lay(_) | Stop | Seek(_) | Edit(_) | Undo | Redo) {
            self.playing = None;
        }
        let players = self.setup.questions.aim.players();
        let change = self.change(action)?;
        self.follow_players(players);
        Ok(change)
    }

    fn change(&mut self, action: Action) -> Result<Option<Change>, Refusal> {
        let (done, listed) = (self.setup.done, self.setup.steps.len());
        let latest = self.latest;
        if !matches!(
            action,
            Action::Open(_) | Action::Summon(_) | Action::Ask(_) | Action::ToggleMark(_) | Action::ShowBacks(_)
        ) {
            self.latest = Latest::Other;
        }
        match action {
            // Someone who follows the moves of an ending by hand keeps the ending.
            Action::Make(steps) if self.setup.ending.is_some() && self.setup.steps[done..].starts_with(&steps) => {
                return Ok(Some(self.seek(done + steps.len())));
            }
            Action::Make(steps) => {
                let end = self.queue(steps, latest)?;
                return Ok(Some(self.seek(end)));
            }
            Action::Play(steps) => {
                self.playing = Some(done..self.queue(steps, latest)?).filter(|route| !route.is_empty())
            }
            Action::PlayOn => self.playing = (done < listed).then_some(done..listed),
            Action::Advance if self.playing.as_ref().is_some_and(|route| done < route.end) => {
                return Ok(Some(self.seek(done + 1)));
            }
            Action::Advance | Action::Stop => self.playing = None,
            Action::Seek(to) => return Ok(Some(self.seek(to))),
            Action::Edit(edit) => {
                self.revise(self.setup.edited(&edit)?);
                return Ok(Some(Change::Edited));
            }
            Action::Note(number, note) => self.write_note(number, note, latest),
            Action::Name(name) => self.setup.name = name,
            Action::Undo => {
                self.latest = if latest == Latest::Added { Latest::UndidSlip } else { Latest::Other };
                return Ok(Some(self.undo()));
            }
            Action::Redo => return Ok(Some(self.redo())),
            Action::Reset(riffle) => {
                let (steps, done) = match (&self.setup.ending, self.setup.riffled) {
                    (Some(_), _) => (self.setup.steps.clone(), 0),
                    (None, true) => (vec![riffle], 1),
                    (None, false) => (Vec::new(), 0),
                };
                let mut fresh = self.setup.with_steps(steps, done);
                if fresh.ending.is_none() {
                    (fresh.name, fresh.notes) = Default::default();
                }
                let extent = if fresh.name == self.setup.name { Extent::Steps } else { Extent::Everything };
                self.replace(fresh, extent);
                return Ok(Some(Change::Reset));
            }
            Action::Lay(setup) => {
                self.replace(setup, Extent::Everything);
                return Ok(Some(Change::Laid));
            }
            Action::ToggleMark(card) => return Ok(Some(Change::Marked(toggle(&mut self.setup.marks, card)))),
            Action::Mark(cards) => {
                for card in cards {
                    if !self.is_marked(card) {
                        self.setup.marks.push(card);
                    }
                }
            }
            Action::ShowBacks(on) => {
                self.face_up = on.then(Vec::new);
                return Ok(Some(Change::Backs(on)));
            }
            Action::Turn(card) => {
                let turned = self.face_up.as_mut().map(|face_up| toggle(face_up, card));
                return Ok(turned.map(|_| Change::Turned(card)));
            }
            Action::Ask(questions) => self.setup.questions = questions,
            Action::Open(tool) | Action::Summon(tool) => self.tool = tool,
            Action::Deal(game) => self.game = game,
        }
        Ok(None)
    }

    /// When the solver turns to another game, the hands are dealt for that one.
    fn follow_players(&mut self, before: Option<u8>) {
        let players = self.setup.questions.aim.players().filter(|&players| Some(players) != before);
        if let Some(players) = players.and_then(|players| Game::PLAYERS.check(players.into()).ok()) {
            self.game.players = players;
        }
    }
}

/// Adds a card or takes it away, and says whether it is now there.
fn toggle(cards: &mut Vec<CardId>, card: CardId) -> bool {
    let found = cards.iter().position(|&other| other == card);
    match found {
        Some(at) => _ = cards.remove(at),
        None => cards.push(card),
    }
    found.is_none()
}
