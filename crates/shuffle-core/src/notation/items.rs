//! Joins neighbouring words into cards.

use super::{
    headings::Heading,
    ranges,
    row::{Item, Kind, Row},
    spelling::Meaning,
    vocabulary::{Alphabet, JOKER_KINDS, OF, fold},
    words::{Line, Word},
};
use crate::{Card, Rank, Suit};

/// Which neighbour a suit takes when it has a rank on either side, as in `1 ♠ 4`.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    RankFirst,
    SuitFirst,
}

/// The lines as rows, in the style that makes the most cards of them, or in both if they make as many.
pub(super) fn readings<'a>(lines: &'a [Line<'a>]) -> Vec<Vec<Row<'a>>> {
    let rows = |style| lines.iter().map(|line| Row { line, items: items(line, style) }).collect::<Vec<_>>();
    if !lines.iter().flat_map(|line| &line.words).any(|word| word.suit().is_some()) {
        return vec![ranges::expanded(rows(Style::RankFirst))];
    }
    let [one, other] = [Style::RankFirst, Style::SuitFirst].map(rows);
    let merit = |rows: &[Row]| {
        let stray = |item: &&Item| matches!(item.kind, Kind::Word | Kind::Rank(_));
        let strays = rows.iter().flat_map(|row| &row.items).filter(stray).count();
        (rows.iter().flat_map(Row::cards).count(), usize::MAX - strays)
    };
    let best = merit(&one).max(merit(&other));
    let differ = one.iter().zip(&other).any(|(one, other)| one.items != other.items);
    let styles = [Some(one), differ.then_some(other)].into_iter().flatten();
    styles.filter(|rows| merit(rows) == best).map(ranges::expanded).collect()
}

/// What a text is, if it is one thing and no more.
pub(super) fn only(text: &str, alphabet: &Alphabet) -> Option<Kind> {
    let line = Line::new(1, text, alphabet);
    let mut kinds =
        items(&line, Style::RankFirst).into_iter().map(|item| item.kind).filter(|&kind| kind != Kind::Filler);
    kinds.next().filter(|_| kinds.next().is_none() && line.comment.is_empty())
}

fn items(line: &Line, style: Style) -> Vec<Item> {
    let (mut items, mut rest) = (Vec::new(), &line.words[..]);
    while let [first, after @ ..] = rest {
        let card_follows = || card_at(line, after, style).is_some();
        let (kind, length) = match (card_at(line, rest, style), first.meaning) {
            (Some((card, length)), _) => (Some(Kind::Card(card)), length),
            (_, Meaning::Number(number)) => (Some(Kind::Number(number)), 1),
            (_, Meaning::Dash) => (Some(Kind::Dash), 1),
            (_, Meaning::Other) if first.is_in("to through thru") => (Some(Kind::To), 1),
            (_, Meaning::Other) if first.is_in("the and") && (card_follows() || starts_with(after, "the")) => {
                (Some(Kind::Filler), 1)
            }
            (_, Meaning::Other) if names_position(*first, after) && !card_follows() => (None, 1),
            _ => (Some(first.rank().map_or(Kind::Word, Kind::Rank)), 1),
        };
        items.extend(kind.map(|kind| Item { kind, start: first.start, end: rest[length - 1].end() }));
        rest = &rest[length..];
    }
    items
}

fn starts_with(words: &[Word], list: &str) -> bool {
    words.first().is_some_and(|word| word.is_in(list))
}

/// As in `Card 5` and `pos: 5`.
fn names_position(word: Word, after: &[Word]) -> bool {
    matches!(after.first(), Some(Word { meaning: Meaning::Number(_), .. }))
        && (word.is_in("card") || matches!(Heading::of(word.text), Heading::Position | Heading::Number))
}

/// The card that `words` start with, and how many words it takes.
fn card_at(line: &Line, words: &[Word], style: Style) -> Option<(Card, usize)> {
    let is_joker = |at: usize| words.get(at).is_some_and(|word| word.meaning == Meaning::Card(Card::Joker));
    let is_kind =
        |at: usize| words.get(at).is_some_and(|word| word.meaning == Meaning::Other && word.is_in(JOKER_KINDS));
    match words.first()?.meaning {
        Meaning::Card(Card::Joker) => Some((Card::Joker, 1 + usize::from(is_kind(1) && !is_joker(2)))),
        Meaning::Card(card) => pair_at(line, words, style).or(Some((card, 1))),
        Meaning::Other => (is_joker(1) && is_kind(0)).then_some((Card::Joker, 2)),
        Meaning::Dash => None,
        Meaning::Half(_) | Meaning::Number(_) => pair_at(line, words, style),
    }
}

/// A rank and a suit, either way round, with perhaps “of”, a dash or a field's name between them.
fn pair_at(line: &Line, words: &[Word], style: Style) -> Option<(Card, usize)> {
    let (first, next) = (words[0], *words.get(1)?);
    let is_named = next.meaning == Meaning::Other && (next.is_in(OF) || next.is_in("suit rank value"));
    let length = if is_named || next.meaning == Meaning::Dash { 3 } else { 2 };
    let second = *words.get(length - 1)?;
    let gap = &line.text[first.end()..second.start];
    let (rank, suit) = match (first.suit(), second.suit()) {
        (Some(_), _) if next.meaning == Meaning::Dash && starts_note(&words[length - 1..]) => return None,
        (Some(suit), _) => (rank_beside(second, first, gap)?, suit),
        (_, Some(suit)) => {
            let is_position =
                matches!(first.meaning, Meaning::Number(_)) && gap.contains(['.', ')']) && !gap.contains(".0");
            let looks_ahead =
                style == Style::SuitFirst && pair_at(line, &words[length - 1..], Style::RankFirst).is_some();
            (rank_beside(first, second, gap).filter(|_| is_named || !(is_position || looks_ahead))?, suit)
        }
        _ => return None,
    };
    Some((Card::Playing(rank, suit), length))
}

/// In `six clubs - a peg word` the “a” is no ace.
fn starts_note(words: &[Word]) -> bool {
    matches!(words, [article, noun, ..] if article.is_in("a") && noun.meaning == Meaning::Other)
}

/// “As” is the ace of spades, but in `as de cœur` and `Herz As` it is only an ace.
fn rank_beside(word: Word, suit: Word, gap: &str) -> Option<Rank> {
    let is_foreign = || {
        let name = fold(suit.text);
        name.len() > 2 && !Suit::ALL.iter().any(|suit| suit.name().starts_with(&name))
    };
    word.rank().or_else(|| Rank::all().next().filter(|_| word.is_in("as") && is_foreign() && !gap.contains(':')))
}
