//! Forms of text that have one reading, or several.

use itertools::Itertools;
use serde_json::json;
use shuffle_core::{
    Card, Stack,
    notation::{Source, read_card, read_cards, read_orders},
};

use crate::{Faults, by_card, codes, halves};

#[test]
fn a_stack_reads_the_same_in_every_layout() {
    let deck = Stack::find("mnemonica").unwrap().deck();
    let layouts: [fn(usize, &str, &str) -> String; 44] = [
        |_, rank, suit| format!("{rank}{suit}-"),
        |_, rank, suit| format!("{rank} {suit} "),
        |_, rank, suit| format!("{suit}{rank}"),
        |_, rank, suit| format!("{rank}-{suit}\n"),
        |_, rank, suit| format!("- {rank}{suit}\n"),
        |_, rank, suit| format!("\"{rank}{suit}\", "),
        |at, rank, suit| format!("{at}-{rank}{suit}\n"),
        |at, rank, suit| format!("{at} – {rank} of {suit}\n"),
        |at, rank, suit| format!("#{at} {rank}{suit}\n"),
        |at, rank, suit| format!("{at}) {rank}{suit} "),
        |at, rank, suit| format!("{rank}{suit} = {at}\n"),
        |at, rank, suit| format!("{rank}{suit}: {at}\n"),
        |at, rank, suit| format!("{at},{suit},{rank}\n"),
        |at, rank, suit| format!("{at}.0;{rank}{suit};a hint\n"),
        |at, rank, suit| format!("| {at} | {rank}{suit} |\n"),
        |at, rank, suit| format!("{} {rank}{suit}\n", at - 1),
        |at, rank, suit| format!("{rank}{suit} - {at}\n"),
        |at, rank, suit| format!("{rank}{suit} ........ {at}\n"),
        |at, rank, suit| format!("{at}. {suit} {rank}\n"),
        |at, rank, suit| format!("{at}\n{rank}{suit}\n"),
        |at, rank, suit| format!("{at}th card: {rank}{suit}\n"),
        |at, rank, suit| format!("Position {at} is the {rank} of {suit}.\n"),
        |at, rank, suit| format!("{at}. {rank}{suit} - as two hearts, then the KD\n"),
        |at, rank, suit| format!("{at}. top hat {rank}{suit}\n"),
        |at, rank, suit| format!("{at} {rank}{suit} peg{}", if at % 2 == 0 { "\n" } else { "\t" }),
        |at, rank, suit| format!("{at},{rank}{suit},{}\n", at % 10),
        |at, rank, suit| format!("{at},{rank}{suit},{rank} of {suit}\n"),
        |_, rank, suit| format!("{rank}{suit} - {rank} of {suit}\n"),
        |_, rank, suit| format!("1. {rank}{suit}\n"),
        |_, rank, suit| format!("{rank}{suit} -> "),
        |_, rank, suit| format!("{rank}{suit}.png\n"),
        |_, rank, suit| format!("<li>{rank}{suit}</li>\n"),
        |_, rank, suit| format!("deck.push('{rank}{suit}');\n"),
        |_, rank, suit| format!("{{ rank: '{rank}', suit: '{suit}' }},\n"),
        |_, rank, suit| format!("{{suit: '{suit}', value: '{rank}'}}, "),
        |_, rank, suit| format!("Card({rank}, Suit.{suit}), "),
        |_, rank, suit| format!("('{rank}', '{suit}'), "),
        |at, rank, suit| format!("  - position: {at}\n    card: {rank}{suit}\n"),
        |at, rank, suit| format!("{{\"n\": {at}, \"card\": \"{rank}{suit}\"}}\n"),
        |at, rank, suit| format!("\"{rank}{suit}\", // {at}\n"),
        |at, rank, suit| {
            format!("{}{rank}{suit} ", if at % 13 == 1 { format!("\nRow {}: ", at / 13 + 1) } else { String::new() })
        },
        |at, rank, suit| {
            format!("{}{rank}{suit} ", if at % 13 == 1 { format!("\n{at}-{}: ", at + 12) } else { String::new() })
        },
        |at, rank, suit| format!("Card {at}: {rank}{suit}\n"),
        |at, rank, suit| format!("{}{rank}{suit} ", if at % 13 == 1 { format!("\n{at}: ") } else { String::new() }),
    ];
    let mut faults = Faults::default();
    for layout in layouts {
        let card = |(card, at): (&Card, usize)| {
            let code = card.to_string();
            layout(at, &code[..1].replace('T', "10"), &code[1..])
        };
        let text: String = deck.cards().iter().zip(1..).map(card).collect();
        faults.expect(&text, &["mnemonica"]);
    }
}

