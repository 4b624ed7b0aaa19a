//! Reading bridge boards, and dealing them.

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use shuffle_core::{
    Card,
    bridge::{Board, Hands, SUITS, Seat, Vulnerable, read_boards, sorted_pack},
    dealing::Deal,
};

/// From North. East has no hearts, and West no spades.
const FIRST: &str = "A65.J4.A764.A983 QJT73..K9832.Q72 K9842.KQT3.T5.64 .A987652.QJ.KJT5";
const SECOND: &str = "AKQJ.AKQ.AKQ.AKQ T987.JT9.JT9.JT9 65.8765.876.8765 432.432.5432.432";

fn written(hands: &Hands) -> String {
    let holding = |seat, suit: shuffle_core::Suit| {
        hands.of(seat).filter_map(|card| card.to_string().strip_suffix(suit.letter()).map(String::from)).join("")
    };
    Seat::ALL.map(|seat| SUITS.map(|suit| holding(seat, suit)).join(".")).join(" ")
}

fn listed(text: &str) -> Vec<String> {
    let line = |board: Board| {
        assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&board).unwrap()).unwrap(), board);
        let (dealer, sides) = (board.dealer.map_or("?", Seat::letter), board.vulnerable.map_or("?", Vulnerable::name));
        format!("{} {dealer} {sides} {}", board.number, board.hands.map_or_else(|fault| fault, |it| written(&it)))
    };
    read_boards(text).unwrap_or_else(|why| panic!("{why}\n{text}")).into_iter().map(line).collect()
}

const PBN: &str = r##"% PBN 2.1 [Deal "N:"]
[Event "Pairs; {evening"] { a comment

with [Deal "N:"] in it }
[Board "7"] ; [Board "8"]
[Dealer "E"][Vulnerable "Love"]
[Deal "W:.A987652.QJ.KJT5 56a.j4.a764.a983 QJ1073..K9832.Q72 -"]
[Auction "E"]
1S Pass

[Board "#"]
[Deal "#"]

[Board "7"]

[Deal "#"]

[Board "12"]
[Deal "N:AKQJ.AKQ.AKQ.AKQ T987.JT9.JT9.JT9 65.8765.876.8765 432.432.5432.432"]
"##;

const LIN: &str = "vg|Teams|pn|a,b,c,d|pg||
qx|o7|st||md|4SK9842HKQT3DT5C64,SHA987652DQJCKJT5,S56AH4JD467AC389A,|sv|0|nt|md|nt|a | b c|pg||
qx|c7|md|4SK9842HKQT3DT5C64,HA987652DQJCKJT5,SA65HJ4DA764CA983,SQJT73DK9832CQ72|sv|o|pg||
qx|o1|md|2s65h8765d876c8765,s432h432d5432c432,sAKQJhAKQdAKQcAKQ|ah|Board 12|sv|n|";

#[test]
fn files_give_each_distinct_board_however_they_were_saved() {
    let expected = [format!("7 E None {FIRST}"), format!("12 W N–S {SECOND}")];
    for text in [PBN, LIN] {
        let (windows, mac) = (format!("\u{feff}{}", text.replace('\n', "\r\n")), text.replace('\n', "\r"));
        for text in [text, &windows, &mac, &text.replace('\n', "\n\n"), &text.to_lowercase()] {
            assert_eq!(listed(text), expected, "{text}");
        }
    }
    let link = format!("https://example.org/viewer.html?lin={}", LIN.replace('|', "%7C").replace(' ', "%20"));
    assert_eq!(listed(&link), expected);
}

#[test]
fn a_number_alone_gives_the_dealer_and_vulnerability_of_the_laws() {
    let text = (1..=17).map(|number| format!("[Board \"{number}\"]\n[Deal \"N:{FIRST}\"]\n")).join("");
    let boards = read_boards(&text).unwrap();
    let with = |sides| (1..).zip(&boards).filter(|(_, it)| it.vulnerable == Some(sides)).map(|it| it.0).collect_vec();
    assert_eq!(boards.iter().map(|board| board.dealer.unwrap().letter()).join(""), "NESWNESWNESWNESWN");
    assert_eq!(with(Vulnerable::None), [1, 8, 11, 14, 17]);
    assert_eq!(with(Vulnerable::NorthSouth), [2, 5, 12, 15]);
    assert_eq!(with(Vulnerable::EastWest), [3, 6, 9, 16]);
}

#[test]
fn a_hand_record_is_read_as_people_write_it() {
    for text in [
        "♠A65 ♥J4 ♦A764 ♣A983\n♠QJT73 ♥— ♦K9832 ♣Q72\n♠K9842 ♥KQT3 ♦T5 ♣64\n♠- ♥A987652 ♦QJ ♣KJT5",
        "♠A65♥J4♦A764♣A983, ♠QJT73♦K9832♣Q72, ♠K9842♥KQT3♦T5♣64, ♥A987652♦QJ♣KJT5",
        "Club night\nW: ♠️ void ♥️ A 9 8 7 6 5 2 ♦️ Q J ♣️ K J 10 5\nS: ♤K9842 ♡KQ103 ♢105 ♧64\nN: ♠a65 ♥j4 ♦a764 ♣a983\nE:",
        "N S A65 H J4 D A764 C A983\nE S QJT73 H - D K9832 C Q72\nS S K9842 H KQT3 D T5 C 64",
        "North SA65HJ4DA764CA983\nSouth SK9842 HKQT3 DT5 C64\nWest HA987652 DQJ CKJT5",
        "  ♠A65\n  ♥J4\n  ♦A764\n  ♣A983\n♠— ♠QJT73\n♥A987652 ♥—\n♦QJ ♦K9832\n♣KJT5 ♣Q72\n  ♠K9842\n  ♥KQT3\n  ♦T5\n  ♣64",
        "  ♠A65 ♥J4 ♦A764 ♣A983\n♥A987652 ♦QJ ♣KJT5   ♠QJT73 ♦K9832 ♣Q72\n  ♠K9842 ♥KQT3 ♦T5 ♣64",
        "West North East\n♠ ♠A65 ♠QJT73\n♥A987652 ♥J4 ♥\n♦QJ ♦A764 ♦K9832\n♣KJT5 ♣A983 ♣Q72",
        "S:K9842.KQT3.T5.64 - A65.J4.A764.A983 QJT73..K9832.Q72",
        FIRST,
    ] {
        assert_eq!(listed(text), [format!("1 ? ? {FIRST}")], "{text}");
    }
    for heading in ["Board 9. Dealer: West. Vul: N/S", "Board 9\nWest deals\nN-S vulnerable"] {
        assert_eq!(listed(&format!("{heading}\n{FIRST}")), [format!("9 W N–S {FIRST}")]);
    }
}

