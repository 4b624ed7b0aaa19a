//! The deck orders in `reference/decks`, as people publish and save them.

use std::{collections::BTreeMap, fs, sync::LazyLock};

use serde_json::Value;
use shuffle_core::{
    Deck,
    notation::{Source, read_orders},
};

use crate::{Faults, only_order};

const DECKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reference/decks");

/// Each file's name, text and expected result.
pub static FILES: LazyLock<Vec<(String, String, Value)>> = LazyLock::new(|| {
    let expected: BTreeMap<String, Value> = serde_json::from_str(&file("expected.json")).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(DECKS).unwrap().count());
    expected.into_iter().map(|(name, result)| (name.clone(), file(&name), result)).collect()
});

fn file(name: &str) -> String {
    fs::read_to_string(format!("{DECKS}/{name}")).unwrap()
}

#[test]
fn every_sound_file_gives_its_deck_however_it_is_saved() {
    let mut faults = Faults::default();
    for (name, text, result) in FILES.iter() {
        let Some(deck) = result.get("stack").or(result.get("cards")) else { continue };
        let deck = deck.as_str().unwrap().parse::<Deck>().unwrap().to_string();
        assert_eq!(
            only_order(text).is_ok_and(|order| order.shortfall().is_some()),
            result.get("notice").is_some(),
            "{name}"
        );
        for variant in [
            text,
            &text.replace("\r\n", "\n").replace('\n', "\r"),
            &text.replace('\n', "\n\n"),
            &text.replace(' ', "\u{a0}"),
            &text.replace([';', '\t'], ","),
            &format!("Jack's stack, as learnt in 2024\n\n{text}\nPage 1 of 1\n"),
            &text.to_uppercase(),
            &text.to_lowercase(),
        ] {
            faults.expect(variant, &[&deck]);
        }
    }
}

#[test]
fn every_faulty_file_has_its_fault_named() {
    assert_eq!(
        only_order(&file("one-short.txt")).unwrap().shortfall().unwrap(),
        "51 cards; the three of spades is missing."
    );
    let facts = [
        ("bridge-record.txt", "a bridge record (line 3), which holds hands and not an order"),
        ("duplicate.txt", "the jack of diamonds is at 32 and at 45; the jack of spades is missing"),
        ("empty-column.txt", "The card column, “Card” (line 1), is empty"),
        ("range-past-limit.txt", "more cards than the limit of 416"),
        (
            "shifted-digit.txt",
            "“#S”, the 17th card (line 17), is not a card. It may be a slip for the three of spades, which is missing.",
        ),
        ("typo-at-an-end.txt", "“4X”, the 1st card (line 1), is not a card"),
        ("typo.txt", "“7F”, the 3rd card, is not a card."),
    ];
    let faulty = FILES.iter().filter(|(.., result)| result.get("error").is_some());
    assert!(faulty.map(|(name, ..)| name).eq(facts.map(|(name, _)| name)));
    let mut faults = Faults::default();
    facts.iter().for_each(|(name, fact)| faults.expect_refusal(&file(name), fact));
}

#[test]
fn a_file_with_two_readings_gives_both() {
    let bases = |name: &str, source| -> Vec<String> {
        read_orders(&file(name), source).unwrap().iter().map(|order| order.basis.to_string()).collect()
    };
    assert_eq!(bases("stackview-bare.txt", Source::Typed), ["with the numbers as positions", "in the order written"]);
    let opened = read_orders(&file("stackview-bare.txt"), Source::of_file("A.SVF")).unwrap();
    assert!(opened.iter().map(|order| order.deck.to_string()).eq(["aronson"]));
    assert_eq!(
        bases("two-decks.txt", Source::Typed),
        ["“Before”", "“After one riffle”", "all as one deck"].map(|part| format!("{part}, in the order written"))
    );
}
