//! Routines as links write them, and as people type them.

use std::{iter::repeat_n, str::FromStr};

use super::{
    Move, Routine, RoutineError,
    part_wording::parts_number,
    wording::{self, is_among, is_number},
};
use crate::{Count, count::excerpt, mixing::Riffles, table::Step};

const REPEATS: Count = Count::new("The number of repeats", 1, Routine::MOVES.max());

/// The most words that one move takes, as in “off centre out faro 3”.
const LONGEST_NAME: usize = 5;

/// Enough for parts within a group that is repeated.
const DEEPEST_BRACKET: i32 = 2;

/// Each plural with its singular. A number before a plural counts its repeats.
const PLURALS: [(&str, &str); 10] = [
    ("riffles", "riffle"),
    ("mashes", "mash"),
    ("overhands", "overhand"),
    ("boxes", "box"),
    ("strips", "strip"),
    ("cuts", "cut"),
    ("outs", "out"),
    ("ins", "in"),
    ("milks", "milk"),
    ("reversals", "reverse"),
];

impl FromStr for Routine {
    type Err = RoutineError;

    fn from_str(text: &str) -> Result<Self, RoutineError> {
        let words = wording::words(text);
        read_all(&words.iter().map(String::as_str).collect::<Vec<_>>())
    }
}

fn read_all(mut rest: &[&str]) -> Result<Routine, RoutineError> {
    let mut routine = Routine::default();
    while let [first, after @ ..] = rest {
        if *first == "," {
            rest = after;
            continue;
        }
        let (moves, times) = take_run(&mut rest)?;
        let added = times.saturating_mul(moves.iter().map(Move::length).sum());
        Routine::MOVES.check(routine.moves().saturating_add(added))?;
        (0..times).flat_map(|_| &moves).for_each(|next| routine.push(next.clone(), 1));
    }
    Ok(routine)
}

/// Takes the next move off `rest`, with its repeats. Faros written as letters are several moves, as is a bracket.
fn take_run(rest: &mut &[&str]) -> Result<(Vec<Move>, u32), RoutineError> {
    let before = match **rest {
        [_, piles, ..] if is_among(piles, "pile|piles") => None,
        [number, times, ..] if is_number(number) && is_among(times, "*|times|time") => take_count(rest, number, 2)?,
        [number, ..] if is_number(number) => take_count(rest, number, 1)?,
        _ => None,
    };
    let words = *rest;
    let (moves, length) = match words {
        ["(", ..] => {
            let (group, length) = read_bracket(words)?;
            (group.runs().iter().flat_map(|(one, times)| repeat_n(one.clone(), *times as usize)).collect(), length)
        }
        [name, after @ ..] if parts_number(name).is_some() => {
            let number = parts_number(name).filter(|number| !number.is_empty()).ok_or(RoutineError::HowManyParts)?;
            let parts = Move::PARTS.parse(number)?;
            let (each, length) = if after.first() == Some(&"(") { read_bracket(after)? } else { Default::default() };
            (vec![Move::Parts(parts, each)], length + 1)
        }
        _ => first_move(words, before)?,
    };
    *rest = &words[length..];
    let after = match **rest {
        ["*", number, ..] if number != "," => take_count(rest, number, 2)?,
        [number, "*"] | [number, "*", ",", ..] if number != "," => take_count(rest, number, 2)?,
        [number, times, ..] if number != "," && is_among(times, "times|time") => take_count(rest, number, 2)?,
        _ => None,
    };
    if before.or(after).is_none() {
        refuse_ambiguity(&words[..length], &moves)?;
    }
    moves.iter().try_for_each(Move::check)?;
    Ok((moves, before.unwrap_or(1) * after.unwrap_or(1)))
}

/// The routine in the bracket that `words` start with, and how many of them it takes.
fn read_bracket(words: &[&str]) -> Result<(Routine, usize), RoutineError> {
    let mut depth = 0;
    for (at, &word) in words.iter().enumerate() {
        depth += i32::from(word == "(") - i32::from(word == ")");
        match depth {
            0 => return Ok((read_all(&words[1..at])?, at + 1)),
            1..=DEEPEST_BRACKET => {}
            _ => break,
        }
    }
    Err(RoutineError::OpenBracket)
}

/// The move that `words` start with, and how many of them it takes.
fn first_move(words: &[&str], repeats: Option<u32>) -> Result<(Vec<Move>, usize), RoutineError> {
    let words = &words[..words.iter().take(LONGEST_NAME + 2).take_while(|&&word| word != ",").count()];
    // In “2 out 3 in” each number counts the move after it.
    let counts_next = |length: usize| {
        repeats.is_some()
            && matches!(words, [name, number, next, ..] if length == 2
                && is_among(name, "out|in|riffle|mash|overhand|box|strip")
                && number.parse::<u32>().is_ok()
                && next.starts_with(char::is_alphabetic))
    };
    let lengths = (1..=LONGEST_NAME.min(words.len())).rev();
    let mut lengths = lengths.filter(|&length| !ends_in_repeats(words, length) && !counts_next(length));
    lengths.find_map(|length| Some((read(&words[..length])?, length))).ok_or_else(|| match words.first() {
        None => RoutineError::LoneRepeat(repeats.unwrap_or_default().to_string()),
        Some(&"*") => RoutineError::LoneRepeat("*".into()),
        Some(word) if is_among(word, "pile|piles|deal") => RoutineError::HowManyPiles,
        Some(word) if is_among(word, "faro|faros") => RoutineError::WhichFaro,
        Some(word) => RoutineError::Unknown(excerpt(word)),
    })
}

fn take_count(rest: &mut &[&str], number: &str, words: usize) -> Result<Option<u32>, RoutineError> {
    *rest = &rest[words..];
    Ok(Some(REPEATS.parse(number)?))
}

/// Whether the last of the first `length` words counts what follows, as the 3 of “cut 3 times” and “cut 3 riffles” does.
fn ends_in_repeats(words: &[&str], length: usize) -> bool {
    is_number(words[length - 1])
        && match words[length..] {
            ["*"] => true,
            [reverse, faros, ..] if is_among(reverse, "reverse") => is_among(faros, "outs|ins"),
            [next, ..] => is_among(next, "times|time|piles") || singular(next).is_some(),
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
    let name = match words {
        [number, piles] if is_number(number) && is_among(piles, "pile|piles") => format!("deal {number}"),
        [first @ .., last] => [first, &[singular(last).unwrap_or(last)]].concat().join(" ").to_lowercase(),
        [] => return None,
    };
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
        ("cut" | "cut-middle", None) => Move::CutMiddle,
        ("cut-anywhere", None) => Move::CutAnywhere,
        _ => return None,
    })
}

fn singular(word: &str) -> Option<&'static str> {
    PLURALS.iter().find(|(plural, _)| plural.eq_ignore_ascii_case(word)).map(|&(_, singular)| singular)
}
