//! What one word means by itself.

use std::ops::Range;

use super::vocabulary::{Alphabet, Half, JOKER_KINDS, JOKERS, NAMES, fold_onto, is_in, rank_of};
use crate::{Card, Rank, Suit};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Card(Card),
    /// A suit, or a rank that is no number.
    Half(Half),
    /// A position, a rank or a numbered card.
    Number(u32),
    /// A range, or only a separator.
    Dash,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Name,
    Letter,
    /// Digits, or a suit's symbol.
    Sign,
}

/// A letter in place of the digit that it looks like.
const MISTYPED_TENS: [&str; 3] = ["1o", "l0", "i0"];

/// A word is one thing, or cards run together. Each comes with its bytes in the word.
pub(super) fn meanings(word: &str, alphabet: &Alphabet) -> Vec<(Range<usize>, Meaning)> {
    let (mut folded, mut origins) = (String::new(), Vec::new());
    for (at, c) in word.char_indices() {
        fold_onto(&mut folded, c);
        origins.resize(folded.len(), at);
    }
    origins.push(word.len());
    if let Some(meaning) = whole(&folded, alphabet) {
        return vec![(0..word.len(), meaning)];
    }
    // Ordinary words can hold a card or two, as “stack” does. With the suit first, or in Swedish letters, “hack” and
    // “deck” are nothing else. So a short run of letters counts only if it is whole, and written in the usual way.
    let is_plain = folded.len() < 8 && folded.bytes().all(|byte| byte.is_ascii_alphabetic());
    if is_plain && (alphabet.language.is_some() || first_card(&folded, alphabet, false).is_none()) {
        return vec![(0..word.len(), Meaning::Other)];
    }
    let is_card = |(_, meaning): &&(Range<usize>, Meaning)| *meaning != Meaning::Other;
    let covered = |run: &Vec<_>| run.iter().filter(is_card).map(|(bytes, _)| bytes.len()).sum::<usize>();
    let [suit_first, rank_first] = [true, false].map(|suit_first| run(&folded, alphabet, suit_first));
    let run = if covered(&suit_first) > covered(&rank_first) { suit_first } else { rank_first };
    let fewest = if folded.starts_with(|c: char| c.is_ascii_digit()) { 2 } else { 4 };
    let is_spoilt_run = run.iter().filter(is_card).count() >= fewest && 2 * covered(&run) > folded.len();
    if run.is_empty() || covered(&run) < folded.len() && !is_spoilt_run {
        return vec![(0..word.len(), Meaning::Other)];
    }
    run.into_iter().map(|(bytes, meaning)| (origins[bytes.start]..origins[bytes.end], meaning)).collect()
}

