//! What holds of any text. Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` to search for longer, or elsewhere.

use itertools::Itertools;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use shuffle_core::{
    Card, Deck, Permutation,
    notation::{Source, read_card, read_cards, read_orders, write_deck},
};

use crate::only_order;

/// A way to write a card, from its rank's and suit's letters and names.
type Spelling = fn(&str, &str, &str, &str) -> String;

const SPELLINGS: [Spelling; 7] = [
    |rank, suit, _, _| format!("{rank}{suit}"),
    |rank, suit, _, _| format!("{rank}{suit}").replace("10", "T").to_lowercase(),
    |rank, suit, _, _| format!("{rank}{}", symbol(suit)),
    |rank, suit, _, _| format!("{} {rank}", symbol(suit)),
    |rank, _, _, suit| format!("{rank} of {suit}"),
    |_, _, rank, suit| format!("{rank} of {suit}"),
    |_, _, rank, suit| format!("{rank} {suit}").to_uppercase(),
];

/// A heading, an entry with `N` for its position and `C` for its card, a separator, and an ending.
const LAYOUTS: [[&str; 4]; 15] = [
    ["", "C", " ", ""],
    ["", "C", "\n", ""],
    ["My stack\n\n", "C", ", ", "\nLearnt in May"],
    ["Stack: ", "C", "; ", ""],
    ["", "N. C", "\n", ""],
    ["", "N) C", "  ", ""],
    ["", "C = N", "\n", ""],
    ["", "N. C - a peg word", "\n", ""],
    ["Position,Card\n", "N,C", "\n", ""],
    ["Card\tNote\tPosition\n", "C\tsome words\tN", "\n", ""],
    ["[", "\"C\"", ",", "]"],
    ["[\n", "{\"position\": N, \"card\": \"C\"}", ",\n", "\n]"],
    ["deck = [\n", "  { pos: N, card: 'C' }", ",\n", "\n]"],
    ["const stack = [", "'C'", ", ", "];"],
    ["Bottom to top:\n", "C", ", ", ""],
];

fn symbol(suit: &str) -> &'static str {
    ["♣", "♥", "♠", "♦"]["CHSD".find(suit).unwrap()]
}

/// A whole pack or two, with perhaps a joker or two, and a text that says so.
fn written(rng: &mut ChaCha8Rng) -> (Vec<Card>, String) {
    let (packs, jokers) = (*[1, 1, 1, 2].choose(rng).unwrap(), *[0, 0, 1, 2].choose(rng).unwrap());
    let cards = Card::standard().cycle().take(52 * packs).chain([Card::Joker].repeat(jokers)).collect_vec();
    let cards = Permutation::random(cards.len(), rng).apply(&cards);
    let (spelling, [heading, entry, separator, ending]) =
        (SPELLINGS.choose(rng).unwrap(), *LAYOUTS.choose(rng).unwrap());
    let spelt = |card: &Card| match card {
        Card::Playing(rank, suit) => spelling(
            &rank.letter().to_string().replace('T', "10"),
            &suit.letter().to_string(),
            rank.name(),
            suit.name(),
        ),
        _ => "Joker".into(),
    };
    let entries =
        cards.iter().zip(1..).map(|(card, at)| entry.replace('N', &at.to_string()).replace('C', &spelt(card)));
    let mut entries = entries.collect_vec();
    if heading.starts_with("Bottom") {
        entries.reverse();
    } else if entry.contains('N') && rng.random() {
        entries = Permutation::random(entries.len(), rng).apply(&entries);
    }
    (cards, format!("{heading}{}{ending}", entries.join(separator)))
}

