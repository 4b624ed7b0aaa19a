//! From what is filled in to a table that is set up for it.

use itertools::Itertools;
use shuffle_core::{
    Deck,
    dealing::Request,
    table::{PartialEnding, Replay, Step},
};

use crate::{
    ready,
    state::{Setup, misfit},
    typed_steps,
};

const NO_CARDS: &str = "Type some cards and where they should end, such as: aces at 5, 10, 15, 20.";

/// How the deck should end.
pub enum Wanted {
    Whole(Deck),
    /// Some cards of the deck on the table and their positions, as typed.
    Part(String),
}

/// The table from which `moves` give the ending. If none are typed, they are the steps that `present` lists.
/// Those keep their name and notes. The cards of a partial ending are marked.
pub fn set_up(wanted: Wanted, moves: &str, present: &Setup) -> Result<Setup, String> {
    let steps = |cards| match moves.trim() {
        "" if present.steps.is_empty() => Err("Type the moves that you will make, such as: out, in, cut 9.".into()),
        "" => Ok(present.steps.clone()),
        moves => typed_steps::read(moves, cards),
    };
    let setup = match wanted {
        Wanted::Whole(ending) => Setup::ending_in(ending.clone(), steps(ending.cards().len())?),
        Wanted::Part(text) if text.trim().is_empty() => return Err(NO_CARDS.into()),
        Wanted::Part(text) => {
            let part = PartialEnding::read(&text, &present.start).map_err(|why| why.to_string())?;
            let steps: Vec<Step> = steps(present.cards())?;
            part.set_up(&steps).and_then(|(start, marks)| {
                let ending = start.rearranged(Replay::new(present.cards(), &steps)?.order());
                Ok(Setup { marks, ..Setup::ending_in(ending, steps)? })
            })
        }
    };
    let mut setup = setup.map_err(misfit)?;
    setup.questions = present.questions.carried_to(&setup.start);
    if setup.steps == present.steps {
        (setup.name, setup.notes) = (present.name.clone(), present.notes.clone());
    }
    Ok(setup)
}

/// An order that a real deck is likely to be in, to deal `start` from: a new deck, or else its cards sorted.
pub fn real_deck(start: &Deck) -> Option<Deck> {
    let sorted = Deck::try_from(start.cards().iter().copied().sorted().collect_vec()).ok();
    let new = ready::new_deck();
    [new.clone()].into_iter().chain(sorted).find(|from| Request::arrange(from, start).is_ok()).filter(|_| *start != new)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deck(text: &str) -> Deck {
        text.parse().unwrap()
    }

    #[test]
    fn a_partial_ending_marks_its_cards_and_may_use_the_listed_steps() {
        let present = Setup::default().with_steps(Step::parse_list("out,in").unwrap(), 1);
        let setup = set_up(Wanted::Part("aces at 5, 10, 15, 20".into()), " ", &present).unwrap();
        assert_eq!((setup.marks.iter().join(" "), setup.done), ("15 3 43 31".into(), 0));
        assert_eq!(setup.ending.unwrap().cards().iter().skip(4).step_by(5).take(4).join(" "), "AC AH AS AD");
    }

    #[test]
    fn a_routine_that_is_set_up_keeps_its_name_and_notes() {
        let present = Setup::from_link("#/table?deck=8&steps=out,in&name=A&notes=0:a|2:b").unwrap();
        let [same, other] = ["", "milk"].map(|moves| set_up(Wanted::Whole(deck("8")), moves, &present).unwrap());
        assert_eq!((same.name, same.notes), (present.name, present.notes));
        assert!(other.name.is_empty() && other.notes.is_empty());
    }

    #[test]
    fn a_refusal_names_what_is_missing_or_wrong() {
        let present = Setup::default();
        let long_cut = present.with_steps(vec![Step::Cut(40)], 0);
        for (wanted, moves, present, cause) in [
            (Wanted::Whole(deck("aronson")), "", &present, "moves"),
            (Wanted::Whole(deck("8")), "cut 9", &present, "a deck of 8 cards"),
            (Wanted::Whole(deck("8")), "", &long_cut, "“cut40”"),
            (Wanted::Part(" ".into()), "out", &present, "cards"),
            (Wanted::Part("AS at 60".into()), "out", &present, "no position 60"),
        ] {
            assert!(set_up(wanted, moves, present).unwrap_err().contains(cause), "{cause}");
        }
    }

    #[test]
    fn a_real_deck_has_the_same_cards() {
        let from = |start| real_deck(&deck(start)).map(|deck| deck.to_string());
        assert_eq!(["aronson", "3.1.2", "bicycle"].map(from), [Some("bicycle".into()), Some("3".into()), None]);
    }
}
