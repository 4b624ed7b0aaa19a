//! The table as a link, and back.

use shuffle_core::{
    Card, Deck, Position,
    table::{Goal, Step},
};
use strum::{IntoStaticStr, VariantArray};

use super::state::{CardId, MAX_STEPS, Setup, Table};
use crate::legacy::route::{self, Link};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    Cards,
    Trainer,
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Deck,
    Steps,
    /// The steps that Redo would make.
    Next,
    Mark,
    Reset,
    Backs,
    Place,
    Cuts,
    Order,
    Hand,
}

/// The view that a link opens, and a message if it names none.
pub fn view(link: &Link) -> (View, Option<String>) {
    match (link.view(), route::named(link.view())) {
        (_, Some(view)) => (view, None),
        ("", _) => (View::Cards, None),
        (name, _) => (View::Cards, Some(format!("The link names “{name}”, which is not a view of the Table."))),
    }
}

pub fn write(table: &Table) -> Link {
    let setup = table.setup();
    let goal = table.goal();
    let word = |holds: bool, word: &str| String::from(if holds { word } else { "" });
    let marks: Vec<String> = setup.marks.iter().map(|&card| mark_name(&setup.start, card)).collect();
    let (mut places, mut hand) = (Vec::new(), Vec::new());
    if let Some(goal) = &goal {
        goal.places.iter().for_each(|(from, to)| places.push(format!("{from}:{to}")));
        goal.hand.iter().for_each(|position| hand.push(position.to_string()));
    }
    let params = [
        (Param::Deck, setup.start.to_string()),
        (Param::Steps, Step::write_list(&setup.steps[..setup.done])),
        (Param::Next, Step::write_list(&setup.steps[setup.done..])),
        (Param::Mark, marks.join(",")),
        (Param::Reset, word(setup.riffled, "riffle")),
        (Param::Backs, word(table.shows_backs(), "yes")),
        (Param::Place, places.join(",")),
        (Param::Cuts, word(goal.is_some(), if setup.aim.cuts { "yes" } else { "no" })),
        (Param::Order, word(goal.is_some() && setup.aim.any_order, "any")),
        (Param::Hand, hand.join(",")),
    ];
    params
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .fold(super::bare_link(), |link, (name, value)| link.with(*name, value))
}

/// As much of the link as is sound, and a message about the first part that is not.
pub fn read(link: &Link) -> (Setup, Option<String>) {
    let mut setup = Setup::default();
    if let Err(problem) = read_deck(link, &mut |deck| setup = Setup::of(deck)) {
        return (setup, Some(problem));
    }
    let steps = read_steps(link, Param::Steps, &mut setup);
    setup.done = setup.steps.len();
    let results = [
        steps.and_then(|()| read_steps(link, Param::Next, &mut setup)),
        read_marks(link, &mut setup),
        read_aim(link, &mut setup),
        switch(link, Param::Reset, ["start", "riffle"]).map(|riffled| setup.riffled = riffled),
        switch(link, Param::Backs, NO_YES).map(drop),
    ];
    (setup, results.into_iter().find_map(Result::err).or_else(|| link.stray::<Param>()))
}

pub fn shows_backs(link: &Link) -> bool {
    switch(link, Param::Backs, NO_YES) == Ok(true)
}

/// Passes on the link's deck, if it has one.
pub fn read_deck(link: &Link, found: &mut dyn FnMut(Deck)) -> Result<(), String> {
    let Some(text) = link.get(Param::Deck) else { return Ok(()) };
    text.parse().map(found).map_err(|why| format!("The link's deck is wrong: {why}."))
}

fn list(link: &Link, param: Param) -> impl Iterator<Item = &str> {
    link.get(param).unwrap_or_default().split([',', ' ']).filter(|part| !part.is_empty())
}

const NO_YES: [&str; 2] = ["no", "yes"];