#[test]
fn reads_packets_ranges_and_numbers() {
    let mut faults = Faults::default();
    for (text, deck) in [
        ("AH-3H, KS-JS", "AH2H3HKSQSJS"),
        ("AH-3H-KS", "AH3HKS"),
        ("ace to three of hearts", "AH2H3H"),
        ("Hearts: A-3", "AH2H3H"),
        ("2-4♠", "2S3S4S"),
        ("Top: AS KH", "ASKH"),
        ("(top) AS KH (bottom)", "ASKH"),
        ("My packet\nTop AS\nKH, face", "ASKH"),
        ("[top] 3 1 2 [bottom]", "3.1.2"),
        ("２，ＡＳ\n１，ＫＨ", "KHAS"),
        ("🂡🂽🃏", "ASQHJK"),
        ("AS KH AS KH", "ASKHASKH"),
        ("2\t1\nAS\tKH", "KHAS"),
        ("3 1 2", "3.1.2"),
        ("3-1-2", "3.1.2"),
        ("1-3, 6-4", "1.2.3.6.5.4"),
        ("After one riffle\n3\n1\n2", "3.1.2"),
        ("Position,Card\n1,3\n2,1\n3,2", "3.1.2"),
        ("(bottom) AS KH (top)", "KHAS"),
        ("AS, KH and the QD", "ASKHQD"),
        ("1S 11H 12D 13C 0C", "ASJHQDKCTC"),
        ("Four aces\nAS AH AC AD", "ASAHACAD"),
        ("Deck\nHack\n2S 3H", "2S3H"),
        ("Known as my packet\nKH QD", "KHQD"),
        ("Joker 1, AS, Joker 2", "JKASJK"),
        ("RedJoker AS JK2 Joker (black)", "JKASJKJK"),
        ("Herz As, Pik 10, Karo König", "AHTSKD"),
        ("V♠ R♣ 2♥", "JSKC2H"),
        ("aceofspades KingHearts", "ASKH"),
        ("14. AS\n15. KH", "ASKH"),
        ("AH...3H", "AH2H3H"),
        ("[3, 1, 2]", "3.1.2"),
        ("Row 1: 3 1\nRow 2: 4 2", "3.1.4.2"),
        ("3 1 2 (after one riffle)", "3.1.2"),
        ("52 cards is too many\n3 1 2", "3.1.2"),
        ("1 3\n2 4", "1.3.2.4"),
        ("Position,Number\n1,3\n2,1\n3,2", "3.1.2"),
        ("Card number;Position\n1;2\n2;3\n3;1", "3.1.2"),
        ("Positions\n3\n1\n2", "3.1.2"),
        ("1OH 1o♠, 1O of clubs, l0D", "THTSTCTD"),
        ("4 Clb, 2 Hrt, A Spd, 7 Dia, Qn Dmds", "4C2HAS7DQD"),
        ("4Cl 2He ASp 7Di", "4C2HAS7D"),
        ("A\\heartsuit, K$\\spadesuit$, $10\\diamondsuit$, 4{\\clubsuit}", "AHKSTD4C"),
        ("$\\text{A}\\textcolor{red}{\\varheartsuit}$ \\\\ $2\\clubsuit$", "AH2C"),
        ("A&spades; 10&hearts;&nbsp;4&clubs; K&diams; 2&#9824; 3&#x2665;", "ASTH4CKD2S3H"),
        ("['A\\u2660', 'K\\u{2665}']", "ASKH"),
        ("A:spades: 10:hearts:", "ASTH"),
    ] {
        faults.expect(text, &[deck]);
    }
}

