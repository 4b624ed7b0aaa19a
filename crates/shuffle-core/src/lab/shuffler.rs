//! A routine made ready to be carried out many times.

use itertools::Itertools;
use rand::Rng;

use super::{Experiment, Move, dice::Dice, moves::part_sizes, pack::Pack};
use crate::Permutation;

pub(super) struct Shuffler {
    runs: Vec<Run>,
    pack: Pack,
}

struct Run {
    one: Move,
    times: u32,
    /// What a fixed move does, worked out once; or what the parts' moves last did.
    sources: Vec<u16>,
    /// One for each size of part, with the number of such parts.
    parts: Vec<(usize, Shuffler)>,
}

impl Shuffler {
    /// The moves are those of an [`Experiment`] on so many cards, or some of them.
    pub fn new(cards: usize, moves: &[(Move, u32)]) -> Self {
        let run = |(one, times): &(Move, u32)| {
            let (mut sources, mut parts) = (Vec::new(), Vec::new());
            match one {
                Move::Fixed(step) => {
                    let order = step.permutation(cards).expect("an experiment's steps fit its deck");
                    sources.extend(order.indices().iter().map(|&from| from as u16));
                }
                Move::Parts(count, each) => {
                    let sizes = part_sizes(cards, *count).dedup_with_count();
                    parts.extend(sizes.map(|(count, size)| (count, Self::new(size, each.runs()))));
                }
                _ => {}
            }
            Run { one: one.clone(), times: *times, sources, parts }
        };
        Self { runs: moves.iter().map(run).collect(), pack: Pack::new(cards) }
    }

    /// Makes the moves on a deck that is in order.
    pub fn shuffle(&mut self, dice: &mut Dice) -> &[u16] {
        let (cards, pack) = (self.pack.cards().len(), &mut self.pack);
        pack.sort();
        for run in &mut self.runs {
            for _ in 0..run.times {
                match run.one {
                    Move::Riffle(neatness) => pack.riffle(neatness, dice),
                    Move::Overhand(packet) => pack.overhand(packet, dice),
                    Move::Box(packets) => pack.strip(packets, dice),
                    Move::CutMiddle => pack.cut(dice.binomial(cards, 2)),
                    Move::CutAnywhere => pack.cut(dice.roll(cards)),
                    Move::Shelf(shelves) => pack.shelve(shelves, dice),
                    Move::Fixed(_) => pack.rearrange(&run.sources),
                    Move::Parts(..) => pack.rearrange(run.shuffle_parts(dice)),
                }
            }
        }
        pack.cards()
    }
}

impl Run {
    /// Shuffles each part on its own, and gives the place that each place takes its card from.
    fn shuffle_parts(&mut self, dice: &mut Dice) -> &[u16] {
        self.sources.clear();
        for (count, shuffler) in &mut self.parts {
            for _ in 0..*count {
                let top = self.sources.len() as u16;
                self.sources.extend(shuffler.shuffle(dice).iter().map(|from| top + from));
            }
        }
        &self.sources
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
