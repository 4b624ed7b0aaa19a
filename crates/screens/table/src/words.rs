//! The names of steps, cards and orders, for all the Table's views.

use itertools::Itertools;
use platform::words::counted;
use shuffle_core::{
    Card, Deck, Rank,
    table::{Likeness, Step},
};
use store::stacks::OwnStacks;

pub const NUMBER_ORDER: &str = "Number order";

/// A step's name in a list of steps: “Out” for “Out faro”.
pub fn short_name(step: &Step) -> String {
    step.name().replace(" faro", "")
}

/// “Out, Cut 9”, with no line break inside a step.
pub fn step_names(steps: &[Step]) -> String {
    steps.iter().map(|step| short_name(step).replace(' ', "\u{a0}")).join(", ")
}

/// “The ace of spades”, but “card 7”.
pub fn the(card: Card) -> String {
    if matches!(card, Card::Numbered(_)) { card.name() } else { format!("the {}", card.name()) }
}

pub fn plural(rank: Rank) -> String {
    format!("{}{}", rank.name(), if rank.value() == 6 { "es" } else { "s" })
}

/// How to make a cut, by the card that it leaves on the face, where it can be glimpsed.
pub fn how_to_cut(deck: &Deck, cut: usize) -> String {
    match cut.checked_sub(1).map(|last| deck.cards()[last]) {
        Some(key) => format!("Cut {}, which puts {} on the bottom.", counted(cut, "card"), the(key)),
        None => "No cut is needed.".into(),
    }
}

/// Who is dealt a hand. The first has the index 0, and the dealer is last.
pub fn seat(index: usize, hands: usize) -> String {
    if index + 1 == hands { "Dealer".into() } else { format!("Player {}", index + 1) }
}

/// Names each stack that `deck` is, even when cut or reversed.
pub fn known_as(deck: &Deck, own: &OwnStacks) -> Option<String> {
    let in_order = Deck::numbered(deck.cards().len()).map(|numbers| (NUMBER_ORDER.into(), numbers));
    let stacks = own.entries().into_iter().map(|entry| (entry.name, entry.deck)).chain(in_order);
    let likeness = |(name, stack): (String, Deck)| {
        let Likeness { reversed, cut } = Likeness::between(deck, &stack)?;
        let reversal = if reversed { ", reversed" } else { "" };
        let cut = (cut > 0).then(|| format!(", with {} cut to the bottom", counted(cut, "card")));
        Some(format!("{name}{reversal}{}", cut.unwrap_or_default()))
    };
    let names: Vec<String> = stacks.filter_map(likeness).collect();
    (!names.is_empty()).then(|| names.join("; "))
}

/// An order's name, or else its size.
pub fn order_name(deck: &Deck, own: &OwnStacks) -> String {
    own.name_of(deck).unwrap_or_else(|| format!("an order of {}", counted(deck.cards().len(), "card")))
}
