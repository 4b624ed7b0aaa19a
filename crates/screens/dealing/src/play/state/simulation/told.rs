//! What the simulated player sees or hears.

use itertools::Itertools;
use shuffle_core::{bridge::Seat, dealing::Mat};

use crate::play::{
    calls,
    state::{Question, Scene, State},
    words,
};

const ROWS: [&str; 10] = ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliet"];
const COLUMNS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "niner", "ten"];

/// What reaches the player. Piles are known by their labels, and a count is what a pile holds with that card on it.
#[derive(Debug)]
pub enum Told {
    Deal(Vec<String>),
    /// The call before the count-in, once more.
    SameCard(Vec<String>),
    DealtUpTo(String, usize),
    LastDealt(Vec<(String, usize)>),
    Gather {
        leaving: Option<String>,
    },
    Gathered,
    /// The sentence that says which card to move, and where.
    Move(String),
    Nothing,
}

pub fn seen(app: &State) -> Told {
    let deal = &app.progress.deal;
    let label = |at: usize| deal.mat().label(deal.calls()[at]);
    let counted = |at: usize| (label(at), calls::height_with(deal, at));
    match (app.scene(), app.question()) {
        (Scene::Covered, _) => Told::Nothing,
        (_, Some(Question::Gathered)) => Told::Gathered,
        (_, Some(Question::Dealt(cards))) => Told::DealtUpTo(label(cards.start), counted(cards.end - 1).1),
        (Scene::Doubt(cards), _) => Told::LastDealt(cards.map(counted).collect()),
        (Scene::Call(cards), _) if app.same_card => Told::SameCard(cards.map(label).collect()),
        (Scene::Call(cards) | Scene::Page(cards), _) => Told::Deal(cards.map(label).collect()),
        (Scene::Move, _) => Told::Move(words::card_to_move(&app.progress, Mat::label)),
        (Scene::Gather, _) => Told::Gather { leaving: words::left_lying(deal).map(|pile| deal.mat().label(pile)) },
        _ => Told::Nothing,
    }
}

/// Reads the words of Spoken. A question about a page, or a card to move, needs the eyes.
pub fn heard(app: &State, in_hand: usize) -> Told {
    let cue = words::cue(app);
    let said = cue.split([' ', ',', '.', ':']).filter(|word| !word.is_empty()).collect_vec();
    let label = said.windows(2).find_map(|pair| {
        let row = ROWS.iter().position(|&row| row == pair[0])?;
        let column = COLUMNS.iter().position(|&name| name == pair[1])?;
        Some(format!("{}{}", char::from(b'A' + row as u8), column + 1))
    });
    let seat = Seat::ALL.into_iter().find(|seat| said.contains(&seat.name()));
    let label = label.or(seat.map(|seat| seat.letter().into()));
    let number = said.windows(2).find_map(|pair| pair[0].parse().ok().filter(|_| pair[1].starts_with("card")));
    let cards = |label| vec![label; if cue.ends_with("all the rest") { in_hand } else { number.unwrap_or(1) }];
    match (said.first().copied(), label) {
        (Some("Which" | "Move"), _) => seen(app),
        (Some("That"), _) if cue.contains("gathered") => Told::Gathered,
        (Some("Gather"), leaving) => Told::Gather { leaving },
        (Some("Did"), Some(label)) => Told::DealtUpTo(label, number.unwrap()),
        (Some("Same"), Some(label)) => Told::SameCard(cards(label)),
        (Some(first), Some(label)) if ROWS.contains(&first) || seat.is_some_and(|seat| seat.name() == first) => {
            Told::Deal(cards(label))
        }
        _ => Told::Nothing,
    }
}
