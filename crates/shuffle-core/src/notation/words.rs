//! Splits text into lines of words.

use std::mem;

use super::{
    markup,
    spelling::{Meaning, meanings},
    vocabulary::{Alphabet, ENGLISH, Half, OF, fold, is_accent, is_in, rank_of},
};
use crate::{Rank, Suit};

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// Its first byte in the line.
    pub start: usize,
    pub meaning: Meaning,
}

pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without the comment.
    pub text: &'a str,
    pub comment: &'a str,
    pub words: Vec<Word<'a>>,
    pub after_blank: bool,
}

impl Word<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_in(self, list: &str) -> bool {
        is_in(list, &fold(self.text))
    }

    pub fn rank(self) -> Option<Rank> {
        match self.meaning {
            Meaning::Half(Half::Rank(rank)) => Some(rank),
            Meaning::Number(number) => rank_of(number),
            _ => None,
        }
    }

    pub fn suit(self) -> Option<Suit> {
        if let Meaning::Half(Half::Suit(suit)) = self.meaning { Some(suit) } else { None }
    }
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str, alphabet: &Alphabet) -> Self {
        let (text, comment) = text.split_at(comment_start(text));
        Self { number, text, comment: comment.trim(), words: words(text, alphabet), after_blank: false }
    }
}

/// Text with one kind of line break, symbols for suits in markup, and ASCII for the full-width forms that East Asian
/// keyboards type.
pub(super) fn tidied(text: &str) -> String {
    let tidy = |c| match c {
        '\r' | '\u{2028}' => '\n',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    markup::decoded(text.trim_start_matches('\u{feff}')).replace("\r\n", "\n").chars().map(tidy).collect()
}

/// The lines that have a word or a comment.
pub(super) fn lines<'a>(text: &'a str, alphabet: &Alphabet) -> Vec<Line<'a>> {
    let mut blank = false;
    let line = |(text, number)| {
        let line = Line::new(number, text, alphabet);
        let is_blank = line.comment.is_empty() && line.words.iter().all(|word| word.meaning == Meaning::Dash);
        let after_blank = mem::replace(&mut blank, is_blank);
        (!is_blank).then_some(Line { after_blank, ..line })
    };
    text.lines().zip(1..).filter_map(line).collect()
}

fn comment_start(line: &str) -> usize {
    let starts_comment = |&(at, mark): &(usize, char)| match mark {
        '#' => !line[..at].ends_with(is_in_word) && is_remark(&line[at + 1..]),
        '/' => line[at + 1..].starts_with('/'),
        _ => false,
    };
    line.char_indices().find(starts_comment).map_or(line.len(), |(at, _)| at)
}

/// Whether a `#` that has this after it starts a comment. `#12` is a position, `#S` a three with the shift key down,
/// and a spreadsheet's `#REF!` a cell that is lost.
pub(super) fn is_remark(after: &str) -> bool {
    const CELL_ERRORS: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
    let spaced = after.trim_start();
    let first = &spaced[..word_length(spaced)];
    if spaced.len() < after.len() || after.is_empty() || after.starts_with(['#', '!']) {
        let is_suit_sign = |word: &Word| word.suit().is_some() && fold(word.text).chars().count() == 1;
        return !(is_in(OF, &fold(first)) || words(first, ENGLISH).iter().any(is_suit_sign));
    }
    first.chars().count() > 2
        && first.starts_with(char::is_alphabetic)
        && !CELL_ERRORS.iter().any(|error| after.starts_with(error))
}

pub(super) fn words<'a>(line: &'a str, alphabet: &Alphabet) -> Vec<Word<'a>> {
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let (rest, after) = (&line[at..], &line[at + first.len_utf8()..]);
        let mut push = |start: usize, end: usize, meaning| {
            words.push(Word { text: &rest[start..end], start: at + start, meaning });
            end
        };
        let is_shifted_digit = || match first {
            '#' => !after.starts_with(|next: char| next.is_ascii_digit()),
            _ => fold(&after[..word_length(after)]).chars().count() == 1 && !after.starts_with(char::is_numeric),
        };
        at += match first {
            // An arrow makes no range.
            '-' if after.starts_with('>') => 1,
            '-' | '‐'..='―' | '−' | '…' => push(0, first.len_utf8(), Meaning::Dash),
            // Two or three dots are a range, and more lead the eye along.
            '.' => match rest.len() - rest.trim_start_matches('.').len() {
                dots @ 2..=3 => push(0, dots, Meaning::Dash),
                dots => dots,
            },
            '#' | '@' | '$' | '%' | '^' if is_shifted_digit() => push(0, 1 + word_length(after), Meaning::Other),
            _ if is_in_word(first) => {
                let (word, after) = rest.split_at(word_length(rest));
                meanings(word, alphabet)
                    .into_iter()
                    .for_each(|(bytes, meaning)| _ = push(bytes.start, bytes.end, meaning));
                word.len() + zero_decimals(word, after)
            }
            _ => first.len_utf8(),
        };
    }
    words
}

/// Spreadsheets write whole numbers as 4.0 or 4.00. This is the length of that ending.
fn zero_decimals(word: &str, after: &str) -> usize {
    let Some(decimals) = after.strip_prefix('.').filter(|_| word.parse::<u32>().is_ok()) else { return 0 };
    let zeros = &decimals[..word_length(decimals)];
    if !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0') { 1 + zeros.len() } else { 0 }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '?' | '\u{fffd}' | '♠'..='♧' | '❤' | '\u{1f0a0}'..='\u{1f0df}')
}

/// An apostrophe after a name belongs to it, so that “Jack's” is not the jack of spades.
fn word_length(text: &str) -> usize {
    let continues = |&(at, c): &(usize, char)| {
        let joins = || text[at + c.len_utf8()..].starts_with(|next: char| next.is_ascii_alphabetic());
        is_in_word(c) || (at > 0 && (is_accent(c) || (matches!(c, '\'' | '’') && joins())))
    };
    text.char_indices().find(|letter| !continues(letter)).map_or(text.len(), |(at, _)| at)
}