#[test]
fn a_stack_is_found_among_titles_remarks_and_code() {
    let (aronson, mut faults) = (codes("aronson"), Faults::default());
    let (plain, quoted) = (aronson.join(" "), format!("{aronson:?}"));
    let inner = &quoted[1..quoted.len() - 1];
    for text in [
        format!("Aronson {plain}"),
        format!("Aronson stack (1979), 52 cards: {plain}"),
        format!("Cut to the 9D: {plain}"),
        format!("Starts with the jack of spades\n{plain}\nKey card: 9D"),
        format!("As taught by Simon\n2024-01-05\n{plain}\n52"),
        format!("Eight Kings\nPoker\nNo jokers\n{plain}"),
        format!("Bottom deal stack\nTop to bottom, face down:\n{plain}"),
        format!("{plain}\nKey cards: KH AD 7H 4D KD"),
        format!("{plain} (52 cards)"),
        format!("https://example.com/stack?id=4\n{plain}"),
        format!("stack = {};  # Aronson", quoted.replace('"', "'")),
        format!("const AS = {quoted} as const;"),
        format!("let deck: [&str; 52] = {quoted};"),
        format!("const char *s[52] = {{{inner}}};"),
        format!("String[] deck2 = new String[] {{{inner}}};"),
        format!("DECK = \"{plain}\".split(\" \")"),
        format!("deck <- c({inner})"),
        format!("deck = {{{}}}", by_card("aronson").map(|(at, card)| format!("{at}: '{card}'")).join(", ")),
        format!("```\n{plain}\n```"),
    ] {
        faults.expect(&text, &["aronson"]);
    }
}

#[test]
fn json_of_many_shapes_is_read() {
    let (aronson, mut faults) = (codes("aronson"), Faults::default());
    let sorted = |object: fn(usize, &str) -> serde_json::Value| {
        by_card("aronson").map(|(at, card)| object(at, &card)).collect_vec()
    };
    let in_order = |object: fn(&str, &str, u8) -> serde_json::Value| {
        halves("aronson").map(|(rank, suit)| object(rank.name(), suit.name(), rank.value())).collect_vec()
    };
    for value in [
        json!(aronson),
        json!({"id": 7, "name": "Ace of spades at 6", "size": 52, "stack": aronson, "top": "JS"}),
        json!({"order": aronson.join(" ")}),
        json!(sorted(|at, card| json!({"card": card, "position": at, "value": 53 - at}))),
        json!(sorted(
            |at, card| json!({"code": card, "index": at - 1, "image": format!("img/{card}.png"), "tags": []})
        )),
        json!(sorted(|at, card| json!([at, card]))),
        json!({"deck": {"cards": sorted(|at, card| json!({"stackPosition": at, "card": {"code": card}}))}, "remaining": 52}),
        by_card("aronson").map(|(at, card)| (at.to_string(), json!(card))).collect(),
        by_card("aronson").map(|(at, card)| (card, json!(at))).collect(),
        by_card("aronson").map(|(at, card)| (card, json!({"position": at}))).collect(),
        json!(in_order(
            |rank, suit, value| json!({"value": rank.to_uppercase(), "suit": suit, "points": value.min(10)})
        )),
        json!(in_order(|_, suit, value| json!({"rank": if value == 1 { 14 } else { value }, "suit": &suit[..1]}))),
        json!(in_order(|_, suit, value| json!([suit, value]))),
    ] {
        faults.expect(&value.to_string(), &["aronson"]);
        faults.expect(&format!("{value:#}"), &["aronson"]);
    }
    let objects = |stack| codes(stack).iter().map(|card| json!({"card": card})).collect_vec();
    for value in [
        json!({"a": aronson, "b": codes("mnemonica")}),
        json!([aronson, codes("mnemonica")]),
        json!([{"name": "A", "cards": aronson}, {"name": "M", "cards": codes("mnemonica")}]),
        json!({"a": objects("aronson"), "b": objects("mnemonica")}),
    ] {
        faults.expect_among(&value.to_string(), &["aronson", "mnemonica"]);
    }
}

