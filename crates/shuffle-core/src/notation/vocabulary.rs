//! The names and letters of ranks and suits in several languages, all as [`fold`] leaves them.

use std::sync::LazyLock;

use crate::{Rank, Suit};

/// From the ace up: English, French, Spanish, German, Italian, Portuguese and Dutch.
const RANK_NAMES: [&str; 13] = [
    "ace as ass asso aas",
    "two deuce deux dos zwei due dois twee",
    "three trey trois tres drei tre drie",
    "four quatre cuatro vier quattro quatro",
    "five cinq cinco funf fuenf cinque vijf",
    "six seis sechs sei zes",
    "seven sept siete sieben sette sete zeven",
    "eight huit ocho acht otto oito",
    "nine neuf nueve neun nove negen",
    "ten dix diez zehn dieci dez tien",
    "jack knave valet jota sota bube fante valete boer jck",
    "queen dame reine reina dama donna regina rainha vrouw qn",
    "king roi rey konig koenig re rei heer koning kng",
];

/// In the order of [`Suit::ALL`].
const SUIT_NAMES: [&str; 4] = [
    "clubs club trefle trefles trebol treboles kreuz treff fiori paus klaveren klaver clb clbs clubsuit",
    "hearts heart coeur coeurs corazon corazones herz cuori copas harten hrt hrts heartsuit",
    "spades spade pique piques pica picas pik picche espadas schoppen spd spds spadesuit",
    "diamonds diamond carreau carreaux diamante diamantes rombos karo quadri ouros ruiten \
     dia diam diams dmd dmds dmnd dmnds diamondsuit",
];

pub(super) const JOKERS: &str = "joker jolly comodin coringa jkr jk";
/// What tells one joker from the other.
pub(super) const JOKER_KINDS: &str = "red black big little small high low colour color coloured colored plain extra \
    guarantee first second rouge noir rojo negro rot roter schwarz schwarzer rosso nero";
/// What stands between a rank and its suit.
pub(super) const OF: &str = "of de di du van";

/// Half of a card's name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Half {
    Rank(Rank),
    Suit(Suit),
}

pub(super) static NAMES: LazyLock<Vec<(&str, Half)>> = LazyLock::new(|| {
    let ranks = RANK_NAMES.into_iter().zip(Rank::all().map(Half::Rank));
    let suits = SUIT_NAMES.into_iter().zip(Suit::ALL.map(Half::Suit));
    ranks.chain(suits).flat_map(|(names, half)| names.split(' ').map(move |name| (name, half))).collect()
});

