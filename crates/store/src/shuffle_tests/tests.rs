use shuffle_core::mixing::Trial;

use super::*;
use crate::{decode, encode};

fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("../../tests/fixtures/{path}.json")).unwrap()
}

fn deck(text: &str) -> Deck {
    text.parse().unwrap()
}

fn tested(start: &str, shuffled: &str) -> Tested {
    Tested::new(deck(start), deck(shuffled)).unwrap()
}

fn counts(counts: &[u32]) -> ShuffleTests {
    let decks = counts.iter().map(|&rising| Trial::new(52, rising).unwrap().into()).collect();
    ShuffleTests { decks, ..ShuffleTests::default() }
}

fn rising(saved: &ShuffleTests) -> Vec<u32> {
    saved.decks.iter().map(|deck| deck.trial().rising_sequences()).collect()
}

#[test]
fn what_the_release_saved_opens_whole() {
    for deal in ["shuffle", "hands", "top-only"] {
        let released: serde_json::Value = serde_json::from_str(&fixture(&format!("released/2c60fea/{deal}"))).unwrap();
        assert_eq!(decode(released["storage"]["dovetail.shuffle-tests"].as_str().unwrap()), Ok(counts(&[26])));
    }
    let saved: ShuffleTests = decode(&fixture("saved/shuffle-tests-v1")).unwrap();
    assert_eq!((saved.stack(), &*saved.own, &*saved.draft), (Stack::find("mnemonica"), "1 2 3 4", "4C 2H"));
    assert_eq!(rising(&saved), [22, 25]);
}

#[test]
fn version_2_keeps_counts_and_cards_and_is_written_the_same() {
    let text = fixture("saved/shuffle-tests-v2");
    let saved: ShuffleTests = decode(&text).unwrap();
    assert_eq!(rising(&saved), [22, 25, 2]);
    assert_eq!(encode(&saved), text);
}

#[test]
fn impossible_decks_are_damage() {
    let text = fixture("saved/shuffle-tests-v2");
    for (good, bad) in [("[52,22]", "[52,53]"), ("[52,22]", "[52,0]"), ("[52,22]", "[9999,2]"), ("3.1.4.2", "3.1.4")] {
        assert!(decode::<ShuffleTests>(&text.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_corrected_start_recounts_the_latest_experiment_alone() {
    let mut saved = counts(&[22]);
    saved.decks.extend([tested("fournier", "fournier"), tested("bicycle", "mnemonica"), tested("4", "3.1.4.2")]);
    let before = saved.clone();
    assert_eq!(["mnemonica", "bicycle", "9"].map(|start| saved.recountable(&deck(start))), [1, 0, 0]);
    saved.recount(&deck("mnemonica"));
    assert_eq!((rising(&before), rising(&saved)), (vec![22, 1, 25, 2], vec![22, 1, 1, 2]));
    let after = saved.clone();
    ["mnemonica", "9"].into_iter().for_each(|start| saved.recount(&deck(start)));
    assert_eq!(saved, after);
    saved.decks.remove(0);
    saved.unmerge(&before, &after);
    assert_eq!(saved.decks, before.decks[1..]);
}

#[test]
fn removed_decks_come_back_to_their_places_after_more_work() {
    let before = counts(&[20, 21, 20, 23]);
    for left in [&[][..], &[20, 21, 20], &[21, 23], &[20]] {
        let mut saved = ShuffleTests { draft: "AS".into(), ..counts(&[left, &[30]].concat()) };
        saved.unmerge(&before, &counts(left));
        assert_eq!((rising(&saved), &*saved.draft), (vec![20, 21, 20, 23, 30], "AS"));
    }
}

#[test]
fn it_holds_only_what_was_entered() {
    let mut saved = ShuffleTests { draft: " ".into(), ..ShuffleTests::default() };
    saved.choose_stack(None);
    assert_eq!([saved.holds(), counts(&[22, 22]).holds()], [None, Some("2 tested shuffles".into())]);
}

#[test]
fn a_merge_keeps_decks_that_are_alike_and_can_be_taken_back_after_more_work() {
    let before = ShuffleTests { own: "4".into(), ..counts(&[22, 25]) };
    let mut saved = before.clone();
    let warning = saved.merge(ShuffleTests { own: "5".into(), draft: "AS".into(), ..counts(&[22, 22, 30]) });
    assert!(warning.unwrap().unwrap().contains("own starting order"));
    assert_eq!((rising(&saved), &*saved.own, &*saved.draft), (vec![22, 30, 22, 25], "4", "AS"));

    let after = saved.clone();
    saved.decks.extend(counts(&[30]).decks);
    saved.unmerge(&before, &after);
    assert_eq!(saved, ShuffleTests { own: "4".into(), ..counts(&[22, 25, 30]) });
}

#[test]
fn a_merge_past_the_limit_loses_no_deck() {
    let mut saved = counts(&[26; MOST_POOLED]);
    assert_eq!(saved.merge(counts(&[20, 21])), Ok(None));
    assert_eq!((saved.decks.len(), saved.pooled()), (22, &counts(&[26; MOST_POOLED]).decks[..]));
}
