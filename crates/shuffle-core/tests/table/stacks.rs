use std::collections::BTreeSet;

use shuffle_core::{Card, Stack};

#[test]
fn every_stack_is_the_published_order_of_a_whole_deck() {
    let published: Vec<serde_json::Value> = serde_json::from_str(include_str!("../reference/stacks.json")).unwrap();
    assert_eq!(Stack::all().len(), published.len());
    for (stack, entry) in Stack::all().iter().zip(published) {
        let deck = stack.deck();
        let codes: Vec<_> = deck.cards().iter().map(Card::to_string).collect();
        assert_eq!(entry["cards"], codes.join(" "));
        assert_eq!(entry["id"], stack.id());
        assert_eq!(entry["credit"], stack.credit());
        assert_eq!(BTreeSet::from_iter(deck.cards().iter().copied()), Card::standard().collect());
    }
}
