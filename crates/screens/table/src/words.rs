//! The sentences of the Cards view.

use platform::words::{counted, grouped};
use shuffle_core::{
    Card, Deck, Position, Rank,
    table::{Likeness, Step},
};
use store::stacks::OwnStacks;

use super::state::{CardId, Change, MAX_STEPS, Refusal, Table};

const NUMBER_ORDER: &str = "Number order";

/// A step's name in a list of steps: “Out” for “Out faro”.
pub fn short_name(step: &Step) -> String {
    step.name().replace(" faro", "")
}

/// “The ace of spades”, but “card 7”.
pub fn the(card: Card) -> String {
    if matches!(card, Card::Numbered(_)) { card.name() } else { format!("the {}", card.name()) }
}

pub fn plural(rank: Rank) -> String {
    format!("{}{}", rank.name(), if rank.value() == 6 { "es" } else { "s" })
}

/// Who is dealt a hand. The first has the index 0, and the dealer is last.
pub fn seat(index: usize, hands: usize) -> String {
    if index + 1 == hands { "Dealer".into() } else { format!("Player {}", index + 1) }
}

/// A card's name, unless it is face down.
pub fn card_name(table: &Table, card: CardId) -> String {
    if table.is_face_down(card) { "a face-down card".into() } else { table.face_of(card).name() }
}

/// What a screen reader says of a change.
pub fn change(change: &Change, table: &Table) -> String {
    let what = match change {
        Change::Marked(marked) => return if *marked { "Marked" } else { "Mark removed" }.into(),
        Change::Turned(card) => return card_name(table, *card),
        Change::Made(step) => step.name(),
        Change::Undid(step) => format!("Undid {}", step.name()),
        Change::Sought => format!("Step {} of {}", table.setup().done, table.setup().steps.len()),
        Change::Edited => format!("The list has {}", counted(table.setup().steps.len(), "step")),
        Change::Undone => "Undone".into(),
        Change::Redone => "Redone".into(),
        Change::Reset => "Reset".into(),
        Change::Laid => format!("{} laid out", counted(table.cards(), "card")),
        Change::Backs(down) => if *down { "Face down" } else { "Face up" }.into(),
    };
    format!("{what}. On top: {}.", card_name(table, table.at(Position::TOP)))
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::TooManySteps => format!(
            "The list holds at most {} steps. Save this order as a stack, and go on from that.",
            grouped(MAX_STEPS)
        ),
        Refusal::Misfit(why) => format!("The step {why}."),
    }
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

/// The name of an order that a real deck may be in.
pub fn source_name(source: &Deck, own: &OwnStacks) -> String {
    let in_order = Deck::numbered(source.cards().len()).as_ref() == Ok(source);
    own.name_of(source).unwrap_or_else(|| if in_order { NUMBER_ORDER } else { "The order before the steps" }.into())
}
