//! Tells the formats apart, and makes a list of distinct boards from the games that a text records.

use rustc_hash::FxHashSet;

use super::{Board, Hands, Seat, Vulnerable, hand_record, lin, pbn};

/// The longest text that is read.
pub const MAX_BYTES: usize = 5_000_000;

/// Why a text has no board that can be dealt, as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(String);

/// One playing of a board, as far as the text gives it.
#[derive(Default)]
pub(super) struct Game {
    pub number: Option<String>,
    pub dealer: Option<Seat>,
    pub vulnerable: Option<Vulnerable>,
    /// A fault is a phrase, with no capital or stop.
    pub hands: Option<Result<Hands, String>>,
    /// The line of the hands, or else of the number, counted from 1.
    pub line: usize,
}

/// A board's number, from text such as `Board 12`, `o12` or `12a`.
pub(super) fn number_in(text: &str) -> Option<String> {
    let from_digit = text.chars().skip_while(|letter| !letter.is_ascii_digit());
    Some(from_digit.take_while(char::is_ascii_alphanumeric).take(8).collect()).filter(|it: &String| !it.is_empty())
}

/// The distinct boards of a text, of which at least one can be dealt.
///
/// A board that is repeated for each table is listed once. A faulty one is listed with its fault, and so is one whose
/// deal is never given.
pub fn read_boards(text: &str) -> Result<Vec<Board>, Unreadable> {
    let refuse = |why: &str| Err(Unreadable(why.into()));
    if text.len() > MAX_BYTES {
        return refuse("The text is over the limit of 5 MB.");
    }
    if text.contains('\0') {
        return refuse("This is not plain UTF-8 text. Save it as UTF-8, or paste the boards.");
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lower = text.to_ascii_lowercase();
    let has_tag = |name| lower.split('[').skip(1).any(|tag| tag.trim_start().starts_with(name));
    let games = match () {
        () if has_tag("deal") => pbn::games(&text),
        () if lower.contains("md|") || lower.contains("md%7c") => lin::games(&text),
        () if has_tag("board") || has_tag("event") => Vec::new(),
        () => hand_record::game(&text).into_iter().collect(),
    };
    let boards = distinct(games);
    match boards.first() {
        None => refuse("No deal was found. Give PBN, LIN, or hands such as ♠A65 ♥J4 ♦A764 ♣A983."),
        Some(Board { hands: Err(fault), number, .. }) if boards.iter().all(|board| board.hands.is_err()) => {
            refuse(&format!("Board {number} cannot be dealt. {fault}"))
        }
        Some(_) => Ok(boards),
    }
}

fn distinct(games: Vec<Game>) -> Vec<Board> {
    let (mut boards, mut listed) = (Vec::new(), FxHashSet::default());
    // A number alone stands for a game with no deal, which adds nothing to one that has.
    listed.extend(games.iter().filter(|game| game.hands.is_some()).filter_map(|game| game.number.clone()));
    for Game { number, dealer, vulnerable, hands, line } in games {
        let is_new = match (&number, &hands) {
            (None, None) => false,
            (Some(number), None) => listed.insert(number.clone()),
            (None, Some(Err(_))) => true,
            (Some(number), Some(Err(fault))) => listed.insert(format!("{number}|{fault}")),
            (None, Some(Ok(hands))) => listed.insert(hands.code()),
            (Some(number), Some(Ok(hands))) => {
                listed.insert(hands.code());
                listed.insert(format!("{number}|{}", hands.code()))
            }
        };
        if is_new {
            let before = number.as_ref().and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            let hands = hands.unwrap_or_else(|| Err("its deal is not given".into()));
            boards.push(Board {
                number: number.unwrap_or_else(|| (boards.len() + 1).to_string()),
                dealer: dealer.or(before.map(|before| Seat::North.after(before))),
                vulnerable: vulnerable.or(before.map(Vulnerable::by_law)),
                hands: hands.map_err(|fault| format!("Line {line}: {fault}.")),
            });
        }
    }
    boards
}
