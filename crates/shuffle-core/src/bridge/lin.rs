//! Bridge Base's LIN: two-letter commands, each with a value, and a bar after each.

use super::{
    Hands, Seat, Vulnerable,
    hands::{holding, lettered},
    reader::{Game, number_in},
};
use crate::count::excerpt;

/// The room and number, the heading, the vulnerability and the deal.
const COMMANDS: [&str; 4] = ["qx", "ah", "sv", "md"];

/// For each of the [`COMMANDS`], its value and its line.
type Values<'a> = [Option<(&'a str, usize)>; 4];

/// A game ends at the next room, or where a command comes again. The text may be a link to the hand viewer.
pub(super) fn games(text: &str) -> Vec<Game> {
    let escapes = [("%7C", "|"), ("%7c", "|"), ("%2C", ","), ("%2c", ","), ("%20", " ")];
    let text = escapes.iter().fold(text.to_owned(), |text, (escape, plain)| text.replace(escape, plain));
    let (mut games, mut values, mut line) = (Vec::new(), Values::default(), 1);
    let mut fields = text.split('|').map(|field| {
        line += field.matches('\n').count();
        (field.trim(), line)
    });
    while let Some((field, line)) = fields.next() {
        // Passing over whatever is no command finds the step again after a title, or a stray bar in the chat.
        let command = field.rsplit(['\n', '=']).next().unwrap_or_default().trim();
        if command.len() != 2 || !command.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            continue;
        }
        let value = fields.next().unwrap_or_default().0;
        let Some(at) = COMMANDS.iter().position(|known| known.eq_ignore_ascii_case(command)) else { continue };
        if values[at].is_some() || (at == 0 && values[3].is_some()) {
            games.extend(game(std::mem::take(&mut values)));
        }
        values[at] = Some((value, line));
    }
    games.extend(game(values));
    games
}

fn game([room, heading, vulnerable, deal]: Values) -> Option<Game> {
    let deal = deal.filter(|(value, _)| !value.is_empty());
    let digit = deal.and_then(|(value, _)| value.chars().next()?.to_digit(5)?.checked_sub(1));
    Some(Game {
        line: deal.or(room)?.1,
        number: [heading, room].into_iter().find_map(|given| number_in(given?.0)),
        dealer: digit.map(|digit| Seat::South.after(digit as usize)),
        vulnerable: vulnerable.and_then(|(value, _)| Vulnerable::read(value)),
        hands: deal.map(|(value, _)| hands(value.strip_prefix(|first: char| first.is_ascii_digit()).unwrap_or(value))),
    })
}

/// The hands go clockwise from South, whoever deals.
fn hands(written: &str) -> Result<Hands, String> {
    let mut hands: [Vec<_>; 4] = Default::default();
    for (at, hand) in written.trim_end_matches(',').split(',').enumerate() {
        let (stray, suits) = lettered(hand.trim());
        if at == hands.len() {
            return Err("there are more than four hands".into());
        }
        if !stray.is_empty() {
            return Err(format!("“{}” has no suit", excerpt(stray)));
        }
        for (suit, ranks) in suits {
            hands[Seat::South.after(at) as usize].extend(holding(suit, ranks)?);
        }
    }
    Hands::new(&hands)
}