#[test]
fn a_heading_says_what_its_column_holds() {
    let mut faults = Faults::default();
    let sorted = |head: &str, row: fn(usize, &str) -> String| {
        format!("{head}\n{}\n", by_card("aronson").map(|(at, card)| row(at, &card)).join("\n"))
    };
    let in_order = |head: &str, row: fn(usize, &str) -> String| {
        format!("{head}\n{}\n", codes("aronson").iter().zip(1..).map(|(card, at)| row(at, card)).join("\n"))
    };
    for text in [
        sorted("Card,Value,Position", |at, card| format!("{card},{},{at}", 53 - at)),
        sorted("#;Card;Mnemonic", |at, card| format!("{at};{card};\"two hearts; an ace\"")),
        sorted("No.\tRank\tSuit\tPos", |at, card| format!("{}\t{}\t{}\t{at}", 53 - at, &card[..1], &card[1..])),
        sorted("Karte;Platz", |at, card| format!("{card};{at},00")),
        sorted("Title, of sorts\n\nPosition,Card,Next card,", |at, card| format!("{at},{card},AS,")),
        sorted("| Position | Card |\n|---|---|", |at, card| format!("| {at} | {card} |")),
        sorted(",card", |at, card| format!("{},{card}", at - 1)),
        in_order("Card  Value", |at, card| format!("{card}    {}", 53 - at)),
        in_order("Suit,Value,Points", |at, card| format!("{},{},{}", &card[1..], &card[..1], at % 9 + 1)),
        in_order("Card,Learnt", |at, card| format!("{card},2024-01-{:02}", at % 28 + 1)) + "Total,52\n",
        in_order("Pos,Card,Pos,Card", |at, card| format!("{at},{card}{}", if at % 2 == 1 { ",~" } else { "" }))
            .replace("~\n", ""),
    ] {
        faults.expect(&text, &["aronson"]);
    }
    faults.expect_among(&sorted("Card,Strength", |at, card| format!("{card},{at}")), &["aronson"]);
    faults.expect_among(&in_order("", |at, card| format!("{at},{card},{}", 53 - at)), &["aronson"]);
    let both = codes("aronson")
        .into_iter()
        .zip(codes("mnemonica"))
        .zip(1..)
        .map(|((a, m), at)| format!("{at},{a},{m}"))
        .join("\n");
    faults.expect(&format!("Position,Aronson,Mnemonica\n{both}"), &["aronson", "mnemonica"]);
    faults.expect_among(&both, &["aronson", "mnemonica"]);
    let across = |suit: &str| by_card("aronson").filter(|(_, card)| card.ends_with(suit)).map(|(at, _)| at).join(" ");
    let chart = ["C", "H", "S", "D"].map(|suit| format!("{suit} {}", across(suit))).join("\n");
    faults.expect(&format!("2 3 4 5 6 7 8 9 A J K Q 10\n{chart}"), &["aronson"]);
}

#[test]
fn other_languages_have_their_own_letters() {
    let mut faults = Faults::default();
    for (ranks, suits) in [
        ("VDRA", "♣♥♠♦"),
        ("VDRA", "TCPK"),
        ("BDKA", "♣♥♠♦"),
        ("BDKA", "CHSD"),
        ("BVHA", "KHSR"),
        ("FDRA", "FCPQ"),
        ("JQKA", "TCPD"),
        ("ВДКТ", "♣♥♠♦"),
    ] {
        let letter = |letters: &str, at: usize| letters.chars().nth(at).unwrap().to_string();
        let rank = |value: u8| {
            if (2..=10).contains(&value) { value.to_string() } else { letter(ranks, (value as usize + 2) % 13) }
        };
        faults.expect(
            &halves("aronson").map(|(of, suit)| rank(of.value()) + &letter(suits, suit as usize)).join(" "),
            &["aronson"],
        );
    }
    faults.expect("V♠ V♥ 2♣", &["JSJH2C", "QSQH2C"]);
}

#[test]
fn a_list_may_start_from_the_bottom() {
    let (backwards, mut faults) = (codes("aronson").into_iter().rev().collect_vec(), Faults::default());
    let plain = backwards.join(" ");
    for heading in [
        "Bottom to top:",
        "From the face\n",
        "# bottom card first\n",
        "Aronson, face to back\n",
        "Bottom → top\n",
        "Top card last:",
        "Von unten nach oben:",
    ] {
        faults.expect(&format!("{heading} {plain}"), &["aronson"]);
    }
    faults.expect(&format!("{plain}\n(listed from the bottom up)"), &["aronson"]);
    faults.expect(&json!({"order": "bottom-to-top", "cards": backwards}).to_string(), &["aronson"]);
    for heading in ["Face up:", "Bottom:", "In reverse order\n", "Bottom to tip:", "9D at the bottom, JS on top\n"] {
        faults.expect_among(&format!("{heading} {plain}"), &["aronson"]);
    }
    let numbered = |number: fn(usize) -> usize| {
        backwards.iter().zip(1..).map(|(card, at)| format!("{}. {card}", number(at))).join("\n")
    };
    faults.expect(&format!("Bottom to top\n{}", numbered(|at| 53 - at)), &["aronson"]);
    faults.expect_among(&format!("Bottom to top\n{}", numbered(|at| at)), &["aronson"]);
    faults.expect("Red Joker\nA-KH\nA-KC\nK-AD\nK-AS\nBlack Joker", &[&format!("JK{}JK", codes("bicycle").concat())]);
    faults.expect("Bottom to top: A-KH A-KC K-AD K-AS", &[&codes("bicycle").into_iter().rev().join("")]);
}

