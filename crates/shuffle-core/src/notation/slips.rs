//! Makes sure that nothing which may be a mistyped card is passed over while that card is missing.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    census,
    direction::is_end_label,
    listing::{Aside, Listing, Setting},
    numbered,
    problem::{Fault, Problem},
    spelling::Meaning,
    vocabulary::{Alphabet, Half, JOKER_KINDS, NAMES, OF, fold, within_a_slip},
    words::{Word, words},
};
use crate::{Card, Position, Rank, Suit};

/// With no more than this missing, a whole pack was probably meant, and a slight likeness is enough.
const NEARLY_WHOLE: usize = 12;

pub(super) fn check(listing: &Listing, alphabet: &Alphabet) -> Result<(), Problem> {
    let cards = listing.cards();
    let mut wanting = census::wanting(&cards);
    let highest = census::highest(&cards);
    // Nothing says where a numbered deck ends.
    wanting.extend(highest.and_then(|highest| numbered::card(highest + 1)));
    let positions = listing.entries.iter().filter_map(|entry| entry.number(0)).collect();
    let list = List { cards: cards.len(), wanting, positions, is_numbered: highest.is_some() };
    for aside in listing.asides.iter().filter(|aside| aside.setting != Setting::Column) {
        let mut words = words(&aside.text, alphabet);
        words.retain(|word| word.meaning != Meaning::Dash);
        if words.is_empty() || is_end_label(&aside.text) {
            continue;
        }
        let likely =
            list.wanting.iter().copied().filter(|&card| list.may_be(card, aside, &words)).take(2).collect_vec();
        if !likely.is_empty() || list.is_out_of_place(aside, &words) || may_be_joker(aside, &words) {
            let likely = likely
                .into_iter()
                .exactly_one()
                .ok()
                .filter(|_| aside.setting != Setting::AmongCards && !list.is_numbered);
            return Err(Fault::NotACard { text: aside.text.clone(), place: Position::from_index(aside.after), likely }
                .at(aside.line));
        }
    }
    Ok(())
}

struct List {
    cards: usize,
    /// The cards that a full pack has more of.
    wanting: Vec<Card>,
    positions: HashSet<u32>,
    is_numbered: bool,
}

impl List {
    /// Whether words stand where only a card should, whatever they look like.
    fn is_out_of_place(&self, aside: &Aside, words: &[Word]) -> bool {
        let is_short = !self.wanting.is_empty();
        let is_scrap = |word: &Word| fold(word.text).chars().count() <= if has_sign(word) { 4 } else { 3 };
        let only_scraps = words.iter().all(is_scrap);
        let is_lone_scrap = words.len() == 1 && only_scraps;
        match aside.setting {
            Setting::AmongCards => is_short || is_lone_scrap && is_codelike(&words[0]),
            // Numbers that each have words beside them are positions, of cards that could not be read.
            Setting::Note => self.is_numbered,
            Setting::Label => is_short && is_lone_scrap && aside.after > 0 && self.wanting.len() <= NEARLY_WHOLE,
            Setting::Line if is_short => {
                let is_inside = (1..self.cards).contains(&aside.after);
                let is_heading = aside.text.ends_with(':')
                    || words.len() > 2
                    || words.len() == 2 && matches!(words[1].meaning, Meaning::Number(_));
                let is_lost_position = |word: &Word| {
                    matches!(word.meaning, Meaning::Number(number)
                        if 2 * self.positions.len() > self.cards
                            && number as usize <= self.cards + NEARLY_WHOLE
                            && !self.positions.contains(&number))
                };
                let is_lost_entry =
                    is_lost_position(&words[0]) || words.len() <= 4 && words.last().is_some_and(is_lost_position);
                is_inside && !is_heading
                    || is_lost_entry
                    || is_lone_scrap && self.wanting.len() <= NEARLY_WHOLE
                    || self.is_numbered && only_scraps
            }
            _ => false,
        }
    }

