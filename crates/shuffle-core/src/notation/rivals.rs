//! Makes sure that no word which names a suit or rank is passed over while another beside it is taken for one.

use super::{
    problem::{Fault, Problem},
    row::{Item, Row},
    spelling::Meaning,
    vocabulary::{Half, OF},
    words::Word,
};
use crate::Card;

/// Refuses a row in which a card is made of two words, and a third could as well be one of them.
pub(super) fn check(row: &Row) -> Result<(), Problem> {
    let (words, mut card) = (&row.line.words, row.items.iter().find(|item| item.is_card()));
    let within = |item: &Item| {
        let [first, last] = [item.start, item.end].map(|at| words.partition_point(|word| word.start < at));
        first..last
    };
    for item in &row.items {
        card = Some(item).filter(|item| item.is_card()).or(card);
        let Some(card) = card.filter(|_| item.is_word()) else { continue };
        if let Some(at) = within(item).find(|&at| is_rival(row, at, card, &words[within(card)])) {
            let fault = Fault::Rival { taken: row.text(&[*card]).into(), passed_over: words[at].text.into() };
            return Err(fault.at(row.line.number));
        }
    }
    Ok(())
}

/// Whether the row's word at `at` says something else than the word of its kind among a card's `halves`.
fn is_rival(row: &Row, at: usize, card: &Item, halves: &[Word]) -> bool {
    let word = row.line.words[at];
    let (Meaning::Half(half), Some(Card::Playing(rank, suit))) = (word.meaning, card.card()) else { return false };
    let taken = halves.iter().find(|taken| match half {
        Half::Rank(other) => other != rank && taken.rank().is_some(),
        Half::Suit(other) => other != suit && taken.suit().is_some(),
    });
    let Some(taken) = taken.filter(|_| !halves.iter().any(|word| word.is_in(OF))) else { return false };
    // A note may speak of a broken heart, or start with “a”.
    let is_in_phrase = row.line.words[at.saturating_sub(1)..].windows(2).take(1 + usize::from(at > 0)).any(|pair| {
        pair.iter().any(|word| word.meaning == Meaning::Other) && &row.line.text[pair[0].end()..pair[1].start] == " "
    });
    !is_in_phrase || is_letter(taken) && !is_letter(&word)
}

fn is_letter(word: &Word) -> bool {
    matches!(word.text.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}
