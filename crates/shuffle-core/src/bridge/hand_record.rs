//! One deal as people write it: suits as signs or letters, with the hands in a list, in columns or round a compass.
//!
//! Hands that are not named go clockwise from North, unless they lie as a compass does.

use super::{
    Hands, SUITS, Seat, Vulnerable,
    hands::{dotted, holding, lettered},
    pbn,
    reader::{Game, number_in},
};
use crate::{Card, Suit, count::excerpt};

const SIGNS: [&str; 4] = ["♠♤", "♥♡❤", "♦♢", "♣♧"];

/// One suit of one hand.
struct Holding {
    suit: Suit,
    cards: Vec<Card>,
    line: usize,
    /// How many seats were named before it.
    seats: usize,
}

#[derive(Default)]
struct Record {
    game: Game,
    seats: Vec<Seat>,
    holdings: Vec<Holding>,
}

/// None if the text has no hands at all.
pub(super) fn game(text: &str) -> Option<Game> {
    let mut record = Record::default();
    let has_signs = text.chars().any(|letter| sign(letter).is_some());
    for (line, written) in (1..).zip(text.lines()) {
        // PBN's way to write a whole deal, with no tag round it.
        let bare = written.trim().trim_matches('"');
        let is_whole_deal =
            bare.matches(':').count() == 1 && bare.find(':') == Some(1) && bare.matches('.').count() > 6;
        let hands =
            if is_whole_deal { Some(pbn::hands(bare)) } else { record.read(written, line, has_signs).err().map(Err) };
        if hands.is_some() {
            return Some(Game { hands, line, ..record.game });
        }
    }
    let hands = record.hands();
    let line = hands.iter().find(|hand| size(hand) != 13).or(hands.last())?[0].line;
    Some(Game { hands: Some(record.seated(&hands)), line, ..record.game })
}

fn size(hand: &[&Holding]) -> usize {
    hand.iter().map(|holding| holding.cards.len()).sum()
}

fn sign(letter: char) -> Option<Suit> {
    SIGNS.iter().position(|signs| signs.contains(letter)).map(|at| SUITS[at])
}

/// The words of a line, where each suit's sign starts one.
fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in line.chars().filter(|letter| !"\u{fe0e}\u{fe0f}\u{200b}".contains(*letter)) {
        if sign(letter).is_some() {
            spaced.push(' ');
        }
        spaced.push(if ",:;|=()\"·".contains(letter) { ' ' } else { letter });
    }
    let words = spaced.split_whitespace().filter(|&word| word != "/");
    words.map(|word| if word.matches('.').count() == 1 { word.trim_end_matches('.') } else { word }.into()).collect()
}

/// Whether a word starts a suit or is a whole hand.
fn starts_cards(word: &str) -> bool {
    let (stray, suits) = lettered(word);
    word.starts_with(|first| sign(first).is_some())
        || word.matches('.').count() == 3
        || stray.is_empty() && suits.iter().all(|&(suit, ranks)| holding(suit, ranks).is_ok())
}

impl Record {
    fn read(&mut self, written: &str, line: usize, has_signs: bool) -> Result<(), String> {
        let words = words(written);
        let has_cards = words.iter().any(|word| starts_cards(word));
        let mut at = 0;
        while let Some(word) = words.get(at) {
            let next = words.get(at + 1).map_or("", String::as_str);
            // An S is South if the suits have signs, or if spades follow it.
            let is_south = || has_signs || next.contains('.') || next.starts_with(['S', 's']);
            if self.read_heading(word, next) {
                at += 1;
            } else if let Some(seat) = Seat::read(word).filter(|_| !word.eq_ignore_ascii_case("s") || is_south()) {
                self.seats.push(seat);
            } else if has_cards || !self.holdings.is_empty() {
                self.read_cards(word, line)?;
            }
            at += 1;
        }
        Ok(())
    }

    /// Reads two words such as “Board 3”, “Dealer North”, “North deals” or “N-S vulnerable”.
    fn read_heading(&mut self, word: &str, next: &str) -> bool {
        let pair = [word, next].map(str::to_ascii_lowercase);
        let beside = |key: &str| pair.iter().position(|it| it.starts_with(key)).map(|at| pair[1 - at].as_str());
        let is_dealer = ["dealer", "dlr"].contains(&pair[0].as_str());
        let dealer = Seat::read(if is_dealer { next } else { word }).filter(|_| is_dealer || pair[1] == "deals");
        // A single letter before the key is a seat, though LIN would take it for a side.
        let vulnerable = beside("vul").filter(|_| word.len() > 1).and_then(Vulnerable::read);
        let number = number_in(next).filter(|_| pair[0] == "board");
        let is_read = dealer.is_some() || vulnerable.is_some() || number.is_some();
        let game = &mut self.game;
        (game.dealer, game.vulnerable) = (dealer.or(game.dealer), vulnerable.or(game.vulnerable));
        game.number = number.or(game.number.take());
        is_read
    }

