//! A routine made ready to be carried out many times.

use rand::Rng;

use super::{Experiment, Move, dice::Dice, pack::Pack};
use crate::Permutation;

pub(super) struct Shuffler {
    runs: Vec<Run>,
    pack: Pack,
}

struct Run {
    one: Move,
    times: u32,
    /// What a fixed move does, worked out once.
    sources: Vec<u16>,
}

impl Shuffler {
    /// The moves are those of an [`Experiment`] on so many cards, or some of them.
    pub fn new(cards: usize, moves: &[(Move, u32)]) -> Self {
        let run = |(one, times): &(Move, u32)| {
            let sources = match one {
                Move::Fixed(step) => {
                    let order = step.permutation(cards).expect("an experiment's steps fit its deck");
                    order.indices().iter().map(|&from| from as u16).collect()
                }
                _ => Vec::new(),
            };
            Run { one: one.clone(), times: *times, sources }
        };
        Self { runs: moves.iter().map(run).collect(), pack: Pack::new(cards) }
    }

    /// Makes the moves on a deck that is in order.
    pub fn shuffle(&mut self, dice: &mut Dice) -> &[u16] {
        let (cards, pack) = (self.pack.cards().len(), &mut self.pack);
        pack.sort();
        for run in &self.runs {
            for _ in 0..run.times {
                match run.one {
                    Move::Riffle(neatness) => pack.riffle(neatness, dice),
                    Move::Overhand(packet) => pack.overhand(packet, dice),
                    Move::Box(packets) => pack.strip(packets, dice),
                    Move::CutMiddle => pack.cut(dice.binomial(cards, 2)),
                    Move::CutAnywhere => pack.cut(dice.roll(cards)),
                    Move::Shelf(shelves) => pack.shelve(shelves, dice),
                    Move::Fixed(_) => pack.rearrange(&run.sources),
                }
            }
        }
        pack.cards()
    }
}

impl Experiment {
    /// Shuffles one fresh deck after another, without end.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::lab::Experiment;
    ///
    /// let twice = Experiment::new(52, "riffle80*2".parse().unwrap()).unwrap();
    /// let mut orders = twice.orders(&mut ChaCha8Rng::seed_from_u64(1)).take(100);
    /// assert!(orders.all(|order| order.rising_sequences() <= 4));
    /// ```
    pub fn orders<R: Rng + ?Sized>(&self, rng: &mut R) -> impl Iterator<Item = Permutation> + use<R> {
        let (mut shuffler, mut dice) = (Shuffler::new(self.cards() as usize, self.routine().runs()), Dice::new(rng));
        std::iter::repeat_with(move || order_of(shuffler.shuffle(&mut dice)))
    }
}

pub(super) fn order_of(cards: &[u16]) -> Permutation {
    Permutation::from_indices(cards.iter().map(|&card| card.into())).expect("a move keeps every card")
}
