//! What the heading of a column, or the name of a field, says that it holds.

use super::vocabulary::{is_in, plain_words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Position,
    /// Positions, unless another column has a better claim.
    Number,
    Card,
    Rank,
    Suit,
    /// Anything that a card is worth.
    Value,
    /// Some other card than the row's own.
    Neighbour,
    Blank,
    Unknown,
}

/// The first of these that a heading has a word of decides.
const WORDS: [(Heading, &str); 7] = [
    (Heading::Neighbour, "next previous prev following preceding key"),
    (
        Heading::Position,
        "position positions pos order place slot seq sequence posicion orden posizione posicao platz positie",
    ),
    (Heading::Suit, "suit suits couleur enseigne palo farbe seme naipe kleur"),
    (Heading::Rank, "rank ranks face pip pips rang rango"),
    (
        Heading::Value,
        "value values val points point pts score weight count valeur valor puntos wert punkte valore punti waarde",
    ),
    (Heading::Number, "number num no nr n index idx numero nummer"),
    (Heading::Card, "card cards code carte cartes carta cartas karte karten kaart"),
];

impl Heading {
    pub fn of(text: &str) -> Self {
        let words = plain_words(&parted(text));
        let has = |list: &str| words.iter().any(|word| is_in(list, word));
        match WORDS.iter().find(|(_, list)| has(list)).map(|&(heading, _)| heading) {
            // To some a stack value is a position, and a card's number may be its place in a new pack.
            Some(Self::Value) if has("stack") => Self::Unknown,
            Some(Self::Number) if has("card") => Self::Unknown,
            Some(heading) => heading,
            None if matches!(text.trim(), "#" | "№" | "Nº") => Self::Number,
            None if words == ["r"] => Self::Rank,
            None if words == ["s"] => Self::Suit,
            None if words == ["v"] => Self::Value,
            None if words.is_empty() => Self::Blank,
            None => Self::Unknown,
        }
    }
}

/// `stackPosition` as `stack Position`.
fn parted(text: &str) -> String {
    let mut parted = String::new();
    for c in text.chars() {
        if c.is_uppercase() && parted.ends_with(char::is_lowercase) {
            parted.push(' ');
        }
        parted.push(c);
    }
    parted
}
