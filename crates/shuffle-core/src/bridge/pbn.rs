//! Portable Bridge Notation 2.1, of which only four tags matter here.

use super::{
    Hands, Seat, Vulnerable,
    hands::dotted,
    reader::{Game, number_in},
};

const TAGS: [&str; 4] = ["Board", "Dealer", "Vulnerable", "Deal"];
const QUOTES: [char; 3] = ['"', '“', '”'];

/// For each of the [`TAGS`], its value and its line.
type Values<'a> = [Option<(&'a str, usize)>; 4];

/// A game ends at a blank line, or where a tag comes again.
pub(super) fn games(text: &str) -> Vec<Game> {
    let (mut games, mut values, mut latest, mut comment_from) = (Vec::new(), Values::default(), [""; 4], None);
    // Text that was pasted with a blank line after every line has none that means anything.
    let is_filled = |line: &str| !line.trim().is_empty();
    let has_paragraphs = text.lines().zip(text.lines().skip(1)).any(|(line, next)| is_filled(line) && is_filled(next));
    for (line, mut rest) in (1..).zip(text.lines()) {
        if comment_from.is_none() && rest.starts_with('%') {
            continue;
        }
        if comment_from.is_none() && !is_filled(rest) && has_paragraphs {
            games.extend(game(std::mem::take(&mut values)));
        }
        while let Some((name, value)) = next_tag(&mut rest, line, &mut comment_from) {
            let Some(tag) = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name)) else { continue };
            if values[tag].is_some() {
                games.extend(game(std::mem::take(&mut values)));
            }
            if value != "#" {
                latest[tag] = value.trim_start_matches('#');
            }
            values[tag] = Some((latest[tag], line));
        }
    }
    games.extend(game(values));
    let unclosed =
        |line| Game { hands: Some(Err("a comment opens with { and never ends".into())), line, ..Game::default() };
    games.extend(comment_from.map(unclosed));
    games
}

/// Takes the next tag's name and value from the `rest` of a line. A comment in braces may run on from another line.
fn next_tag<'a>(rest: &mut &'a str, line: usize, comment_from: &mut Option<usize>) -> Option<(&'a str, &'a str)> {
    loop {
        if comment_from.is_some() {
            *rest = rest.split_once('}')?.1;
            *comment_from = None;
        }
        let (before, after) = rest.split_at(rest.find(['[', '{', ';', '"'])? + 1);
        *rest = after;
        match before.chars().next_back()? {
            '{' => *comment_from = Some(line),
            '"' => *rest = after_string(rest).1,
            '[' => break,
            _ => return None,
        }
    }
    let tag = rest.trim_start();
    let (name, after) = tag.split_at(tag.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(tag.len()));
    let (value, after) = match after.trim_start().strip_prefix(QUOTES) {
        Some(quoted) => after_string(quoted),
        None => after.split_once(']').unwrap_or((after, "")),
    };
    *rest = after;
    Some((name, value.trim_end_matches(']').trim()))
}

/// Splits text at the quote that ends the string which it starts in.
fn after_string(text: &str) -> (&str, &str) {
    let end = text.match_indices(QUOTES).find(|&(at, _)| !text[..at].ends_with('\\'));
    end.map_or((text, ""), |(at, quote)| (&text[..at], &text[at + quote.len()..]))
}

fn game([board, dealer, vulnerable, deal]: Values) -> Option<Game> {
    let deal = deal.filter(|(value, _)| !matches!(*value, "" | "?" | "-"));
    Some(Game {
        line: deal.or(board)?.1,
        number: board.and_then(|(value, _)| number_in(value)),
        dealer: dealer.and_then(|(value, _)| Seat::read(value)),
        vulnerable: vulnerable.and_then(|(value, _)| Vulnerable::read(value)),
        hands: deal.map(|(value, _)| hands(value)),
    })
}

/// The hands go clockwise from the seat that is named, which need not be the dealer.
pub(super) fn hands(deal: &str) -> Result<Hands, String> {
    let first = deal.split_once(':').and_then(|(seat, written)| Some((Seat::read(seat.trim())?, written)));
    let (first, written) = first.ok_or("the deal does not start with a seat, such as N:")?;
    let mut hands: [Vec<_>; 4] = Default::default();
    for (at, hand) in written.split_whitespace().enumerate() {
        if at == hands.len() {
            return Err("there are more than four hands".into());
        }
        hands[first.after(at) as usize] = dotted(hand)?;
    }
    Hands::new(&hands)
}