    fn read_cards(&mut self, word: &str, line: usize) -> Result<(), String> {
        let seats = self.seats.len();
        if word.matches('.').count() == 3 {
            let hand = dotted(word)?;
            for suit in SUITS {
                let cards = hand.iter().copied().filter(|card| matches!(card, Card::Playing(_, own) if *own == suit));
                self.holdings.push(Holding { suit, cards: cards.collect(), line, seats });
            }
            return Ok(());
        }
        let as_letters: String = word.chars().map(|letter| sign(letter).map_or(letter, Suit::letter)).collect();
        let (more, suits) = lettered(if word.eq_ignore_ascii_case("void") { "" } else { &as_letters });
        let unknown = || format!("“{}” is not a seat or the cards of a suit", excerpt(word));
        if !more.is_empty() {
            let last = self.holdings.last_mut().ok_or_else(unknown)?;
            last.cards.extend(holding(last.suit, more).map_err(|_| unknown())?);
        }
        for (suit, ranks) in suits {
            self.holdings.push(Holding { suit, cards: holding(suit, ranks).map_err(|_| unknown())?, line, seats });
        }
        Ok(())
    }

    /// The holdings of each hand, in the order that the hands begin.
    fn hands(&self) -> Vec<Vec<&Holding>> {
        let of_suit = |suit| self.holdings.iter().filter(move |holding| holding.suit == suit);
        let is_side_by_side =
            self.holdings.windows(2).any(|pair| (pair[0].suit, pair[0].line) == (pair[1].suit, pair[1].line));
        let spades = of_suit(Suit::Spades).count();
        if is_side_by_side && spades <= 4 && SUITS.into_iter().all(|suit| of_suit(suit).count() == spades) {
            return (0..spades)
                .map(|at| SUITS.into_iter().filter_map(|suit| of_suit(suit).nth(at)).collect())
                .collect();
        }
        // A void may be left out, so a hand ends when it is full, or at another seat, or where a suit comes again.
        let mut hands: Vec<Vec<&Holding>> = Vec::new();
        for holding in &self.holdings {
            let joins = |hand: &&mut Vec<&Holding>| {
                hand.iter().all(|held| held.suit != holding.suit && held.seats == holding.seats)
                    && (size(hand) < 13
                        || holding.suit == Suit::Clubs
                        || holding.cards.is_empty() && holding.suit != Suit::Spades)
            };
            match hands.last_mut().filter(joins) {
                Some(hand) => hand.push(holding),
                None => hands.push(vec![holding]),
            }
        }
        hands
    }

    fn seated(&self, written: &[Vec<&Holding>]) -> Result<Hands, String> {
        let lines: Vec<usize> = written.iter().map(|hand| hand[0].line).collect();
        let named: Vec<usize> = written.iter().map(|hand| hand[0].seats).collect();
        let seats = match (&self.seats[..], &lines[..]) {
            _ if lines.len() > 4 => return Err("there are more than four hands".into()),
            ([], &[north, west, east, south]) if north < west && west == east && east < south => {
                vec![Seat::North, Seat::West, Seat::East, Seat::South]
            }
            ([], _) => Seat::ALL.to_vec(),
            (seats, _) if seats.len() == written.len() => seats.to_vec(),
            // A seat is named with no hand after it.
            (seats, _) if named[0] > 0 && named.is_sorted_by(|one, next| one < next) => {
                named.iter().map(|named| seats[named - 1]).collect()
            }
            _ => return Err("name the seat of every hand, or of none".into()),
        };
        let mut hands: [Vec<Card>; 4] = Default::default();
        for (seat, hand) in seats.into_iter().zip(written) {
            if !hands[seat as usize].is_empty() {
                return Err(format!("{} has two hands", seat.name()));
            }
            hands[seat as usize].extend(hand.iter().flat_map(|holding| &holding.cards));
        }
        Hands::new(&hands)
    }
}
