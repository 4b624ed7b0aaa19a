//! A rearrangement of a deck, and the two ways of drawing one at random.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::Position;

/// A rearrangement: for each place in the new order, top first, the place that its card came from.
///
/// ```
/// use shuffle_core::Permutation;
///
/// let cut = Permutation::from_indices([1, 2, 0]).unwrap();
/// assert_eq!(cut.apply(&['a', 'b', 'c']), ['b', 'c', 'a']);
/// assert_eq!(cut.then(&cut), cut.inverse());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>")]
pub struct Permutation(Vec<usize>);

/// A list that does not name every place exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the order does not name each card exactly once")]
pub struct NotAPermutation;

impl Permutation {
    /// Leaves `cards` cards as they are.
    pub fn identity(cards: usize) -> Self {
        Self((0..cards).collect())
    }

    /// The order that names each card, top first, by its old index (0 is the top).
    pub fn from_indices(indices: impl IntoIterator<Item = usize>) -> Result<Self, NotAPermutation> {
        Self::try_from(Vec::from_iter(indices))
    }

    /// A uniformly random order. Every index is a separate, unbiased draw from `rng`.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::Permutation;
    ///
    /// let mut rng = ChaCha8Rng::seed_from_u64(1);
    /// let orders: std::collections::HashSet<_> = (0..500).map(|_| Permutation::random(4, &mut rng)).collect();
    /// assert_eq!(orders.len(), 24);
    /// ```
    pub fn random(cards: usize, rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut order = Self::identity(cards);
        for last in 1..cards {
            order.0.swap(last, rng.random_range(0..=last as u32) as usize);
        }
        order
    }

    /// One Gilbert-Shannon-Reeds riffle.
    ///
    /// A fair coin for each place says which packet fills it. That makes the cut
    /// binomial and, given the cut, every interleaving equally likely.
    pub fn riffle(cards: usize, rng: &mut (impl Rng + ?Sized)) -> Self {
        let from_top: Vec<bool> = (0..cards).map(|_| rng.random()).collect();
        Self::weave(&from_top)
    }

    /// Cuts and interleaves: each place takes the next card of the top packet, or else of the bottom one.
    pub(crate) fn weave(from_top: &[bool]) -> Self {
        let mut next = [from_top.iter().filter(|&&top| top).count(), 0];
        let take = |&top: &bool| {
            next[usize::from(top)] += 1;
            next[usize::from(top)] - 1
        };
        Self(from_top.iter().map(take).collect())
    }

    /// The number of cards.
    pub fn cards(&self) -> usize {
        self.0.len()
    }

    /// Each card's old index, from the top of the new order down.
    pub fn indices(&self) -> &[usize] {
        &self.0
    }

    /// Where the card now at `place` came from.
    ///
    /// # Panics
    /// If `place` is past the bottom.
    pub fn source(&self, place: Position) -> Position {
        Position::from_index(self.0[place.index()])
    }

    /// Rearranges `items`.
    ///
    /// # Panics
    /// If there is not one item for each card.
    pub fn apply<T: Clone>(&self, items: &[T]) -> Vec<T> {
        assert!(items.len() == self.0.len(), "one item for each card");
        self.0.iter().map(|&from| items[from].clone()).collect()
    }

    /// This rearrangement followed by `next`, which must be of as many cards.
    pub fn then(&self, next: &Self) -> Self {
        Self(next.apply(&self.0))
    }

    /// The rearrangement that undoes this one.
    ///
    /// ```
    /// let faro = shuffle_core::Permutation::from_indices([0, 3, 1, 4, 2, 5]).unwrap();
    /// assert_eq!(faro.apply(b"abcdef"), b"adbecf");
    /// assert_eq!(faro.inverse().apply(b"adbecf"), b"abcdef");
    /// ```
    pub fn inverse(&self) -> Self {
        let mut places = vec![0; self.0.len()];
        for (place, &from) in self.0.iter().enumerate() {
            places[from] = place;
        }
        Self(places)
    }

    /// For each place from the top, which rising sequence its card is in, counting from 0.
    pub fn rising_sequence_labels(&self) -> Vec<usize> {
        let mut labels = vec![0; self.0.len()];
        for pair in self.inverse().0.windows(2) {
            labels[pair[1]] = labels[pair[0]] + usize::from(pair[1] < pair[0]);
        }
        labels
    }

    /// The number of rising sequences: 1, plus the cards whose old follower is now above them.
    ///
    /// ```
    /// // 0, 1, 2 rise through the deck, and so do 3, 4, 5.
    /// let riffled = shuffle_core::Permutation::from_indices([3, 0, 1, 4, 2, 5]).unwrap();
    /// assert_eq!(riffled.rising_sequences(), 2);
    /// ```
    pub fn rising_sequences(&self) -> usize {
        self.rising_sequence_labels().into_iter().max().map_or(0, |last| last + 1)
    }
}

impl TryFrom<Vec<usize>> for Permutation {
    type Error = NotAPermutation;

    fn try_from(indices: Vec<usize>) -> Result<Self, NotAPermutation> {
        let mut seen = vec![false; indices.len()];
        for &index in &indices {
            match seen.get_mut(index) {
                Some(seen @ false) => *seen = true,
                _ => return Err(NotAPermutation),
            }
        }
        Ok(Self(indices))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    #[test]
    fn draws_all_24_orders_of_four_cards_evenly() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut counts = HashMap::new();
        for _ in 0..48_000 {
            *counts.entry(Permutation::random(4, &mut rng)).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|n: &f64| (n - 2000.0).powi(2) / 2000.0).sum();
        assert_eq!(counts.len(), 24);
        assert!(chi_squared < 49.7, "past the 99.9% point of 23 degrees of freedom");
    }

    #[test]
    fn seeded_draws_are_pinned() {
        let mut rng = ChaCha8Rng::seed_from_u64(7);
        assert_eq!(Permutation::random(8, &mut rng).0, [7, 5, 1, 2, 6, 0, 3, 4]);
        assert_eq!(Permutation::riffle(8, &mut rng).0, [0, 3, 1, 2, 4, 5, 6, 7]);
    }

    #[test]
    fn labels_rising_sequences() {
        let order = Permutation::from_indices([0, 4, 1, 2, 5, 6, 3]).unwrap();
        assert_eq!(order.rising_sequence_labels(), [0, 1, 0, 0, 1, 1, 0]);
        assert_eq!(Permutation::from_indices((0..9).rev()).unwrap().rising_sequences(), 9);
    }

    #[test]
    fn refuses_repeats_and_gaps_even_when_loaded() {
        assert_eq!(Permutation::from_indices([0, 0]), Err(NotAPermutation));
        assert!(serde_json::from_str::<Permutation>("[0,2]").is_err());
    }
}
