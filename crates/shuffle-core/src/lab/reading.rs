//! Routines as links write them, and as people type them.

use std::str::FromStr;

use super::{Move, Routine, RoutineError};
use crate::{Count, count::excerpt, mixing::Riffles, table::Step};

const REPEATS: Count = Count::new("The number of repeats", 1, Routine::MOVES.max());

/// The most words that one move takes, as in “off centre out faro 3”.
const LONGEST_NAME: usize = 5;

/// Words that say nothing of which move is meant.
const FILLERS: [&str; 4] = ["a", "an", "shuffle", "shuffles"];

/// Words that part two moves, as a comma does.
const JOINERS: [&str; 2] = ["then", "and"];

/// The numbers that may be spelt out, each with its digits.
const NUMBERS: [(&str, &str); 12] = [
    ("one", "1"),
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
    ("nine", "9"),
    ("ten", "10"),
    ("eleven", "11"),
    ("twelve", "12"),
];
/// Each plural with its singular. A number before a plural counts its repeats.
const PLURALS: [(&str, &str); 6] = [
    ("riffles", "riffle"),
    ("mashes", "mash"),
    ("overhands", "overhand"),
    ("boxes", "box"),
    ("strips", "strip"),
    ("cuts", "cut"),
];

impl FromStr for Routine {
    type Err = RoutineError;

    fn from_str(text: &str) -> Result<Self, RoutineError> {
        let text = without_thousands_marks(text).replace(['*', '×'], " * ");
        let mut routine = Self::default();
        for part in text.split([',', ';', '\n', '+', '→']) {
            let words = words_of(part);
            for mut rest in words.split(|word| is_among(word, &JOINERS)) {
                while !rest.is_empty() {
                    let (moves, times) = take_run(&mut rest)?;
                    let added = times.saturating_mul(moves.len().try_into().unwrap_or(u32::MAX));
                    Self::MOVES.check(routine.moves().saturating_add(added))?;
                    (0..times).flat_map(|_| &moves).for_each(|next| routine.push(next.clone(), 1));
                }
            }
        }
        Ok(routine)
    }
}

/// Drops the comma of “2,500”, which would otherwise part two moves.
fn without_thousands_marks(text: &str) -> String {
    let mut parts = text.split(',');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |whole, part| {
        let three_digits = part.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let mark = if three_digits && whole.ends_with(|c: char| c.is_ascii_digit()) { "" } else { "," };
        whole + mark + part
    })
}

/// The words that matter, with numbers in digits, and `x7` and `7x` as a star and a number.
fn words_of(part: &str) -> Vec<&str> {
    let words = part.split_whitespace().map(|word| word.trim_end_matches('.'));
    let spelt_out = words.filter(|word| !word.is_empty() && !is_among(word, &FILLERS)).flat_map(|word| {
        match (word.strip_prefix(['x', 'X']), word.strip_suffix(['x', 'X'])) {
            (Some(""), _) => vec!["*"],
            (Some(number), _) if is_number(number) => vec!["*", number],
            (_, Some(number)) if is_number(number) => vec![number, "*"],
            _ => vec![NUMBERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map_or(word, |number| number.1)],
        }
    });
    spelt_out.collect()
}

/// Takes the next move off `rest`, with its repeats. Faros written as letters are several moves.
fn take_run(rest: &mut &[&str]) -> Result<(Vec<Move>, u32), RoutineError> {
    let before = match **rest {
        [number, "*", ..] if is_number(number) => take_count(rest, number, 2)?,
        [number, ..] if is_number(number) => take_count(rest, number, 1)?,
        _ => None,
    };
    let words = *rest;
    let mut lengths = (1..=LONGEST_NAME.min(words.len())).rev().filter(|&length| !ends_in_repeats(words, length));
    let Some((moves, length)) = lengths.find_map(|length| Some((read(&words[..length])?, length))) else {
        return Err(match words.first() {
            None => RoutineError::LoneRepeat(before.unwrap_or_default().to_string()),
            Some(&"*") => RoutineError::LoneRepeat("*".into()),
            Some(word) => RoutineError::Unknown(excerpt(word)),
        });
    };
    *rest = &words[length..];
    let after = match **rest {
        ["*", number, ..] => take_count(rest, number, 2)?,
        [number, "*"] => take_count(rest, number, 2)?,
        [number, times, ..] if is_among(times, &["times", "time"]) => take_count(rest, number, 2)?,
        [twice, ..] if is_among(twice, &["twice"]) => take_count(rest, "2", 1)?,
        _ => None,
    };
    if before.or(after).is_none() {
        refuse_ambiguity(&words[..length], &moves)?;
    }
    moves.iter().try_for_each(Move::check)?;
    Ok((moves, before.unwrap_or(1) * after.unwrap_or(1)))
}

