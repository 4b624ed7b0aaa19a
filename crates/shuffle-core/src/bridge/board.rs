//! A board, and the one line that it is stored as.

use serde::{Deserialize, Serialize};

use super::Hands;

/// A player's place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// Written `N`.
    North,
    /// Written `E`.
    East,
    /// Written `S`.
    South,
    /// Written `W`.
    West,
}

impl Seat {
    /// The seats, clockwise.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The name, with its capital.
    pub fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self as usize]
    }

    /// The name's first letter.
    pub fn letter(self) -> &'static str {
        &self.name()[..1]
    }

    /// The seat so many places further, clockwise.
    pub(super) fn after(self, places: usize) -> Self {
        Self::ALL[(self as usize + places) % 4]
    }

    /// Reads a name or a letter, in either case.
    pub(super) fn read(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| [seat.name(), seat.letter()].iter().any(|it| it.eq_ignore_ascii_case(word)))
    }
}

/// Which sides are vulnerable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vulnerable {
    /// Neither side.
    None,
    /// North and South.
    NorthSouth,
    /// East and West.
    EastWest,
    /// Both sides.
    Both,
}

impl Vulnerable {
    const ALL: [Self; 4] = [Self::None, Self::NorthSouth, Self::EastWest, Self::Both];

    /// As a hand record writes it.
    pub fn name(self) -> &'static str {
        ["None", "N–S", "E–W", "Both"][self as usize]
    }

    /// What the Laws of Duplicate Bridge give to the board with so many others `before` it.
    pub(super) fn by_law(before: usize) -> Self {
        Self::ALL[(before % 4 + before / 4) % 4]
    }

    /// Reads the words of PBN and of hand records, and the letters of LIN.
    pub(super) fn read(word: &str) -> Option<Self> {
        let letters: String = word.chars().filter(char::is_ascii_alphanumeric).collect();
        match letters.to_ascii_lowercase().as_str() {
            "none" | "love" | "neither" | "nil" | "o" | "0" => Some(Self::None),
            "ns" | "northsouth" | "n" => Some(Self::NorthSouth),
            "ew" | "eastwest" | "e" => Some(Self::EastWest),
            "all" | "both" | "b" => Some(Self::Both),
            _ => (word == "-").then_some(Self::None),
        }
    }
}

/// One board of a set. Thousands may be saved, so each is one short string, such as `3|2|2|` and then its [`Hands`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    /// A few letters and digits: the board's own number, or else its place in the text.
    pub number: String,
    /// As given, or else as the Laws give it to a board of that number.
    pub dealer: Option<Seat>,
    /// Likewise.
    pub vulnerable: Option<Vulnerable>,
    /// The hands, or else why there are none, in a sentence that begins with the line at fault.
    pub hands: Result<Hands, String>,
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        let mut text = board.number;
        for index in [board.dealer.map(|seat| seat as u8), board.vulnerable.map(|sides| sides as u8)] {
            text.push('|');
            text.extend(index.map(|index| char::from(b'0' + index)));
        }
        text.push('|');
        text + &board.hands.map_or_else(|fault| format!("!{fault}"), |hands| hands.code())
    }
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut fields = text.splitn(4, '|');
        let mut field = || fields.next().unwrap_or_default();
        let index = |field: &str| field.bytes().next().map(|digit| usize::from(digit % 4));
        let (number, dealer, vulnerable, hands) = (field().into(), index(field()), index(field()), field());
        let hands = match hands.strip_prefix('!') {
            Some(fault) => Err(fault.into()),
            None => Ok(Hands::from_code(hands).ok_or("not a board")?),
        };
        let (dealer, vulnerable) = (dealer.map(|at| Seat::ALL[at]), vulnerable.map(|at| Vulnerable::ALL[at]));
        Ok(Self { number, dealer, vulnerable, hands })
    }
}