/// The letters that a language puts on cards. A text keeps to one alphabet, since they clash: a French V is a jack,
/// and a Dutch one a queen.
pub(super) struct Alphabet {
    /// None for English.
    pub language: Option<&'static str>,
    /// The jack, queen, king and ace.
    honours: [&'static str; 4],
    suits: [&'static str; 4],
}

const JQKA: [&str; 4] = ["j", "q", "k", "a"];
const CHSD: [&str; 4] = ["c", "h", "s", "d"];

pub(super) const ENGLISH: &Alphabet = &Alphabet::english(CHSD);

pub(super) const OTHERS: &[Alphabet] = &[
    Alphabet::english(["cl", "he", "sp", "di"]),
    Alphabet::english(["cl", "ht", "sp", "di"]),
    Alphabet::english(["cl", "ht", "sp", "dm"]),
    Alphabet::english(["clu", "hea", "spa", "dia"]),
    Alphabet::of("French", ["v", "d", "r", "a"], CHSD),
    Alphabet::of("French", ["v", "d", "r", "a"], ["t", "c", "p", "k"]),
    Alphabet::of("German", ["b", "d", "k", "a"], CHSD),
    Alphabet::of("German", ["b", "d", "k", "a"], ["t", "h", "p", "k"]),
    Alphabet::of("German", ["b", "d", "k", "a"], ["kr", "h", "p", "ka"]),
    Alphabet::of("German", ["b", "d", "k", "a"], ["kr", "he", "pi", "ka"]),
    Alphabet::of("Spanish", JQKA, ["t", "c", "p", "d"]),
    Alphabet::of("French", JQKA, ["t", "c", "p", "k"]),
    Alphabet::of("Italian", JQKA, ["f", "c", "p", "q"]),
    Alphabet::of("Italian", ["f", "d", "r", "a"], CHSD),
    Alphabet::of("Italian", ["f", "d", "r", "a"], ["f", "c", "p", "q"]),
    Alphabet::of("Portuguese", JQKA, ["p", "c", "e", "o"]),
    Alphabet::of("Portuguese", ["v", "d", "r", "a"], ["p", "c", "e", "o"]),
    Alphabet::of("Dutch", ["b", "v", "h", "a"], CHSD),
    Alphabet::of("Dutch", ["b", "v", "h", "a"], ["k", "h", "s", "r"]),
    Alphabet::of("Polish", ["w", "d", "k", "a"], CHSD),
    Alphabet::of("Swedish", ["kn", "d", "k", "e"], CHSD),
    Alphabet::of("Russian", ["в", "д", "к", "т"], CHSD),
];

impl Alphabet {
    const fn english(suits: [&'static str; 4]) -> Self {
        Self { language: None, honours: JQKA, suits }
    }

    const fn of(language: &'static str, honours: [&'static str; 4], suits: [&'static str; 4]) -> Self {
        Self { language: Some(language), honours, suits }
    }

    /// A letter that has two meanings comes first with the one that it has alone.
    pub fn letters(&self) -> impl Iterator<Item = (&'static str, Half)> {
        let ranked = |(letter, value)| Some((letter, Half::Rank(rank_of(value)?)));
        let honours = self.honours.into_iter().zip(11..).filter_map(ranked);
        let tens = [("t", 10), ("x", 10)].into_iter().filter_map(ranked);
        honours.chain(self.suits.into_iter().zip(Suit::ALL.map(Half::Suit))).chain(tens)
    }
}

/// The rank with this number. An ace is 1 or 14.
pub(super) fn rank_of(number: u32) -> Option<Rank> {
    Rank::try_from(if number == 14 { 1 } else { u8::try_from(number).ok()? }).ok()
}

/// Whether a folded word is one of those in `list`, which has spaces between them.
pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// A word in lower case, without its accents, and with each suit's symbol in one form.
pub(super) fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    word.chars().for_each(|c| fold_onto(&mut folded, c));
    folded
}

pub(super) fn fold_onto(folded: &mut String, c: char) {
    for c in c.to_lowercase() {
        let plain = match c {
            'à'..='å' => 'a',
            'è'..='ë' => 'e',
            'ì'..='ï' => 'i',
            'ò'..='ö' => 'o',
            'ù'..='ü' => 'u',
            'œ' => {
                folded.push('o');
                'e'
            }
            '♧' => '♣',
            '♡' | '❤' => '♥',
            '♤' => '♠',
            '♢' => '♦',
            _ if is_accent(c) => continue,
            _ => c,
        };
        folded.push(plain);
    }
}

/// A combining accent, or the choice between an emoji and a plain symbol.
pub(super) fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{fe0e}' | '\u{fe0f}')
}

/// The runs of letters and digits in a text, folded.
pub(super) fn plain_words(text: &str) -> Vec<String> {
    fold(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether two words are the same, or differ by one slip: a character added, left out or changed, or two swapped.
pub(super) fn within_a_slip(one: &str, other: &str) -> bool {
    let same: usize = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let (one, other) = (&one[same..], &other[same..]);
    let (mut ones, mut others) = (one.chars(), other.chars());
    let (first, other_first) = (ones.next(), others.next());
    ones.as_str() == others.as_str()
        || ones.as_str() == other
        || one == others.as_str()
        || (ones.next(), others.next()) == (other_first, first) && ones.as_str() == others.as_str()
}