fn take_count(rest: &mut &[&str], number: &str, words: usize) -> Result<Option<u32>, RoutineError> {
    *rest = &rest[words..];
    Ok(Some(REPEATS.parse(number)?))
}

/// Whether the last of the first `length` words counts repeats, as the 3 of “cut 3 times” and “cut 3 riffles” does.
fn ends_in_repeats(words: &[&str], length: usize) -> bool {
    is_number(words[length - 1])
        && match words[length..] {
            ["*"] => true,
            [next, ..] => is_among(next, &["times", "time"]) || singular(next).is_some(),
            [] => false,
        }
}

/// “riffle 7” may be seven riffles, or one of neatness 7. Nobody means 80 riffles by “riffle 80”.
fn refuse_ambiguity(words: &[&str], moves: &[Move]) -> Result<(), RoutineError> {
    let (name, number) = match (words, moves) {
        ([_, number], _) if number.ends_with('%') => return Ok(()),
        ([_, _], &[Move::Riffle(number)]) if number <= Riffles::LIMITS.max() => (words[0], number),
        ([_, _], &[Move::Overhand(number)]) => (words[0], number),
        _ => return Ok(()),
    };
    Err(RoutineError::Ambiguous { name: name.to_lowercase(), number })
}

fn read(words: &[&str]) -> Option<Vec<Move>> {
    if let Some(by_chance) = read_by_chance(words) {
        return Some(vec![by_chance]);
    }
    let name = words.join(" ").to_lowercase();
    let steps = Step::parse_list(&name.replacen("piles", "deal", 1).replacen("pile", "deal", 1)).ok()?;
    (steps.len() == 1 || (words.len() == 1 && !steps.is_empty())).then(|| steps.into_iter().map(Move::Fixed).collect())
}

fn read_by_chance(words: &[&str]) -> Option<Move> {
    let code = match words {
        [word] => singular(word).unwrap_or(word).to_lowercase(),
        [name, number] if is_number(number) && !name.ends_with(|c: char| c.is_ascii_digit()) => {
            name.to_lowercase() + number
        }
        _ => words.join("-").to_lowercase(),
    };
    let (name, digits) = code.split_at(code.find(|c: char| c.is_ascii_digit()).unwrap_or(code.len()));
    let digits = digits.strip_suffix('%').unwrap_or(digits);
    if !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    // A number too long to read is past every limit.
    let number = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX));
    Some(match (name, number) {
        ("riffle", _) => number.map_or(Move::RIFFLE, Move::Riffle),
        ("mash", _) => number.map_or(Move::MASH, Move::Riffle),
        ("overhand", _) => number.map_or(Move::OVERHAND, Move::Overhand),
        ("box" | "strip", _) => number.map_or(Move::BOX, Move::Box),
        ("shelf", _) => number.map_or(Move::SHELF, Move::Shelf),
        ("cut" | "cut-middle" | "cut-in-the-middle" | "cut-near-the-middle", None) => Move::CutMiddle,
        ("cut-anywhere", None) => Move::CutAnywhere,
        _ => return None,
    })
}

fn singular(word: &str) -> Option<&'static str> {
    PLURALS.iter().find(|(plural, _)| plural.eq_ignore_ascii_case(word)).map(|&(_, singular)| singular)
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}
