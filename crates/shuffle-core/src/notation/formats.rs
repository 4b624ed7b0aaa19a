//! Says which format and which alphabet a text is in, and has it read into listings.

use std::cell::LazyCell;

use itertools::Itertools;

use super::{
    code, delimited, grid, items,
    json::Json,
    list,
    listing::{Listing, Setting},
    problem::{Fault, Problem},
    row::{Item, Row, written_cards},
    spelling::{Meaning, meanings},
    vocabulary::{Alphabet, ENGLISH, OTHERS},
    words::{self, Line},
};

/// How much of a text is looked at to choose its alphabet, in bytes.
const SAMPLE: usize = 3000;

/// The alphabets that make the most cards of a text. English wins unless another makes at least two more, since one
/// strange letter is a slip.
pub(super) fn alphabets(text: &str) -> Vec<&'static Alphabet> {
    // The keys in code would pass for other alphabets' letters, as `r` does for a French king.
    let unread = |listing: &Listing| listing.asides.iter().filter(|aside| aside.setting == Setting::AmongCards).count();
    if matches!(code::read(text, ENGLISH), Some(Ok(listings)) if listings.iter().all(|listing| unread(listing) < 2)) {
        return vec![ENGLISH];
    }
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let merit = |alphabet| {
        let lines = words::lines(sample, alphabet);
        let cards = |row: &Row| {
            let is_prose = row.items.iter().any(Item::is_word);
            let cards = row.items.iter().copied().filter(|item| !(is_prose && row.is_wordlike(item))).collect_vec();
            // Beside a suit's English name, a strange letter or two are keys, and no foreign rank or suit.
            let names = row.line.words.iter().filter(|word| word.is_in("clubs hearts spades diamonds")).count();
            written_cards(&cards).saturating_sub(2 * names)
        };
        items::readings(&lines)[0].iter().map(cards).sum::<usize>()
    };
    let english = words::lines(sample, ENGLISH);
    let words = english.iter().flat_map(|line| &line.words);
    let strange = words
        .filter(|word| matches!(word.meaning, Meaning::Other | Meaning::Half(_)))
        .map(|word| (word.text, word.meaning));
    let strange = strange.unique_by(|&(text, _)| text).collect_vec();
    // Reading the sample again is worth it only in an alphabet that makes something else of a word.
    let differs = |alphabet: &&Alphabet| {
        strange.iter().any(|&(text, meaning)| meanings(text, alphabet).iter().any(|(_, other)| *other != meaning))
    };
    let least = LazyCell::new(|| merit(ENGLISH) + 2);
    let best =
        OTHERS.iter().filter(differs).map(|alphabet| (alphabet, merit(alphabet))).filter(|&(_, merit)| merit >= *least);
    let best = best.max_set_by_key(|&(_, merit)| merit);
    if best.is_empty() { vec![ENGLISH] } else { best.into_iter().map(|(alphabet, _)| alphabet).collect() }
}

/// Each way to take the text's words. A way has a listing for each column or array of cards.
pub(super) fn listings(text: &str, alphabet: &Alphabet, from_stackview: bool) -> Vec<Result<Vec<Listing>, Problem>> {
    if let Some(line) = text.lines().position(is_bridge_deal) {
        return vec![Err(Fault::BridgeRecord.at(line + 1))];
    }
    let free_text = |lines: &[Line]| {
        let read = |rows| list::read(rows, from_stackview).map(|listing| vec![listing]);
        items::readings(lines).into_iter().map(read).collect()
    };
    match Json::read(text, alphabet) {
        Err(problem) => vec![Err(problem)],
        Ok(Some(json)) => match (json.sheets(), json.cardless()) {
            (sheets, _) if !sheets.is_empty() => vec![Ok(sheets)],
            (_, Some(problem)) => vec![Err(problem)],
            _ => free_text(&json.lines()),
        },
        Ok(None) => {
            let lines = words::lines(text, alphabet);
            let chart = grid::read(&lines).map(|chart| chart.map(|listing| vec![listing]));
            let table = chart.or_else(|| code::read(text, alphabet)).or_else(|| delimited::read(text, alphabet));
            table.map_or_else(|| free_text(&lines), |read| vec![read])
        }
    }
}

/// A deal in PBN, whose hands are like `J9432.74.Q862.J4`, or in Bridge Base's LIN.
fn is_bridge_deal(line: &str) -> bool {
    let is_hand = |word: &str| {
        word.len() == 16 && word.matches('.').count() == 3 && word.chars().all(|c| "AKQJT98765432.".contains(c))
    };
    let line = line.to_ascii_uppercase();
    line.starts_with("[DEAL \"")
        || line.contains("|MD|")
        || line.starts_with("MD|")
        || line.split([' ', ':', '"']).any(is_hand)
}