    fn may_be(&self, card: Card, aside: &Aside, words: &[Word]) -> bool {
        let (rank, suit) = match card {
            Card::Playing(rank, suit) => (rank, suit),
            Card::Numbered(number) => return words[0].meaning == Meaning::Number(number.get().into()),
            Card::Joker => return false,
        };
        let nearly_whole = self.wanting.len() <= NEARLY_WHOLE;
        let is_label = aside.setting == Setting::Label;
        // In a sentence, “as” is only a word. After what may be a mistyped position, it is a card again.
        let is_entry = words.len() <= 2 || has_sign(&words[0]) && words[1].meaning == Meaning::Card(card);
        let is_it = |word: &Word| word.meaning == Meaning::Card(card) && (is_codelike(word) || is_entry);
        match aside.setting {
            Setting::Filler => return nearly_whole && is_near_code(&words[0], rank, suit),
            Setting::Note => return words.iter().any(|word| is_it(word) && is_codelike(word)),
            _ if words.iter().any(is_it) && (nearly_whole || !is_label || aside.after > 0) => return true,
            _ => {}
        }
        let is_rank = |word: &Word| word.rank() == Some(rank) || is_near_name(word, Half::Rank(rank));
        let is_suit = |word: &Word| word.suit() == Some(suit) || is_near_name(word, Half::Suit(suit));
        let words = &words[..words.len().min(16)];
        let mut pairs = words.iter().filter(|word| !word.is_in(OF)).tuple_windows();
        if pairs.any(|(one, next)| is_rank(one) && is_suit(next) || is_suit(one) && is_rank(next)) {
            return true;
        }
        let is_named = |word: &Word| is_suit(word) || is_rank(word) && !matches!(word.meaning, Meaning::Number(_));
        let is_like = |words: &[Word]| match words {
            [] => false,
            [sign, value] if sign.text.chars().count() == 1 && is_rank(value) => nearly_whole,
            [first, of, _, _, ..] if of.is_in(OF) && is_rank(first) => nearly_whole,
            [first, ..] if nearly_whole && words.len() <= 3 && (is_rank(first) || words.iter().any(is_named)) => true,
            [only] => {
                is_near_code(only, rank, suit) && (is_codelike(only) || !is_label)
                    || only.rank() == Some(rank) && !is_label
            }
            [first, of, last] if of.is_in(OF) => is_rank(first) || is_suit(last),
            [first, ..] => nearly_whole && is_codelike(first) && is_near_code(first, rank, suit),
        };
        is_like(words) || matches!(words[0].meaning, Meaning::Number(_)) && is_like(&words[1..])
    }
}

/// A deck may have any number of jokers, so one is always missing.
fn may_be_joker(aside: &Aside, words: &[Word]) -> bool {
    let words = words
        .iter()
        .filter(|word| !matches!(word.meaning, Meaning::Number(_)) && !word.is_in(JOKER_KINDS))
        .collect_vec();
    let is_like = |word: &&Word| {
        let is_other_word = word.is_in("poker jokers") && (words.len() > 1 || word.is_in("poker") && aside.after == 0);
        word.meaning == Meaning::Card(Card::Joker)
            || within_a_slip(&fold(word.text), "joker") && !is_other_word
            || within_a_slip(&fold(word.text), "jk") && words.len() == 1 && !matches!(word.meaning, Meaning::Card(_))
    };
    let is_denied = words.iter().any(|word| word.is_in("no not without sans sin ohne senza"));
    let looked_at = if words.len() > 2 { &words[..1] } else { &words[..] };
    // The words before a list take in a mistyped first card, as in `stack = ['Joer', …]`.
    let ends_label = aside.setting != Setting::Line
        && words.last().is_some_and(|last| last.meaning == Meaning::Other && is_like(last));
    let is_split = words.len() == 2 && within_a_slip(&fold(&aside.text), "joker");
    let is_set_apart = matches!(aside.setting, Setting::Note | Setting::Filler | Setting::Comment);
    !is_set_apart && !is_denied && (ends_label || is_split || looked_at.iter().any(is_like))
}

fn has_sign(word: &Word) -> bool {
    !word.text.chars().all(char::is_alphabetic)
}

/// Whether a word is written as codes are, and not as words are.
fn is_codelike(word: &Word) -> bool {
    has_sign(word) || !word.text.contains(char::is_lowercase)
}

fn is_near_code(word: &Word, rank: Rank, suit: Suit) -> bool {
    let word = fold(word.text);
    let ranks = || [rank.letter().to_ascii_lowercase().to_string(), rank.value().to_string()];
    let suits = [suit.letter().to_ascii_lowercase(), ['♣', '♥', '♠', '♦'][suit as usize]];
    word.chars().count() <= 4
        && ranks().iter().cartesian_product(suits).any(|(rank, suit)| {
            within_a_slip(&word, &format!("{rank}{suit}")) || within_a_slip(&word, &format!("{suit}{rank}"))
        })
}

/// A name with a slip in it, or run together with something that is not the other half of a card.
fn is_near_name(word: &Word, half: Half) -> bool {
    word.meaning == Meaning::Other && {
        let word = fold(word.text);
        NAMES.iter().filter(|(name, of)| *of == half && name.len() > 2).any(|(name, _)| {
            within_a_slip(&word, name) && word.len().max(name.len()) > 3
                || word.len() > name.len() + 1
                    && name.len() > 3
                    && (word.starts_with(name) || word.ends_with(name))
                    && !word.contains(['\'', '’'])
        })
    }
}
