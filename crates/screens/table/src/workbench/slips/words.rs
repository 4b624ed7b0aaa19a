//! The sentences of “It went wrong”.

use itertools::Itertools;
use platform::words::counted;
use shuffle_core::{
    Deck, Position,
    table::{Sighting, Slip, Slips, Step},
};

use crate::workbench::words::step_names;

pub fn how_to_begin(steps: usize, is_played: bool) -> String {
    match steps {
        0 => "First make the steps that you meant to, here on the table. Then type the top card or two of your real deck."
            .into(),
        _ if !is_played => format!(
            "Make the {} in the list on your real deck. If it ends wrong, type its top card or two.",
            counted(steps, "step")
        ),
        _ => format!(
            "Your real deck should look like this one after the {} in the list. If it does not, type its top card or two.",
            counted(steps, "step")
        ),
    }
}

/// Names a card that cannot have been seen in this deck.
pub fn stranger(seen: &[Sighting], deck: &Deck) -> Option<String> {
    let (held, named) = (deck.cards().iter().counts(), seen.iter().unique().map(|(_, card)| card).counts());
    let (_, card) = seen.iter().find(|(_, card)| held.get(card) < named.get(card))?;
    Some(match held.get(card) {
        None => format!("This deck has no {}.", card.name()),
        Some(_) => format!("The {} is named more often than this deck holds it.", card.name()),
    })
}

pub fn verdict(slips: &Slips) -> String {
    let count: usize = slips.mishaps().iter().map(|mishap| mishap.slips.len()).sum();
    match (count, slips.mishaps().len(), slips.may_be_right()) {
        (0, _, true) => "Those cards are where they should be, and any one slip would have moved them.".into(),
        (0, _, false) => {
            "No one slip gives those cards. More than one thing went wrong, or the start was not right.".into()
        }
        (_, _, true) => {
            format!("Those cards are where they should be, but {} would leave them so too.", counted(count, "slip"))
        }
        (1, ..) => "One slip gives those cards.".into(),
        (_, 1, _) => format!("{count} slips give those cards. They leave the same order, so one way mends them all."),
        _ => format!("{count} slips give those cards."),
    }
}

pub fn look_at(position: Position, cards: usize) -> String {
    let card = match (position.number(), cards - position.index()) {
        (1, _) => "the top card".into(),
        (_, 1) => "the bottom card".into(),
        (from_top, from_bottom) if from_top <= from_bottom => format!("card {from_top} from the top"),
        (from_top, from_bottom) => format!("card {from_bottom} from the bottom (position {from_top})"),
    };
    format!("To tell which, look at {card}. What is it?")
}

pub fn slip(slip: &Slip, meant: &Step) -> String {
    let what = match (meant, &slip.instead[..]) {
        (_, []) => "left out".into(),
        (Step::Faro(_), [Step::OffCentre(_, cut)]) => format!("cut at {cut}"),
        (_, [made]) => format!("made as {}", step_names(std::slice::from_ref(made))),
        _ => "made twice".into(),
    };
    format!("Step {}, {}: {what}", slip.after + 1, step_names(std::slice::from_ref(meant)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_is_counted_from_the_nearer_end() {
        let asked = [3, 51, 52].map(|number| look_at(Position::from_number(number).unwrap(), 52));
        let cards = ["card 3 from the top", "card 2 from the bottom (position 51)", "the bottom card"];
        assert!(asked.iter().zip(cards).all(|(asked, card)| asked.contains(card)), "{asked:?}");
    }

    #[test]
    fn a_card_that_cannot_have_been_seen_is_named() {
        let seen = |cards: &str| {
            let seen = (0..).map(Position::from_index).zip(cards.split(' ').flat_map(str::parse)).collect_vec();
            stranger(&seen, &"ASKHKH".parse().unwrap())
        };
        assert_eq!(seen("KH KH AS"), None);
        assert_eq!(seen("JK").as_deref(), Some("This deck has no joker."));
        assert!(seen("AS AS").unwrap().contains("ace of spades is named more often"));
    }
}