/// The text with one slip in one word. The first and last words, where a slip is most like a title, get their share.
fn damaged(text: &str, rng: &mut ChaCha8Rng) -> String {
    let mut letters = text.chars().collect_vec();
    let in_words = letters.iter().positions(|&c| c.is_alphanumeric() || "♣♥♠♦".contains(c)).collect_vec();
    let at =
        *[&in_words[..], &in_words[..20], &in_words[in_words.len() - 20..]].choose(rng).unwrap().choose(rng).unwrap();
    let typed = *"abcdefghijklmnopqrstuvwxyzACDHJKNOQSTXZ0123456789#@?".chars().collect_vec().choose(rng).unwrap();
    match rng.random_range(0..4) {
        0 => letters[at] = typed,
        1 => letters.insert(at, typed),
        2 if in_words.contains(&(at + 1)) => letters.swap(at, at + 1),
        _ => _ = letters.remove(at),
    }
    letters.into_iter().collect()
}

pub fn config(cases: u32) -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_some() {
        config
    } else {
        ProptestConfig { rng_seed: RngSeed::Fixed(1), cases, ..config }
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn one_damaged_word_never_gives_another_deck(seed: u64) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (cards, text) = written(rng);
        let reading = only_order(&text);
        prop_assert!(reading.as_ref().is_ok_and(|reading| reading.deck.cards() == cards), "{:?}: {:?}", reading.as_ref().map(|reading| reading.deck.to_string()), text);

        let (clean, text) = (&text, damaged(&text, rng));
        if let Ok(orders) = read_orders(&text, Source::Typed) {
            let is_honest = orders.iter().any(|order| order.deck.cards() == cards);
            let slip = clean.chars().zip(text.chars()).take_while(|(meant, typed)| meant == typed).count();
            prop_assert!(is_honest, "{:?}", text.chars().skip(slip.saturating_sub(30)).take(60).collect::<String>());
        }
    }

    #[test]
    fn no_text_panics_the_reader(
        any in "\\PC*",
        near in "([AKTXJVD0-9CHSD♠🂡#@:=,;|.'’ \t\n\r\"\\[\\]{}-]|\u{fe0f}|10| of |Joker|to|the|4294967295|é|İ|œ|top|bottom|Card|Position|Suit|AS|KH){0,40}",
        json in r#"\[((\{("(card|suit|rank|n)":("AS"|"♥"|1|2|\[\]|\{\}|null),){0,3}"":0\}|\["KH"\]|""|3),){0,4}\{\}\]"#,
        code in r#"([(){}<>,;:='"\[\]\n\\&$# ]|r|s|9|♥|hearts|Joker|=>|::|/\*|//|</s>|<r>|- |\(9, H\)|\{r: 5, s: 'C'\}|\\heartsuit|\\u26|&#|é){0,30}"#,
    ) {
        for text in [any, near, json, code] {
            _ = (read_card(&text), read_cards(&text).map_err(|problem| problem.to_string()));
            for order in read_orders(&text, Source::Typed).into_iter().flatten() {
                let again = read_orders(&write_deck(&order.deck), Source::Typed).unwrap();
                prop_assert_eq!(&again[again.len() - 1].deck, &order.deck);
            }
        }
    }

    #[test]
    fn no_cutting_and_pasting_of_the_reference_files_panics_the_reader(seed: u64) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let piece = |_| {
            let letters = crate::files::FILES.choose(rng).unwrap().1.chars().collect_vec();
            let start = if rng.random() { 0 } else { rng.random_range(0..letters.len()) };
            letters[start..].iter().take(rng.random_range(0..600)).collect::<String>()
        };
        _ = only_order(&(0..3).map(piece).join(""));
    }

    #[test]
    fn a_written_deck_reads_back(seed: u64, cards in 2..=416_usize, packs in 1..=7_usize) {
        let playing: Vec<Card> = Card::standard().chain([Card::Joker]).cycle().take(53 * packs).collect();
        for deck in [Deck::numbered(cards).unwrap(), playing.try_into().unwrap()] {
            let deck = deck.rearranged(&Permutation::random(deck.cards().len(), &mut ChaCha8Rng::seed_from_u64(seed)));
            let reading = only_order(&write_deck(&deck)).unwrap();
            prop_assert_eq!((reading.shortfall(), reading.deck), (None, deck));
        }
    }
}
