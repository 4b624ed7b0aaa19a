//! Reading a list of sections as people write it.

use itertools::Itertools;

use super::{CARDS, DealError, Goal, Section, check, require};
use crate::{Count, count::excerpt};

const SECTIONS: Count = Count::new("The number of sections", 1, 40);
const SIZE: Count = Count::new("The number of cards in it", 1, CARDS.max());
const FIXED: Count = Count::new("The number of its cards in each pack", 1, Goal::EACH.max());
const LONGEST_NAME: usize = 24;
/// A deck list seldom has more copies of a card than this.
const MOST_COPIES: usize = 4;
const TIMES: [char; 4] = ['x', 'X', '×', '*'];
const SEPARATORS: [char; 3] = [':', '=', '\t'];
const DASHES: [char; 3] = ['-', '–', '—'];
const PER_PACK: [&str; 6] = ["per pack", "a pack", "in each pack", "in every pack", "each", "/pack"];

pub(super) fn read(text: &str) -> Result<Vec<Section>, DealError> {
    let sections = entries(text).iter().map(|entry| section(entry)).collect_vec();
    let counted = sections.iter().flatten().filter(|section| section.cards > MOST_COPIES).count();
    require(
        sections.len() <= SECTIONS.max() as usize || 2 * counted > sections.len(),
        "This looks like a list of cards. Give a count for each section instead, such as “White: 50”.",
    )?;
    check(SECTIONS, sections.len())?;
    sections.into_iter().collect()
}

/// The text of each section. A comma parts two of them, unless what follows it is more of the same one.
fn entries(text: &str) -> Vec<String> {
    let join = |before: String, piece: String| {
        let (number, fixed) = without_fixed(piece.trim());
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        let is_bare = is_number(without_cards(number.trim_end_matches(')')));
        if digits == 3 && before.ends_with(char::is_numeric) && (is_bare || is_number(before.trim())) {
            Ok(format!("{before},{piece}"))
        } else if is_bare && !before.contains(char::is_numeric) {
            Ok(format!("{before}:{piece}"))
        } else if number.is_empty() && fixed.is_some() {
            Ok(format!("{before} {piece}"))
        } else {
            Err((before, piece))
        }
    };
    let entries = text.split(['\n', '\r', ';']).flat_map(|line| line.split(',').map(String::from).coalesce(join));
    entries.map(|entry| entry.trim().to_owned()).filter(|entry| !entry.is_empty()).collect()
}

fn section(entry: &str) -> Result<Section, DealError> {
    let unclear = || DealError(format!("“{}” is not a name and a number, such as “White: 50”.", excerpt(entry)));
    let (sized, each) = without_fixed(entry);
    // The X of “Set X 50” is part of its name.
    let (name, cards, each) = (name_and_size(sized).map(|(name, cards)| (name, cards, each)))
        .or_else(|| name_and_size(entry).map(|(name, cards)| (name, cards, None)))
        .ok_or_else(unclear)?;
    if name.chars().count() > LONGEST_NAME {
        return Err(DealError(format!("The name “{}” is over {LONGEST_NAME} characters.", excerpt(name))));
    }
    let number = |limits: Count, text| {
        limits.parse(text).map(|n| n as usize).map_err(|why| DealError(format!("Section “{name}”: {why}")))
    };
    Ok(Section { name: name.into(), cards: number(SIZE, cards)?, each: each.map(|k| number(FIXED, k)).transpose()? })
}

/// Takes a number for every pack, such as `x1` or `(1 per pack)`, off the end.
fn without_fixed(entry: &str) -> (&str, Option<&str>) {
    let open = entry.trim_end_matches(')');
    let in_words = PER_PACK.iter().find_map(|words| without_suffix(open, words));
    let numbered = in_words.unwrap_or(open).trim_end();
    let (before, number) = numbered.split_at(numbered.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let before_times = before.trim_end().strip_suffix(TIMES).filter(|before| !before.ends_with(char::is_alphabetic));
    match before_times.or(in_words.and(Some(before))) {
        Some(before) if !number.is_empty() => (before.trim_end_matches([' ', '\t', '(']), Some(number)),
        _ => (entry, None),
    }
}

/// Reads `White: 50`, `White 50`, `White (50)` or `50 White`.
fn name_and_size(text: &str) -> Option<(&str, &str)> {
    let starts_number = |at: &usize| text[at + 1..].starts_with(char::is_numeric);
    let separated = text.rsplit_once(SEPARATORS).filter(|(name, _)| !name.trim().is_empty());
    let (name, size) = match (separated, text.match_indices([' ', '(']).map(|(at, _)| at).find(starts_number)) {
        (Some((size, name)), _) if is_number(size.trim()) && !name.trim().starts_with(char::is_numeric) => (name, size),
        (Some(parts), _) => parts,
        (None, Some(at)) => {
            let at = text.rfind('(').filter(starts_number).filter(|_| text.ends_with(')')).unwrap_or(at);
            (text[..at].trim_end().trim_end_matches(DASHES), &text[at..])
        }
        (None, None) => size_first(text)?,
    };
    let name = name.trim_start().trim_end_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let size = without_cards(size.trim().trim_start_matches('(').trim_end_matches(')'));
    (!name.is_empty() && !size.contains(' ')).then_some((name, size))
}

/// Reads `50 White`, `50x White` or `50 cards of White`, as a name and a size.
fn size_first(text: &str) -> Option<(&str, &str)> {
    let (size, name) = text.split_once(char::is_whitespace)?;
    let (size, name) = (size.trim_end_matches(TIMES), name.trim_start());
    let name = ["x ", "× ", "- ", "– ", "cards of "].iter().find_map(|link| name.strip_prefix(link)).unwrap_or(name);
    is_number(size).then_some((without_cards(name), size))
}

fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(|c| c.is_ascii_digit() || c == ',')
}

fn without_cards(text: &str) -> &str {
    let rest = ["cards", "card"].iter().find_map(|word| without_suffix(text, word));
    rest.filter(|rest| !rest.ends_with(char::is_alphabetic)).unwrap_or(text).trim_end()
}

fn without_suffix<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(rest)
}
