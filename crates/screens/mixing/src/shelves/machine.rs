//! A machine with its deck: what to work out for it, and how to say the answer.

use std::iter::repeat_n;

use charts::numbers::figure;
use platform::words::{counted, counted_as};
use shuffle_core::lab::{Move, Routine, ShelfDistances, ShelfModel, published};
use shuffle_worker::lab::Machines;

use crate::lab::share;

/// Smaller distances have too few true digits to print.
const LEAST_PRINTED: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Machine {
    pub cards: u32,
    pub shelves: u32,
    pub passes: u32,
}

impl Machine {
    pub fn routine(self) -> Routine {
        Routine::of(Move::Shelf(self.shelves), self.passes)
    }

    /// The shelves of the one pass that equals all the passes.
    pub fn in_one_pass(self) -> u32 {
        repeat_n(self.shelves, self.passes as usize).reduce(ShelfModel::in_one_pass).unwrap_or(self.shelves)
    }

    /// The machines of the chart: the paper's, and this one if it is of their order of size.
    pub fn charted(self) -> Vec<u32> {
        let mut machines = Vec::from(published::SHELVES);
        machines.extend(Move::SHELVES.check(self.in_one_pass()));
        machines.sort_unstable();
        machines.dedup();
        machines
    }

    /// The charted machines, and last this one.
    pub fn job(self) -> Machines {
        Machines { cards: self.cards, shelves: [self.charted(), vec![self.in_one_pass()]].concat() }
    }

    pub fn title(self, distances: ShelfDistances) -> String {
        let edge = match distances.total_variation {
            ..LEAST_PRINTED => "next to no edge".into(),
            0.9995.. => "an edge of over 99.9%".into(),
            edge => format!("an edge of {}", share(edge)),
        };
        format!("{} through {}: {edge}", counted_as(self.passes, "pass", "passes"), shelves(self.shelves))
    }

    pub fn lede(self, distances: ShelfDistances) -> String {
        let passes = match self.passes {
            1 => format!(
                "A second pass would equal one through {}.",
                shelves(Machine { passes: 2, ..self }.in_one_pass())
            ),
            _ => format!("These passes equal one through {}.", shelves(self.in_one_pass())),
        };
        format!(
            "For {}, total variation, the edge of the best bet, is {}, and separation is {}. {passes}",
            counted(self.cards, "card"),
            distance(distances.total_variation),
            distance(distances.separation),
        )
    }
}

pub fn distance(value: f64) -> String {
    if value < LEAST_PRINTED { "below 10⁻⁹".into() } else { figure(value.log10()) }
}

fn shelves(count: u32) -> String {
    counted_as(count, "shelf", "shelves")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_is_charted_once_and_only_if_it_is_near_the_others() {
        let charted = |shelves, passes| Machine { cards: 52, shelves, passes }.charted().len();
        assert_eq!([charted(10, 2), charted(12, 1), charted(1000, 3)], [12, 13, 12]);
        assert_eq!(Machine { cards: 52, shelves: 1000, passes: 3 }.in_one_pass(), 4_000_000_000);
    }
}
