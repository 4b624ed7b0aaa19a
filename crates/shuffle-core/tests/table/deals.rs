use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;
use shuffle_core::{
    Card, Deck, Permutation, Position, Stack,
    table::{
        Replay, Step,
        deals::{Category, Deal, Strength, cut_for, dealer_wins, spellers},
        hands,
    },
};

fn reference(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../reference/deals.json")).unwrap()[name].take()
}

fn strength(codes: &str) -> Strength {
    Strength::of(codes.parse::<Deck>().unwrap().cards().try_into().unwrap()).unwrap()
}

fn after_cut(deck: &Deck, cut: usize) -> Deck {
    let steps = Vec::from_iter((cut > 0).then_some(Step::Cut(cut)));
    deck.rearranged(Replay::new(deck.cards().len(), &steps).unwrap().order())
}

/// Odd, short and repeated decks, and one with jokers.
fn odd_decks() -> Vec<Deck> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let deck = |(size, jokers): (usize, usize)| {
        let cards = Card::standard().cycle().take(size).chain([Card::Joker].repeat(jokers)).collect_vec();
        Permutation::random(cards.len(), rng).apply(&cards).try_into().unwrap()
    };
    [(9, 0), (10, 0), (23, 0), (51, 0), (52, 2), (104, 0)].into_iter().map(deck).collect()
}

#[test]
fn all_hands_fall_into_the_known_counts() {
    let mut counts = BTreeMap::new();
    for hand in Card::standard().array_combinations() {
        *counts.entry(Strength::of(hand).unwrap()).or_insert(0) += 1;
    }
    let kinds = counts.iter().chunk_by(|(strength, _)| strength.category());
    let totals =
        kinds.into_iter().map(|(_, kind)| kind.fold((0, 0), |(hands, ranks), (_, count)| (hands + count, ranks + 1)));
    // The hands of each kind, and the 7,462 ranks that they fall into.
    let known = [
        (1_302_540, 1277),
        (1_098_240, 2860),
        (123_552, 858),
        (54_912, 858),
        (10_200, 10),
        (5108, 1277),
        (3744, 156),
        (624, 156),
        (40, 10),
    ];
    assert_eq!(totals.collect_vec(), known);
}

#[test]
fn ties_are_broken_by_rank_alone() {
    let ladder = [
        "KSQHJD9C8S",
        "QSKHAD2C3S",
        "2S2H3D4C5S",
        "2S2HAD4C3S",
        "3S3H2D4C5S",
        "ASAHKDQCJS",
        "KSKHQDQCJS",
        "ASAH2D2C3S",
        "ASAH2D2C4S",
        "2S2H2D3C4S",
        "AS2H3D4C5S",
        "2H3D4C5S6S",
        "TSJHQDKCAS",
        "QSQSKS2S3S",
        "2S2S3S4SAS",
        "2S2H2DACAS",
        "3S3H3D2C2S",
        "2S2H2D2CAS",
        "AS2S3S4S5S",
        "TSJSQSKSAS",
        "2S2H2D2C2S",
    ];
    for (worse, better) in ladder.into_iter().tuple_windows() {
        assert!(strength(worse) < strength(better), "{worse} {better}");
    }
    assert_eq!(strength("TSJSQSKSAS"), strength("AHKHQHJHTH"));
}

#[test]
fn the_published_stacks_deal_the_reference_hands() {
    let expected = reference("dealer_wins_with_a_straight_or_better");
    let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    let expected = expected.as_array().unwrap().iter().map(|win| {
        let holds = text(&win["holds"]).replace(' ', "");
        format!("{} {holds}", ["stack", "hands", "cut", "dealer"].map(|field| text(&win[field])).join(" "))
    });
    let found = ["mnemonica", "aronson"].into_iter().flat_map(|stack| {
        let wins = dealer_wins(&Stack::find(stack).unwrap().deck());
        assert!(wins.is_sorted_by(|one, next| one.strength >= next.strength));
        wins.into_iter().filter(|win| win.strength.category() >= Category::Straight).map(move |win| {
            let holds = format!("{:?}", win.strength.category()).to_lowercase();
            format!("{stack} {} {} {} {holds}", win.deal.hands, win.deal.cut, win.cards.iter().join(" "))
        })
    });
    assert_eq!(found.sorted().collect_vec(), expected.sorted().collect_vec());
}

#[test]
fn the_wins_are_those_of_really_cutting_and_dealing() {
    for deck in odd_decks() {
        let cards = deck.cards().len();
        let wins = |&Deal { hands: players, cut }: &Deal| {
            let dealt = hands(&after_cut(&deck, cut), players as u8, 5);
            let strengths: Option<Vec<_>> = dealt.into_iter().map(|hand| Strength::of(hand.try_into().ok()?)).collect();
            strengths.is_some_and(|all| all.iter().filter(|&other| other >= &all[players - 1]).count() == 1)
        };
        let deals = (2..=10).cartesian_product(0..cards).map(|(hands, cut)| Deal { hands, cut });
        let found: BTreeSet<Deal> = dealer_wins(&deck).iter().map(|win| win.deal).collect();
        assert_eq!(found, deals.filter(wins).collect(), "{deck}");
        assert_eq!(found.is_empty(), cards < 10);
    }
    assert_eq!(dealer_wins(&"ASAHKSKHQSQHJSJH9S9H".parse().unwrap()), []);
    assert_eq!(dealer_wins(&Deck::numbered(52).unwrap()), []);
}

#[test]
fn aronson_spells_its_six_cards() {
    let spelt = spellers(&Stack::find("aronson").unwrap().deck());
    assert_eq!(spelt.iter().map(|(_, card)| card).join(" "), reference("spell_from_the_top_of_aronson"));
    assert_eq!(spellers(&Deck::numbered(52).unwrap()), []);
}

#[test]
fn the_least_cut_brings_any_card_to_any_number() {
    for deck in odd_decks() {
        let (cards, cuts) = (deck.cards(), (0..deck.cards().len()).map(|cut| after_cut(&deck, cut)).collect_vec());
        for (card, at) in Card::standard().chain([Card::Joker]).cartesian_product(0..=cards.len()) {
            let found = cut_for(&deck, card, Position::from_index(at));
            assert_eq!(found.map(|(cut, _)| cut), cuts.iter().position(|cut| cut.cards().get(at) == Some(&card)));
            assert!(found.is_none_or(|(_, from)| cards[from.index()] == card));
        }
    }
}
