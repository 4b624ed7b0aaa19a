//! Cards as records in program code.

use itertools::Itertools;
use proptest::{prelude::*, sample::select};
use shuffle_core::{
    Card, Rank, Suit,
    notation::{Source, read_cards, read_orders},
};

use crate::{Faults, by_card, codes, halves, properties::config};

/// What comes before the records, a record with `%r`, `%s` and `%n` for its rank, suit and position, and what follows.
const SYNTAXES: [[&str; 3]; 27] = [
    ["", "{ r: '%r', s: '%s' },\n", ""],
    ["const d = [", "{s:\"%s\",r:\"%r\"},", "] as const;"],
    ["export default [\n", "  {\n    id: %n,\n    c: '%s',\n    k: '%r',\n  },\n", "]"],
    ["[", "{ s: '%s', color: 'red', v: '%r', up: false }, ", "]"],
    ["[", "{ a: '%r', h: '%s', id: %n }, // card %n\n", "]"],
    ["[", "{ pos: %n, card: { r: '%r', s: '%s' } },\n", "]"],
    ["deck = [\n", "    {'r': '%r', 's': '%s'},\n", "]"],
    ["", "{\"s\": \"%s\", \"r\": \"%r\"}\n", ""],
    ["", "dict(r='%r', s='%s'),\n", ""],
    ["deck = [", "C('%r', '%s'), ", "]"],
    ["deck = [", "(%n, '%s', '%r'), ", "]"],
    ["", "d.add(new Card(R.%r, S.%s));\n", ""],
    ["", "s[%n] = K(\"%r\", \"%s\");\n", ""],
    ["let deck: Vec<Card> = vec![\n", "    Card { r: Rank::%r, s: Suit::%s },\n", "];"],
    ["struct card deck[52] = {\n", "  { .r = RANK_%r, .s = SUIT_%s },\n", "};"],
    ["[]Card{", "{R: \"%r\", S: %s}, ", "}"],
    ["$d = [", "['r' => '%r', 's' => '%s'], ", "];"],
    ["[", "{ :r => '%r', :s => :%s }, ", "]"],
    ["[", "{:r \"%r\" :s :%s} ", "]"],
    ["[", "Card(r: \"%r\", s: .%s), ", "]"],
    ["deck = [", "(Card %r %s), ", "]"],
    ["INSERT INTO deck VALUES ", "(%n, '%r', '%s'),\n", ";"],
    ["cards:\n", "  - s: %s\n    r: %r\n", ""],
    ["", "[[cards]]\nr = \"%r\"\ns = \"%s\"\n\n", ""],
    ["<deck>\n", "  <c r=\"%r\" s=\"%s\"/>\n", "</deck>"],
    ["<deck>\n", "  <card><r>%r</r><s>%s</s></card>\n", "</deck>"],
    ["", "r=%r s=%s\n", ""],
];

fn spellings(rank: Rank, suit: Suit) -> [[String; 2]; 3] {
    let letter = rank.letter().to_string().replace('T', "10");
    [
        [letter.clone(), suit.name().into()],
        [letter, suit.letter().into()],
        [rank.name().to_uppercase(), suit.name().to_uppercase()],
    ]
}

#[test]
fn a_packet_or_a_whole_deck_reads_the_same_in_every_language() {
    let (packet, mut faults) = (codes("aronson")[..5].concat(), Faults::default());
    for ([start, record, end], spelling) in SYNTAXES.into_iter().cartesian_product(0..3) {
        for (cards, deck) in [(5, packet.as_str()), (52, "aronson")] {
            let mut records = halves("aronson").take(cards).zip(1..).map(|((rank, suit), at)| {
                let [rank, suit] = &spellings(rank, suit)[spelling];
                record.replace("%r", rank).replace("%s", suit).replace("%n", &at.to_string())
            });
            faults.expect(&format!("{start}{}{end}", records.join("")), &[deck]);
        }
    }
}