#[test]
fn several_decks_are_all_offered() {
    let [aronson, mnemonica] = ["aronson", "mnemonica"].map(|stack| codes(stack).join(" "));
    let numbered = |stack| codes(stack).iter().zip(1..).map(|(card, at)| format!("{at}. {card}")).join("\n");
    let mut faults = Faults::default();
    for text in [
        format!("# Aronson\n{aronson}\n# Mnemonica\n{mnemonica}"),
        format!("Aronson: {aronson} Mnemonica: {mnemonica}"),
        format!("{aronson} and then {mnemonica}"),
        format!("{aronson}\n\n{mnemonica}"),
        format!("a = \"{aronson}\"\nb = \"{mnemonica}\""),
        format!("Aronson\n{}\nMnemonica\n{}", numbered("aronson"), numbered("mnemonica")),
    ] {
        faults.expect_among(&text, &["aronson", "mnemonica"]);
    }
    faults.expect_among("Before: 1 2 3 4\nAfter: 3 1 4 2", &["4", "3.1.4.2"]);
    faults.expect(&format!("{aronson}\n{mnemonica}"), &[&format!("{aronson}{mnemonica}").replace(' ', "")]);
}

#[test]
fn a_joker_in_a_pack_that_lacks_a_card_is_asked_about() {
    let (pack, mut faults) = (codes("mnemonica").join(" "), Faults::default());
    let slipped = pack.replace("JS", "JK");
    let orders = read_orders(&slipped, Source::Typed).unwrap();
    let decks = orders.iter().map(|order| order.deck.to_string()).collect_vec();
    assert_eq!(decks, ["mnemonica", &slipped.replace(' ', "")]);
    assert_eq!(orders[0].basis.to_string(), "in the order written, with the jack of spades for the joker at 45");
    assert_eq!(orders[1].joker_question().unwrap(), "The jack of spades is missing. Is a joker meant for it?");

    faults.expect_among(&slipped.replace("KH", "JK"), &["mnemonica"]);
    faults.expect_among(&format!("Joker {slipped} Joker"), &[&format!("JK{pack}JK").replace(' ', "")]);
    faults.expect(&format!("{pack} JK"), &[&format!("{pack}JK").replace(' ', "")]);
}

#[test]
fn what_is_passed_over_is_reported() {
    let order =
        read_orders("My packet\n\nPosition,Card,Peg\n1,AS,key\n2,KH,moon\nThe end", Source::Typed).unwrap().remove(0);
    let passages = order.passed_over.iter().map(|passage| (passage.line, passage.text.as_str(), passage.is_column));
    assert_eq!(
        passages.collect_vec(),
        [(1, "My packet", false), (3, "Position, Card, Peg", false), (3, "Peg", true), (6, "The end", false)]
    );
}

#[test]
fn a_few_cards_need_not_be_a_deck() {
    for (text, cards) in [(" ", 0), ("AS", 1), ("7", 1), ("AS;AS;KH", 3), ("askh", 2), ("4♣2♥7♦", 3)] {
        assert_eq!(read_cards(text).map(|cards| cards.len()), Ok(cards), "{text}");
    }
    for text in ["TH", " 10h", "10 ♥️", "Ten of Hearts", "♥10", "10 heart", "the 10 of hearts", "hearts 10", "10-h."]
    {
        assert_eq!(read_card(text), "TH".parse().ok(), "{text}");
    }
    assert_eq!(["", "7F", "Q", "AS KH", "0", "A-KH"].map(read_card), [None; 6]);
}

#[test]
fn ordinary_words_and_padded_numbers_are_not_taken_for_other_cards() {
    let mut faults = Faults::default();
    faults.expect("the four of clubs, the two of hearts, the ace of spades and the ten of clubs.", &["4C2HASTC"]);
    faults.expect("Kreuz-4\nHerz-2\nPik-Ass\nPik-9", &["4C2HAS9S"]);
    faults.expect("04C 02H 01S 10C", &["4C2HASTC"]);
    faults.expect("1. SIX CLUBS - a peg word\n2. TWO HEARTS - a peg word", &["6C2H"]);
}
