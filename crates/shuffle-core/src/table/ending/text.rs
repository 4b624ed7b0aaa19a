//! A partial ending as people write it. Single cards are left to the one reader, in [`notation`].

use itertools::Itertools;

use super::EndingError;
use crate::{Card, Deck, Position, count::excerpt, notation};

/// The words that lead from cards to their positions. So does "to", in a line that has none of these.
const LINKS: [&str; 3] = ["at", "on", "in"];
/// The words between the ends of a range.
const TO: [&str; 2] = ["to", "through"];
/// Words that may stand among positions, or before cards, and say nothing.
const FILLERS: [&str; 8] = [",", "and", "the", "position", "positions", "all", "with", "then"];

pub(super) fn read(text: &str, deck: &Deck) -> Result<Vec<(Card, Position)>, EndingError> {
    let mut places = Vec::new();
    for line in text.split([';', '\n']) {
        let line = line.replace("->", "→").replace("=>", "→").replace(['(', ')', '#'], " ");
        let line = line.replace([':', '=', '@', '→'], " at ").replace([',', '.'], " , ").replace('&', " and ");
        let line = line.replace(['–', '—'], "-").split('-').map(str::trim).join("-");
        let words = line.split_whitespace().collect_vec();
        let links = if words.iter().any(|word| is_among(word, &LINKS)) { &LINKS[..] } else { &["to"] };
        let mut rest = without_fillers(&words);
        while !rest.is_empty() {
            if let Some(place) = take_position_first(&mut rest, deck)? {
                places.push(place);
                rest = without_fillers(rest);
                continue;
            }
            let link = rest.iter().position(|word| is_among(word, links)).filter(|&at| at > 0);
            let named;
            (named, rest) = match (unlinked(&rest[..link.map_or(rest.len(), |at| at + 1)], deck), link) {
                (Some(at), _) => rest.split_at(at),
                (None, Some(at)) => (&rest[..at], &rest[at + 1..]),
                (None, None) => return Err(EndingError::Form(quote(rest))),
            };
            let is_last = rest.iter().all(|word| is_position(word) || is_among(word, &FILLERS) || is_among(word, &TO));
            places.extend(clause(named, &mut rest, is_last, deck)?);
            if places.len() > deck.cards().len() {
                // A position is taken twice by now, which the caller reports.
                return Ok(places);
            }
        }
    }
    if places.is_empty() { Err(EndingError::Form(excerpt(text.trim()))) } else { Ok(places) }
}

/// Where positions follow their cards with no word between, as in `AS 5`. Numbered cards need such a word.
fn unlinked(words: &[&str], deck: &Deck) -> Option<usize> {
    let at = (1..words.len()).find(|&at| {
        let starts_card = words
            .get(at + 1)
            .is_some_and(|next| is_among(next, &["of"]) || is_among(next, &LINKS) || is_one_card(&words[at..at + 2]));
        let follows_card = (2..=at.min(3)).any(|length| is_one_card(&words[at - length..at]));
        let ends_card = is_one_card(&words[at - 1..=at]) && !follows_card;
        is_position(words[at]) && !starts_card && !ends_card && !is_among(words[at - 1], &[",", "and"])
    })?;
    let named = &words[..at - words[..at].iter().rev().take_while(|word| is_among(word, &FILLERS)).count()];
    let has_faces = |cards: Vec<Card>| cards.first().is_some_and(|card| !matches!(card, Card::Numbered(_)));
    let are_cards = of_kinds(named, deck) != Ok(None) || notation::read_cards(&named.join(" ")).is_ok_and(has_faces);
    are_cards.then_some(named.len())
}

/// Takes a position and then one card, as in `5 AS` or `5: ace of spades`, if nothing else is before the next comma.
fn take_position_first(rest: &mut &[&str], deck: &Deck) -> Result<Option<(Card, Position)>, EndingError> {
    let [first, after @ ..] = *rest else { return Ok(None) };
    let after = if matches!(after, ["at" | ",", ..]) { &after[1..] } else { after };
    let (named, after) = after.split_at(after.iter().position(|&word| word == ",").unwrap_or(after.len()));
    let leads = is_position(first) && !rest.get(..2).is_some_and(is_one_card);
    let card = leads.then(|| notation::read_card(&named.join(" "))).flatten();
    let Some(card) = card.filter(|card| !matches!(card, Card::Numbered(_))) else { return Ok(None) };
    let Some(&[number]) = take_numbers(&mut &rest[..1], 1, deck.cards().len())?.as_deref() else { return Ok(None) };
    *rest = after;
    Ok(Position::from_number(number).map(|position| (card, position)))
}

fn is_one_card(words: &[&str]) -> bool {
    matches!(notation::read_card(&words.join(" ")), Some(Card::Playing(..)))
}

