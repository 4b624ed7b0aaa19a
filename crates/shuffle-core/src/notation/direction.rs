//! Which end of the deck a list starts from, by what is written round it.

use itertools::Itertools;

use super::{
    listing::{Aside, Entry, Listing, Setting},
    vocabulary::{is_in, plain_words, within_a_slip},
};

const TOP: &str = "top topmost haut dessus arriba oben alto cima topo boven";
const BOTTOM: &str = "bottom bottommost bas dessous abajo fondo unten basso baixo onder";
const FROM: &str = "from starting starts start beginning depuis du desde von dal van";
/// Words that make no difference to a phrase.
const SLIGHT: &str = "the card cards of deck pack is at on with to a al all en nach naar para hacia le la el de";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Unsaid,
    TopFirst,
    BottomFirst,
    /// Something is said that may mean either.
    Unclear,
}

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Top,
    Bottom,
    /// The bottom, but also many other things.
    Face,
    Back,
    From,
    First,
    Last,
    Up,
    Deal,
    /// Turns round whatever else is said.
    Contrary,
    Reversed,
    Other,
}

impl Direction {
    pub fn of(listing: &Listing) -> Self {
        let cards = listing.entries.len();
        let is_at_an_end = |aside: &&Aside| aside.after == 0 || aside.after == cards;
        let is_statement = |aside: &&Aside| !matches!(aside.setting, Setting::Note | Setting::Column);
        let statements =
            listing.asides.iter().filter(is_at_an_end).filter(is_statement).filter(|aside| !is_end_label(&aside.text));
        let stated = statements.map(|aside| stated(&aside.text, aside.after == 0));
        stated.chain([labelled(listing)]).fold(Self::Unsaid, Self::and)
    }

    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unsaid, said) | (said, Self::Unsaid) => said,
            _ if self == other => self,
            _ => Self::Unclear,
        }
    }
}

/// Whether words only name an end of the deck, as `(top)` and `Bottom card:` do.
pub(super) fn is_end_label(text: &str) -> bool {
    matches!(terms(text)[..], [Term::Top | Term::Bottom | Term::Face]) && !plain_words(text).contains(&"to".into())
}

/// One label that goes against the usual order may be a note on its card, so it takes two to turn a list over.
fn labelled(listing: &Listing) -> Direction {
    let labels = listing.asides.iter().filter(|aside| aside.setting != Setting::Column && is_end_label(&aside.text));
    let (first, last) = (listing.entries.first(), listing.entries.last());
    let upside_down = labels.filter_map(|aside| {
        let is_beside = |entry: Option<&Entry>| entry.is_some_and(|entry| entry.line == aside.line);
        let at_start = aside.after == 0 || aside.after == 1 && is_beside(first);
        let at_end =
            aside.after == listing.entries.len() || aside.after + 1 == listing.entries.len() && is_beside(last);
        (at_start || at_end).then(|| at_start != (terms(&aside.text) == [Term::Top]))
    });
    match upside_down.collect_vec()[..] {
        [] => Direction::Unsaid,
        [true, true] => Direction::BottomFirst,
        ref labels if labels.contains(&true) => Direction::Unclear,
        _ => Direction::TopFirst,
    }
}

fn stated(text: &str, is_heading: bool) -> Direction {
    use Term::{Back, Bottom, Contrary, Deal, Face, First, From, Last, Reversed, Top, Up};
    let terms = terms(text);
    let phrase = |at: usize| match terms[at..] {
        [Bottom, Deal, ..] => Direction::Unsaid,
        [Top, Bottom | Face | First, ..] | [Back, Face, ..] | [Bottom | Face, Last, ..] | [From, Top, ..] => {
            Direction::TopFirst
        }
        [Bottom | Face, Top | Back | First, ..] | [Top, Last, ..] | [From, Bottom | Face, ..] | [Bottom, Up, ..] => {
            Direction::BottomFirst
        }
        _ => Direction::Unsaid,
    };
    // The second word of one phrase is not the first of another: “top to bottom, first card the jack”.
    let (mut said, mut at) = (Direction::Unsaid, 0);
    while at < terms.len() {
        said = said.and(phrase(at));
        at += if phrase(at) == Direction::Unsaid || terms[at] == From { 1 } else { 2 };
    }
    let hints_at_bottom = |at: usize| match terms[at..] {
        [Bottom, Deal, ..] => false,
        [Bottom | Reversed, ..] | [Face, Up, ..] => true,
        _ => false,
    };
    let ends_at_top = plain_words(text).windows(2).any(|pair| pair == ["to", "top"]);
    match said {
        Direction::Unsaid if is_heading && (ends_at_top || (0..terms.len()).any(hints_at_bottom)) => Direction::Unclear,
        Direction::TopFirst | Direction::BottomFirst if terms.contains(&Contrary) => Direction::Unclear,
        said => said,
    }
}

fn terms(text: &str) -> Vec<Term> {
    let term = |word: &str| match word {
        _ if is_in(TOP, word) => Term::Top,
        _ if is_in(BOTTOM, word) || within_a_slip(word, "bottom") || word.starts_with("bottom") => Term::Bottom,
        _ if is_in(FROM, word) => Term::From,
        "face" => Term::Face,
        "back" => Term::Back,
        "first" => Term::First,
        "last" => Term::Last,
        "up" | "upward" | "upwards" => Term::Up,
        "deal" | "deals" | "dealing" => Term::Deal,
        "not" | "ends" | "ending" => Term::Contrary,
        "reverse" | "reversed" | "backward" | "backwards" | "inverted" | "upside" | "faceup" => Term::Reversed,
        _ => Term::Other,
    };
    plain_words(text).iter().filter(|word| !is_in(SLIGHT, word)).map(|word| term(word)).collect()
}
