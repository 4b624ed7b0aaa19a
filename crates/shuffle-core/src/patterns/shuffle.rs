//! One shuffle of a line of cells, and any number of them at once.

/// What is done to the second half before each shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Variant {
    /// Nothing.
    Plain,
    /// Its order is reversed.
    Reverse,
    /// Black and white change places. In a square, that is done in the top-right and bottom-left quadrants.
    Invert,
}

/// Where a place's cell comes from, and whether it is inverted on the way.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Source {
    pub index: usize,
    pub inverted: bool,
}

/// A rearrangement of a line that may invert cells: the source of each place.
pub(super) struct Shuffle(pub Vec<Source>);

impl Shuffle {
    /// One in-shuffle. An odd line's last cell takes no part.
    pub fn once(length: usize, variant: Variant) -> Self {
        let half = length / 2;
        let source = |place: usize| match (place % 2, variant) {
            _ if place == 2 * half => Source { index: place, inverted: false },
            (1, _) => Source { index: place / 2, inverted: false },
            (_, Variant::Reverse) => Source { index: 2 * half - 1 - place / 2, inverted: false },
            _ => Source { index: half + place / 2, inverted: variant == Variant::Invert },
        };
        Self((0..length).map(source).collect())
    }

    /// Moves nothing, and inverts the cells from `first_inverted` on.
    pub fn still(length: usize, first_inverted: usize) -> Self {
        Self((0..length).map(|index| Source { index, inverted: index >= first_inverted }).collect())
    }

    /// The effect of doing this `times` times, by repeated squaring.
    pub fn repeated(&self, times: u32) -> Self {
        let mut total = Self::still(self.0.len(), usize::MAX);
        for bit in (0..u32::BITS - times.leading_zeros()).rev() {
            total = total.then(&total);
            if times >> bit & 1 == 1 {
                total = total.then(self);
            }
        }
        total
    }

    /// The fewest repeats that bring every cell home, inverted or not.
    ///
    /// Each variant doubles positions modulo some number, up to sign. The first cell is at
    /// position 1, so when it is home the multiplier is 1 and every other cell is home too.
    pub fn homecoming(&self) -> u32 {
        let (mut index, mut repeats) = (self.0[0].index, 1);
        while index != 0 {
            (index, repeats) = (self.0[index].index, repeats + 1);
        }
        repeats
    }

    /// Writes the shuffled `line` to `out`. Inverting a cell flips the bits of `white`.
    pub fn apply(&self, line: &[u8], white: u8, out: &mut [u8]) {
        for (cell, source) in out.iter_mut().zip(&self.0) {
            *cell = line[source.index] ^ (white * u8::from(source.inverted));
        }
    }

    #[inline(never)]
    fn then(&self, next: &Self) -> Self {
        let through = |late: &Source| {
            let early = self.0[late.index];
            Source { index: early.index, inverted: early.inverted != late.inverted }
        };
        Self(next.0.iter().map(through).collect())
    }
}
