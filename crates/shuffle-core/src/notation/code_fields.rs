//! Splits program code, in no one language, into values and the keys that they stand under.

use std::mem;

use itertools::Itertools;

use super::{headings::Heading, words::is_remark};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    /// A name, a number or a string.
    Value,
    Key,
    Open,
    Close,
    /// A comma, a semicolon or the end of a line.
    Comma,
    /// What starts an item that has no brackets: a dash in YAML, or a tag.
    Item,
    Comment,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub sort: Sort,
    pub text: &'a str,
    pub line: usize,
}

pub(super) struct Field<'a> {
    pub key: Option<&'a str>,
    pub value: String,
    /// Its first token, which is its key if it has one.
    pub start: usize,
    /// The token after its last.
    pub end: usize,
}

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];
const ASSIGNMENTS: [&str; 5] = ["=>", ":=", "->", ":", "="];
/// A quotation mark that is not closed within so many characters opens no string.
const LONGEST_STRING: usize = 200;

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut at, mut line) = (Vec::<Token>::new(), 0, 1);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let after = &rest[first.len_utf8()..];
        let follows_word = before.ends_with(char::is_alphanumeric);
        let is_symbol = first == ':' && after.starts_with(char::is_alphabetic) && !before.ends_with(is_in_value);
        let (token, length) = if let Some(length) = comment_length(rest) {
            (Some((Sort::Comment, &rest[..length])), length)
        } else if let Some((string, length)) = string(first, after).filter(|_| !follows_word) {
            (Some((Sort::Value, string)), length)
        } else if let Some(mark) = ASSIGNMENTS.iter().find(|&mark| rest.starts_with(mark) && !is_symbol) {
            let last = tokens.last_mut().filter(|last| last.sort == Sort::Value && is_name(last.text));
            last.into_iter().for_each(|last| last.sort = Sort::Key);
            (None, mark.len())
        } else if let Some((tag, length)) = bare_tag(rest) {
            (Some((if tag.starts_with('/') { Sort::Comma } else { Sort::Key }, tag)), length)
        } else {
            let sort = match first {
                '(' | '[' | '{' => Some(Sort::Open),
                ')' | ']' | '}' => Some(Sort::Close),
                ',' | ';' | '\n' => Some(Sort::Comma),
                '<' => Some(Sort::Item),
                '-' if after.starts_with(' ') => Some(Sort::Item),
                _ => None,
            };
            match (sort, usize::from(is_symbol) + word_length(if is_symbol { after } else { rest })) {
                (Some(sort), _) => (Some((sort, &rest[..1])), 1),
                (None, 0) => (None, first.len_utf8()),
                (None, length) => (Some((Sort::Value, &rest[..length])), length),
            }
        };
        tokens.extend(token.map(|(sort, text)| Token { sort, text, line }));
        line += rest[..length].matches('\n').count();
        at += length;
    }
    mark_keywords(&mut tokens);
    tokens
}

/// Each value, with its key. The words after a key are one value, and a constructor's name is none.
pub(super) fn fields<'a>(tokens: &[Token<'a>]) -> Vec<Field<'a>> {
    let (mut fields, mut key, mut is_open) = (Vec::<Field>::new(), None, false);
    for (at, token) in tokens.iter().enumerate() {
        let continues = mem::take(&mut is_open);
        let is_called = tokens.get(at + 1).is_some_and(|next| next.sort == Sort::Open) && is_name(token.text);
        match (token.sort, fields.last_mut()) {
            (Sort::Key, _) => key = Some(at),
            (Sort::Value, _) if is_called => {}
            (Sort::Value, Some(last)) if continues => {
                last.value.extend([" ", bare(token.text)]);
                (last.end, is_open) = (at + 1, true);
            }
            (Sort::Value, _) => {
                let (start, value) = (key.take(), bare(token.text).into());
                is_open = start.is_some();
                let key = start.map(|start| bare(tokens[start].text));
                fields.push(Field { key, value, start: start.unwrap_or(at), end: at + 1 });
            }
            // A key reaches into `Rank(9)`, but not into a list.
            (Sort::Open, _) => key = key.filter(|_| tokens.get(at + 2).is_some_and(|next| next.sort == Sort::Close)),
            (Sort::Comment, _) => {}
            (Sort::Close | Sort::Comma | Sort::Item, _) => key = None,
        }
    }
    fields
}

/// In Lisp's `(card :r 9 :s :hearts)`, nothing but its place tells a key from a value.
fn mark_keywords(tokens: &mut [Token]) {
    let mut in_vector = false;
    for at in 1..tokens.len().saturating_sub(1) {
        let [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
        in_vector = if before.sort == Sort::Open { before.text == "[" } else { in_vector };
        if token.text.starts_with(':') && before.sort != Sort::Key && after.sort == Sort::Value && !in_vector {
            tokens[at].sort = Sort::Key;
        }
    }
}

/// `Suit.HEARTS`, `Suit::Hearts`, `SUIT_HEARTS` and `:hearts` all say hearts.
pub(super) fn bare(text: &str) -> &str {
    if !is_name(text) || text.contains([' ', '/']) {
        return text;
    }
    let name = text.rsplit(['.', ':', '$']).find(|part| !part.is_empty()).unwrap_or(text);
    match name.split_once('_') {
        Some((kind, value)) if matches!(Heading::of(kind), Heading::Suit | Heading::Rank | Heading::Blank) => value,
        _ => name,
    }
}

fn is_name(text: &str) -> bool {
    text.trim_start_matches(['.', ':', '$', '_']).starts_with(char::is_alphabetic)
}

fn is_in_value(c: char) -> bool {
    !c.is_whitespace() && !"()[]{}<>,;:=".contains(c)
}

fn word_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| match c {
        ':' => !text[at..].starts_with("::") && !text[..at].ends_with(':'),
        '-' => text[at..].starts_with("->"),
        '/' => true,
        _ => !is_in_value(c) || QUOTES.iter().any(|&(open, _)| c == open),
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(text.find("*/").map_or(text.len(), |end| end + 2));
    }
    let is_comment = text.starts_with("//") || text.starts_with("-- ") || text.strip_prefix('#').is_some_and(is_remark);
    is_comment.then(|| text.find('\n').unwrap_or(text.len()))
}

/// The string that `quote` opens, and its length with both quotation marks.
fn string(quote: char, after: &str) -> Option<(&str, usize)> {
    let &(_, close) = QUOTES.iter().find(|&&(open, _)| open == quote)?;
    let mut line = after.char_indices().take(LONGEST_STRING).take_while(|&(_, c)| c != '\n');
    let (end, _) = line.find(|&(at, c)| c == close && !after[..at].ends_with('\\'))?;
    let length = end + close.len_utf8();
    (!after[length..].starts_with(char::is_alphanumeric)).then(|| (after[..end].trim(), quote.len_utf8() + length))
}

/// The name in `<suit>` or `</suit>`, and the tag's length.
fn bare_tag(text: &str) -> Option<(&str, usize)> {
    let inside = text.strip_prefix('<')?;
    let (end, mark) = inside.char_indices().find_or_last(|&(at, c)| !(c.is_alphabetic() || (at, c) == (0, '/')))?;
    (mark == '>' && end > 0).then(|| (&inside[..end], end + 2))
}