fn whole(word: &str, alphabet: &Alphabet) -> Option<Meaning> {
    let digits = ["st", "nd", "rd", "th", "º", "ª"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    if let Ok(number) = digits.parse() {
        return Some(Meaning::Number(number));
    }
    // In some German letters it would be the ten of hearts.
    if word == "the" {
        return Some(Meaning::Other);
    }
    let mut cards = [false, true].into_iter().filter_map(|suit_first| first_card(word, alphabet, suit_first));
    let card = cards.find(|(_, rest)| rest.is_empty()).map(|(card, _)| card);
    let half = || halves(word, alphabet).find(|(.., rest)| rest.is_empty()).map(|(half, ..)| Meaning::Half(half));
    let ten = || MISTYPED_TENS.contains(&word).then_some(Meaning::Number(10));
    card.or_else(|| is_named_joker(word).then_some(Card::Joker)).map(Meaning::Card).or_else(ten).or_else(half)
}

/// Such as `RedJoker` or `JK2`.
fn is_named_joker(word: &str) -> bool {
    let is_kind = |kind: &str| kind.is_empty() || is_in(JOKER_KINDS, kind);
    let mut sides = JOKERS.split(' ').filter_map(|name| word.split_once(name));
    sides.any(|(before, after)| is_kind(before) && (is_kind(after) || is_in("1 2", after)))
}

/// The cards that are run together in a word, and whatever lies between them.
fn run(word: &str, alphabet: &Alphabet, suit_first: bool) -> Vec<(Range<usize>, Meaning)> {
    let (mut run, mut at) = (Vec::<(Range<usize>, Meaning)>::new(), 0);
    while let Some(next) = word[at..].chars().next() {
        let found = first_card(&word[at..], alphabet, suit_first);
        let end = found.map_or(at + next.len_utf8(), |(_, rest)| word.len() - rest.len());
        match (found, run.last_mut()) {
            (Some((card, _)), _) => run.push((at..end, Meaning::Card(card))),
            (None, Some((bytes, Meaning::Other))) => bytes.end = end,
            (None, _) => run.push((at..end, Meaning::Other)),
        }
        at = end;
    }
    run
}

/// The longest card that `text` starts with, and what follows it.
fn first_card<'a>(text: &'a str, alphabet: &Alphabet, suit_first: bool) -> Option<(Card, &'a str)> {
    let is_first = |(half, ..): &(Half, Form, &str)| matches!(half, Half::Suit(_)) == suit_first;
    let pairs = halves(text, alphabet).filter(is_first).flat_map(|(first, first_form, rest)| {
        halves(rest.strip_prefix("of").unwrap_or(rest), alphabet).filter_map(move |(second, second_form, rest)| {
            match [(first, first_form), (second, second_form)] {
                // “Aces” is no ace of spades, and “has” no ace of hearts.
                [(Half::Rank(_), Form::Name), (_, Form::Letter)] | [(Half::Suit(_), Form::Letter), (_, Form::Name)] => {
                    None
                }
                [(Half::Rank(rank), _), (Half::Suit(suit), _)] | [(Half::Suit(suit), _), (Half::Rank(rank), _)] => {
                    Some((Card::Playing(rank, suit), rest))
                }
                _ => None,
            }
        })
    });
    let jokers = JOKERS.split(' ').filter_map(|name| Some((Card::Joker, text.strip_prefix(name)?)));
    let pictured = text.chars().next().and_then(|c| Some((pictured(c)?, &text[c.len_utf8()..])));
    pairs.chain(jokers).chain(pictured).min_by_key(|(_, rest)| rest.len())
}

/// Every rank and suit that `text` starts with, and what follows each.
fn halves<'a>(text: &'a str, alphabet: &Alphabet) -> impl Iterator<Item = (Half, Form, &'a str)> {
    // Some programs write a ten as 0, to keep every code to two characters.
    const DIGITS: [&str; 15] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14"];
    const PADDED: [&str; 9] = ["01", "02", "03", "04", "05", "06", "07", "08", "09"];
    let numbers = DIGITS.into_iter().zip([10].into_iter().chain(1..)).chain(PADDED.into_iter().zip(1..));
    let numbers = numbers.chain(MISTYPED_TENS.map(|ten| (ten, 10)));
    let numbers = numbers.filter_map(|(digits, number)| Some((digits, Half::Rank(rank_of(number)?))));
    let symbols = ["♣", "♥", "♠", "♦"].into_iter().zip(Suit::ALL.map(Half::Suit));
    let first = text.bytes().next();
    let names = if first.is_some_and(|first| first.is_ascii_alphabetic()) { &NAMES[..] } else { &[] };
    (names.iter().map(|&spelt| (spelt, Form::Name)))
        .chain(alphabet.letters().map(|spelt| (spelt, Form::Letter)))
        .chain(numbers.chain(symbols).map(|spelt| (spelt, Form::Sign)))
        .filter(move |((spelling, _), _)| spelling.bytes().next() == first)
        .filter_map(|((spelling, half), form)| Some((half, form, text.strip_prefix(spelling)?)))
}

/// Unicode's cards are sixteen to a suit, with a knight before the queen and a joker last.
fn pictured(c: char) -> Option<Card> {
    let index = (c as usize).checked_sub(0x1f0a0)?;
    let suit = *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(index / 16)?;
    match (index % 16) as u8 {
        12 => None,
        15 => Some(Card::Joker),
        value => Some(Card::Playing(Rank::try_from(value - u8::from(value > 12)).ok()?, suit)),
    }
}
