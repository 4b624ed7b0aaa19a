//! What the views begin with: the usual stacks, and the known routes as routines.

use shuffle_core::{Deck, Stack};
use store::routines::Routine;

pub fn new_deck() -> Deck {
    Stack::all()[0].deck()
}

pub fn mnemonica() -> Deck {
    Stack::find("mnemonica").expect("a published stack").deck()
}

fn routine(name: &str, deck: &str, steps: &str, notes: &[(usize, &str)]) -> Routine {
    let notes = notes.iter().map(|&(number, note)| (number, note.into())).collect();
    Routine { name: name.into(), deck: deck.into(), steps: steps.into(), marks: Vec::new(), notes }
}

pub fn routines() -> [Routine; 2] {
    [
        routine(
            "New deck to Mnemonica",
            "fournier",
            "out,out,out,out,reverse26,out18,cut9",
            &[
                (0, "Juan Tamariz’s stack, from a new Fournier deck."),
                (1, "Cut at exactly 26. The key card tells you so before you weave."),
                (4, "The deck is still a stay stack: the top and bottom cards have the same value."),
                (5, "Reverse the top 26, and leave them on top."),
                (6, "Cut off only 18, and weave them in from the top."),
                (7, "The nine of diamonds goes to the face."),
            ],
        ),
        routine(
            "Suit runs to Si Stebbins",
            "ACKCQCJCTC9C8C7C6C5C4C3C2C4H3H2HAHKHQHJHTH9H8H7H6H5H7S6S5S4S3S2SASKSQSJSTS9S8STD9D8D7D6D5D4D3D2DADKDQDJD",
            "out,out",
            &[
                (
                    0,
                    "Each suit runs downwards: clubs from the ace, hearts from the four, spades from the seven, diamonds from the ten.",
                ),
                (1, "Cut between the hearts and the spades."),
                (2, "Each card is now three higher than the one before."),
            ],
        ),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Setup;

    #[test]
    fn each_ends_in_its_stack() {
        let ends = routines().map(|routine| Setup::of_routine(&routine).unwrap().meant_order().to_string());
        assert_eq!(ends, ["mnemonica", "stebbins"]);
    }
}