#[test]
fn a_bad_board_is_named_with_its_line_and_the_others_stay() {
    for (deal, fault) in [
        (format!("N:{}", FIRST.replace("K9842", "A9842")), "the ace of spades is there twice"),
        (format!("N:{}", FIRST.replace("K9842", "K984")), "a hand has 13 cards, and South’s has 12"),
        (format!("N:{}", FIRST.replace("K9842", "K984x")), "“x” in “K984x” is not a rank"),
        (format!("N:{} - -", &FIRST[..33]), "a board needs at least three hands, and this has 2"),
        (format!("N:{FIRST} -"), "there are more than four hands"),
        (FIRST.into(), "the deal does not start with a seat, such as N:"),
    ] {
        let text = format!("[Board \"1\"]\n[Deal \"{deal}\"]\n\n[Board \"2\"]\n[Deal \"N:{SECOND}\"]\n\n[Board \"3\"]");
        let expected = [
            format!("1 N None Line 2: {fault}."),
            format!("2 E N–S {SECOND}"),
            "3 S E–W Line 7: its deal is not given.".into(),
        ];
        assert_eq!(listed(&text), expected);
    }
    assert!(listed(&LIN.replace("s65h", "s6h"))[1].ends_with("Line 4: a hand has 13 cards, and South’s has 12."));
    assert!(listed(&PBN.replace("1S Pass", "{"))[1].ends_with("Line 9: a comment opens with { and never ends."));
}

#[test]
fn a_text_with_nothing_to_deal_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "No deal was found"),
        ("Dear members", "No deal was found"),
        ("[Event \"Pairs\"]", "No deal was found"),
        ("[\0D\0", "UTF-8"),
        ("♠A65 ♥J4 ♦A764 ♣A983", "at least three hands, and this has 1"),
        ("♠A65 ♥J4 ♦A764 ♣A983\n♠QJX73 ♦K9832 ♣Q72", "Line 2: “♠QJX73”"),
        ("SA65 HJ4 DA764 CA983\nEast SQJT73 DK9832 CQ72\nSK9842 HKQT3 DT5 C64", "name the seat of every hand"),
        (&" ".repeat(5_000_001), "5 MB"),
    ] {
        let why = read_boards(text).unwrap_err().to_string();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn damaged_text_never_panics_and_gives_only_whole_hands() {
    let (mut rng, damage) = (ChaCha8Rng::seed_from_u64(1), "[]{}\"“;|,.:#-\n ♠♥SNA10é\\".chars().collect_vec());
    for text in [PBN, LIN, "Board 2 N ♠A65 ♥J4 ♦A764 ♣A983\nE SQJT73 DK9832 CQ72\nS K9842.KQT3.T5.64"] {
        for _ in 0..1000 {
            let mut letters = text.chars().collect_vec();
            for _ in 0..3 {
                letters[rng.random_range(0..text.chars().count())] = damage[rng.random_range(0..damage.len())];
            }
            for hands in read_boards(&String::from_iter(letters)).into_iter().flatten().flat_map(|it| it.hands) {
                assert_eq!(Seat::ALL.map(|seat| hands.of(seat).count()), [13; 4]);
            }
        }
    }
}

#[test]
fn one_pass_gives_each_seat_its_hand_from_each_start() {
    let [first, second] = [FIRST, SECOND].map(|text| read_boards(text).unwrap().remove(0).hands.unwrap());
    let (mut rng, mut shuffled) = (ChaCha8Rng::seed_from_u64(1), sorted_pack());
    shuffled.shuffle(&mut rng);
    let mut face_up = Deal::board(&first, &first.stacked());
    let place = |card: &Card| first.stacked().iter().position(|other| other == card).unwrap();
    face_up.follow_faces(&shuffled.iter().map(place).collect_vec(), 52, true).unwrap();
    let face_down = [sorted_pack(), second.stacked()].map(|pack| (Deal::board(&first, &pack), pack));
    let mut again = face_down[1].clone();
    again.0.restart(&mut rng);
    for (deal, pack) in face_down.into_iter().chain([again, (face_up, shuffled)]) {
        let piles = deal.calls().iter().map(|&pile| deal.mat().spoken(pile)).zip(pack).into_group_map();
        for seat in Seat::ALL {
            assert_eq!(
                piles[seat.name()].iter().copied().sorted().collect_vec(),
                first.of(seat).sorted().collect_vec()
            );
        }
        assert_eq!(serde_json::from_str::<Deal>(&serde_json::to_string(&deal).unwrap()).unwrap(), deal);
    }
    assert_eq!(sorted_pack()[..14].iter().join(""), "ASKSQSJSTS9S8S7S6S5S4S3S2SAH");
}