fn switch(link: &Link, param: Param, [off, on]: [&str; 2]) -> Result<bool, String> {
    match link.get(param).unwrap_or(off).trim() {
        word if word.eq_ignore_ascii_case(on) => Ok(true),
        word if word.eq_ignore_ascii_case(off) => Ok(false),
        word => Err(format!("The link's “{}” must be {on} or {off}, not “{word}”.", <&str>::from(param))),
    }
}

fn read_steps(link: &Link, param: Param, setup: &mut Setup) -> Result<(), String> {
    if setup.steps.len() + list(link, param).count() > MAX_STEPS {
        return Err("The link has more than the limit of 10,000 steps.".into());
    }
    for code in list(link, param) {
        let step = code.parse::<Step>().and_then(|step| step.permutation(setup.cards()).map(|_| step));
        let number = setup.steps.len() + 1;
        setup.steps.push(step.map_err(|why| format!("The link stops before step {number}: {why}."))?);
    }
    Ok(())
}

fn position(text: &str, cards: usize) -> Option<Position> {
    Position::from_number(text.parse().ok()?).filter(|position| position.index() < cards)
}

/// Reads such text as `9:52` or `1-13`.
pub fn two_positions(text: &str, between: char, cards: usize) -> Option<[Position; 2]> {
    let (first, second) = text.split_once(between)?;
    Some([position(first, cards)?, position(second, cards)?])
}

fn copies(start: &Deck, face: Card) -> impl Iterator<Item = CardId> {
    (0..start.cards().len()).filter(move |&at| start.cards()[at] == face).map(CardId::from_index)
}

/// Whether a number in `mark` is a card's face. Otherwise it is a starting position.
fn numbers_are_faces(start: &Deck) -> bool {
    start.cards().iter().all(|&face| matches!(face, Card::Numbered(_)) && copies(start, face).count() == 1)
}

fn mark_name(start: &Deck, card: CardId) -> String {
    let face = start.cards()[card.index()];
    let is_unique =
        if let Card::Numbered(_) = face { numbers_are_faces(start) } else { copies(start, face).count() == 1 };
    if is_unique { face.to_string() } else { card.to_string() }
}

fn read_marks(link: &Link, setup: &mut Setup) -> Result<(), String> {
    let numbers_are_faces = numbers_are_faces(&setup.start);
    for name in list(link, Param::Mark) {
        let mut cards: Vec<CardId> = match name.parse() {
            Ok(Card::Numbered(_)) if !numbers_are_faces => position(name, setup.cards()).into_iter().collect(),
            Ok(face) => copies(&setup.start, face).collect(),
            Err(_) => Vec::new(),
        };
        if cards.is_empty() {
            return Err(format!("The link marks “{name}”, which is not in this deck."));
        }
        cards.retain(|card| !setup.marks.contains(card));
        setup.marks.extend(cards);
    }
    Ok(())
}

fn read_aim(link: &Link, setup: &mut Setup) -> Result<(), String> {
    let (mut aim, cards) = (setup.aim, setup.cards());
    aim.cuts = switch(link, Param::Cuts, NO_YES)?;
    aim.any_order = switch(link, Param::Order, ["exact", "any"])?;
    for (row, pair) in list(link, Param::Place).enumerate() {
        if row == Goal::MAX_PLACES {
            return Err(format!("The solver places at most 4 cards, so the link's “{pair}” is too many."));
        }
        let [from, to] = two_positions(pair, ':', cards)
            .ok_or_else(|| format!("The link's place “{pair}” must be two positions from 1 to {cards}, like 2:1."))?;
        aim.cards[row] = Some(setup.replay().order().source(from));
        aim.targets[row] = to;
    }
    for (at, text) in list(link, Param::Hand).enumerate() {
        let Some((slot, position)) = aim.hand.get_mut(at).zip(position(text, cards)) else {
            return Err(format!("The link's hand must be up to 5 positions from 1 to {cards}, so “{text}” is wrong."));
        };
        *slot = Some(position);
        aim.any_order = true;
    }
    setup.aim = aim;
    Ok(())
}