#[test]
fn code_keeps_its_jokers_positions_direction_and_several_decks() {
    let mut faults = Faults::default();
    for (text, deck) in [
        ("{ r: '9', s: 'hearts' },\n{ r: '5', s: 'clubs' },\n{ r: '3', s: 'diamonds' },", "9H5C3D"),
        ("[{s: 'H', r: 9}, {r: 'Joker'}, {s: 'C', r: 5}, {joker: true}]", "9HJK5CJK"),
        ("[{r: 9, s: 'hearts', icon: '♥'}, {r: 5, s: 'clubs', icon: '♣'}]", "9H5C"),
        ("[{h: 3, card: '9H'}, {h: 4, card: '5C'}]", "9H5C"),
        ("{2: (9, 'H'), 3: (5, 'C'), 1: (3, 'D')}", "3D9H5C"),
        ("{(9, 'H'): 2, (5, 'C'): 3, (3, 'D'): 1}", "3D9H5C"),
        ("// bottom to top\n[{r: 9, s: 'H'}, {r: 5, s: 'C'}]", "5C9H"),
        ("[('V', '♠'), ('R', '♣'), (2, '♥')]", "JSKC2H"),
    ] {
        faults.expect(text, &[deck]);
    }
    assert_eq!(read_cards("{ r: '9', s: 'hearts' }"), Ok(vec!["9H".parse().unwrap()]));
    let record = |code: &str| format!("{{r: '{}', s: '{}'}}", &code[..1], &code[1..]);
    let list = |stack| codes(stack).iter().map(|code| record(code)).join(", ");
    let both = format!("before = [{}];\nafter = [{}];", list("aronson"), list("mnemonica"));
    faults.expect_among(&both, &["aronson", "mnemonica"]);
    let sorted = by_card("aronson").map(|(at, code)| format!("deck[{}] = {};", at - 1, record(&code))).join("\n");
    faults.expect(&sorted, &["aronson"]);
}

proptest! {
    #![proptest_config(config(2000))]

    /// Each line names one card in full, among keys and marks in no language at all. It is read so, or refused.
    #[test]
    fn a_name_of_a_suit_or_rank_is_never_passed_over_for_another_word(
        cards in prop::sample::subsequence(halves("aronson").collect_vec(), 2..7),
        keys in prop::array::uniform2(select(&["", "r", "s", "c", "d", "h", "a", "k", "t", "x", "v", "S", "K", "kind"][..])),
        assign in select(&[": ", "=", " => ", " ", ".", ", ", "\t", "|", " -> "][..]),
        between in select(&[", ", " ", "; ", "\t", " | ", "/"][..]),
        [open, close] in select(&[["", ""], ["{", "},"], ["(", ")"], ["c(", ");"], ["[", "]"], ["<", ">"], ["{", ""]][..]),
        quote in select(&["", "'", "\""][..]),
        (is_suit_first, is_rank_named) in any::<(bool, bool)>(),
    ) {
        let line = |&(rank, suit): &(Rank, Suit)| {
            let [rank, suit] = spellings(rank, suit)[2 * usize::from(is_rank_named)].clone();
            let values = if is_suit_first { [suit, rank] } else { [rank, suit] };
            let field = |(key, value): (&str, String)| {
                format!("{key}{}{quote}{value}{quote}", if key.is_empty() { "" } else { assign })
            };
            format!("{open}{}{close}", keys.into_iter().zip(values).map(field).join(between))
        };
        let text = cards.iter().map(line).join("\n");
        let meant = cards.iter().map(|&(rank, suit)| Card::Playing(rank, suit)).collect_vec();
        for order in read_orders(&text, Source::Typed).into_iter().flatten() {
            // Where the keys pair off with the values as well, every word is part of some card.
            let uses_all = order.deck.cards().len() == 2 * meant.len();
            // Digits name nothing: in `hearts a 2` the 2 may well be the ace's position.
            let has_rank_key = keys.iter().any(|key| ["a", "k", "t", "x", "K"].contains(key));
            let named = |card: &Card| card.to_string()[usize::from(has_rank_key && !is_rank_named)..].to_owned();
            let is_right = order.deck.cards().iter().map(named).sorted().eq(meant.iter().map(named).sorted());
            prop_assert!(is_right || uses_all, "{:?} gave {}", text, order.deck);
        }
    }
}