fn is_position(word: &str) -> bool {
    is_among(word, &["top", "bottom", "face"]) || word.split('-').all(|end| number(end).is_some())
}

fn number(word: &str) -> Option<usize> {
    let word = word.to_lowercase();
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    digits.unwrap_or(&word).parse().ok()
}

/// The cards that are `named`, with their positions from the start of `rest`. The number of cards says where the
/// positions end, since the next card may itself begin with a number.
fn clause(
    named: &[&str],
    rest: &mut &[&str],
    is_last: bool,
    deck: &Deck,
) -> Result<Vec<(Card, Position)>, EndingError> {
    let kinds = of_kinds(named, deck)?;
    let mut cards = match &kinds {
        Some(cards) => cards.clone(),
        None => notation::read_cards(&named.join(" ")).map_err(|why| EndingError::Cards(why.to_string()))?,
    };
    let mut positions = Vec::new();
    *rest = without_fillers(rest);
    while (is_last || positions.len() < cards.len())
        && positions.len() <= deck.cards().len()
        && let Some(numbers) = take_numbers(rest, cards.len(), deck.cards().len())?
    {
        positions.extend(numbers.into_iter().flat_map(Position::from_number));
        *rest = without_fillers(rest);
    }
    // In a deck of several packs, "aces" may be one of each.
    if kinds.is_some() && positions.len() == cards.iter().unique().count() {
        cards = cards.into_iter().unique().collect();
    }
    if cards.len() != positions.len() || cards.is_empty() {
        return Err(EndingError::Count { words: quote(named), cards: cards.len(), positions: positions.len() });
    }
    Ok(cards.into_iter().zip(positions).collect())
}

/// Takes a number, a range or an end of the deck from the start of `rest`. An end has room for all `wanted` cards.
fn take_numbers(rest: &mut &[&str], wanted: usize, cards: usize) -> Result<Option<Vec<usize>>, EndingError> {
    let (ends, length) = match **rest {
        [word, ..] if is_among(word, &["top"]) => (Some((1, wanted.max(1))), 1),
        [word, ..] if is_among(word, &["bottom", "face"]) => (Some((cards + 1 - wanted.clamp(1, cards), cards)), 1),
        [first, to, last, ..] if wanted > 1 && is_among(to, &TO) => (number(first).zip(number(last)), 3),
        [word, ..] => {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            (number(first).zip(number(last)), 1)
        }
        [] => (None, 0),
    };
    let Some((first, last)) = ends else { return Ok(None) };
    if let Some(number) = [first, last].into_iter().find(|number| !(1..=cards).contains(number)) {
        return Err(EndingError::NoSuchPosition { number, cards });
    }
    *rest = &rest[length..];
    Ok(Some(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() }))
}

/// The deck's cards that words such as "the four aces and the kings" mean, if the words are only of that sort.
fn of_kinds(words: &[&str], deck: &Deck) -> Result<Option<Vec<Card>>, EndingError> {
    let words = words.iter().filter(|word| !is_among(word, &FILLERS)).map(|word| word.to_lowercase()).collect_vec();
    let is_value = |word: &String| Card::standard().any(|card| plurals(card)[0] == *word);
    let is_count = |at: usize| is_among(&words[at], &["four", "4"]) && words.get(at + 1).is_some_and(is_value);
    let kinds = (0..words.len()).filter(|&at| !is_count(at)).map(|at| &words[at]).collect_vec();
    let is_kind = |word: &&String| Card::standard().chain([Card::Joker]).any(|card| plurals(card).contains(word));
    if kinds.is_empty() || !kinds.iter().all(is_kind) {
        return Ok(None);
    }
    let of_kind = |kind: &String| {
        let cards = deck.cards().iter().copied().filter(|&card| plurals(card).contains(kind)).sorted().collect_vec();
        if cards.is_empty() { Err(EndingError::NoSuchKind(kind.clone())) } else { Ok(cards) }
    };
    kinds.into_iter().map(of_kind).flatten_ok().try_collect().map(Some)
}

/// The kinds that a card belongs to: its value and its suit, in the plural.
fn plurals(card: Card) -> Vec<String> {
    match card {
        Card::Playing(rank, suit) => vec![format!("{}s", rank.name()).replace("xs", "xes"), suit.name().into()],
        Card::Joker => vec!["jokers".into()],
        Card::Numbered(_) => Vec::new(),
    }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn without_fillers<'a, 'b>(words: &'a [&'b str]) -> &'a [&'b str] {
    &words[words.iter().take_while(|word| is_among(word, &FILLERS)).count()..]
}

fn quote(words: &[&str]) -> String {
    excerpt(&words.join(" ").replace(" ,", ","))
}
