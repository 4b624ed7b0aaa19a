//! Two scores that are learned from the shuffled decks themselves.

/// Logarithms are kept as whole numbers of this many parts, so that every platform adds them alike.
const PARTS: f64 = 65_536.0;

/// How often each card has landed in each place, and has followed each other card.
pub(super) struct Habits {
    places: Vec<i32>,
    pairs: Vec<i32>,
}

/// The same tables as log(count + 1). A deck's score is the sum of its entries.
pub(super) struct Learned(Habits);

impl Habits {
    pub fn new(cards: usize) -> Self {
        Self { places: vec![0; cards * cards], pairs: vec![0; cards * cards] }
    }

    pub fn watch(&mut self, deck: &[u16]) {
        place_cells(deck).for_each(|cell| self.places[cell] += 1);
        pair_cells(deck).for_each(|cell| self.pairs[cell] += 1);
    }

    pub fn learned(mut self) -> Learned {
        for count in self.places.iter_mut().chain(&mut self.pairs) {
            *count = (libm::log(f64::from(*count + 1)) * PARTS) as i32;
        }
        Learned(self)
    }
}

impl Learned {
    pub fn places(&self, deck: &[u16]) -> i32 {
        place_cells(deck).map(|cell| self.0.places[cell]).sum()
    }

    pub fn pairs(&self, deck: &[u16]) -> i32 {
        pair_cells(deck).map(|cell| self.0.pairs[cell]).sum()
    }
}

/// The deck's cells in a table with a row for each place and a column for each card.
pub(super) fn place_cells(deck: &[u16]) -> impl Iterator<Item = usize> {
    deck.iter().enumerate().map(|(place, &card)| place * deck.len() + usize::from(card))
}

fn pair_cells(deck: &[u16]) -> impl Iterator<Item = usize> {
    deck.windows(2).map(|pair| usize::from(pair[0]) * deck.len() + usize::from(pair[1]))
}
