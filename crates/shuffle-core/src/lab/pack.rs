//! A deck in the hands: each move, made in place without allocating.

use std::{hint::select_unpredictable, mem::swap};

use super::dice::{Dice, low_bits};

/// Cards named by their starting places, top first.
pub(super) struct Pack {
    cards: Vec<u16>,
    /// Where a move lays the cards. The two then change roles.
    spare: Vec<u16>,
    /// For each place, a bit that says which of a riffle's packets fills it.
    packets: Vec<u64>,
    /// For each card, the side of a shelf that it goes to; and for each side, its next free place.
    sides: Vec<u16>,
    free: Vec<u16>,
}

impl Pack {
    pub fn new(cards: usize) -> Self {
        Self {
            cards: (0..cards as u16).collect(),
            spare: vec![0; cards],
            packets: vec![0; cards.div_ceil(64)],
            sides: vec![0; cards],
            free: Vec::new(),
        }
    }

    pub fn cards(&self) -> &[u16] {
        &self.cards
    }

    /// Puts the cards back in their starting order.
    pub fn sort(&mut self) {
        self.cards.iter_mut().zip(0..).for_each(|(card, start)| *card = start);
    }

    /// Makes every order equally likely.
    pub fn randomise(&mut self, dice: &mut Dice) {
        for last in 1..self.cards.len() {
            self.cards.swap(last, dice.roll(last + 1));
        }
    }

    /// Gives each place the card from the place that `sources` names.
    pub fn rearrange(&mut self, sources: &[u16]) {
        self.spare.iter_mut().zip(sources).for_each(|(card, &from)| *card = self.cards[usize::from(from)]);
        swap(&mut self.cards, &mut self.spare);
    }

    pub fn cut(&mut self, depth: usize) {
        self.cards.rotate_left(depth);
    }

    /// Moves the top card down, so that `depth` cards lie on it.
    pub fn bury_top(&mut self, depth: usize) {
        self.cards[..=depth].rotate_left(1);
    }

    pub fn riffle(&mut self, neatness: u32, dice: &mut Dice) {
        let (cards, mut cut) = (self.cards.len(), 0);
        // All ones if the place before was filled from the top packet.
        let mut before = dice.toss(1, 1, 2).wrapping_neg();
        for (word, from_top) in self.packets.iter_mut().enumerate() {
            let places = cards - 64 * word;
            let changes = dice.toss(places, neatness, 100);
            let parities = [1, 2, 4, 8, 16, 32].iter().fold(changes, |bits, shift| bits ^ bits << shift);
            *from_top = (parities ^ before) & low_bits(places);
            before = (*from_top >> 63).wrapping_neg();
            cut += from_top.count_ones() as usize;
        }
        let (mut top, mut bottom) = (0, cut);
        for (places, &(mut from_top)) in self.spare.chunks_mut(64).zip(&self.packets) {
            for place in places {
                let coin = from_top as usize & 1;
                *place = self.cards[select_unpredictable(coin == 1, top, bottom)];
                top += coin;
                bottom += 1 - coin;
                from_top >>= 1;
            }
        }
        swap(&mut self.cards, &mut self.spare);
    }

    pub fn overhand(&mut self, packet: u32, dice: &mut Dice) {
        let (gaps, mut start) = (self.cards.len() - 1, 0);
        for passed in (0..gaps).step_by(64) {
            let mut breaks = dice.toss(gaps - passed, 1, packet);
            while breaks != 0 {
                let end = passed + breaks.trailing_zeros() as usize + 1;
                self.drop_packet(start, end);
                start = end;
                breaks &= breaks - 1;
            }
        }
        self.drop_packet(start, gaps + 1);
        swap(&mut self.cards, &mut self.spare);
    }

    /// Each packet takes its binomial share of the cards that are left, which makes the sizes multinomial.
    pub fn strip(&mut self, packets: u32, dice: &mut Dice) {
        let (cards, mut start) = (self.cards.len(), 0);
        for left in (2..=packets).rev() {
            let end = start + dice.binomial(cards - start, left);
            self.drop_packet(start, end);
            start = end;
        }
        self.drop_packet(start, cards);
        swap(&mut self.cards, &mut self.spare);
    }

    /// Cards that go on top of a shelf keep their order, and those that go under it are reversed.
    pub fn shelve(&mut self, shelves: u32, dice: &mut Dice) {
        self.free.clear();
        self.free.resize(2 * shelves as usize, 0);
        for side in &mut self.sides {
            *side = dice.roll(self.free.len()) as u16;
            self.free[usize::from(*side)] += 1;
        }
        // A shelf's upper side fills downwards from its top, and its under side upwards from its bottom.
        let mut top = 0;
        for shelf in self.free.chunks_exact_mut(2) {
            let next = top + shelf[0] + shelf[1];
            (shelf[0], shelf[1], top) = (top, next.wrapping_sub(1), next);
        }
        for (&card, &side) in self.cards.iter().zip(&self.sides) {
            let place = &mut self.free[usize::from(side)];
            self.spare[usize::from(*place)] = card;
            *place = place.wrapping_add_signed(if side % 2 == 0 { 1 } else { -1 });
        }
        swap(&mut self.cards, &mut self.spare);
    }

    /// Lays the cards from `start` up to `end` on those that were above them.
    ///
    /// In WebAssembly a copy of unknown length is a slow call, so the cards go in blocks of a fixed size, bottom
    /// first. A block may spill over the packet's top, where the next packet covers it.
    #[inline]
    fn drop_packet(&mut self, start: usize, mut end: usize) {
        const BLOCK: usize = 4;
        let mut onto = self.cards.len() - start;
        while end > start && end >= BLOCK && onto >= BLOCK {
            self.spare[onto - BLOCK..onto].copy_from_slice(&self.cards[end - BLOCK..end]);
            (end, onto) = (end - BLOCK, onto - BLOCK);
        }
        for back in (1..BLOCK).take_while(|back| start + back <= end) {
            self.spare[onto - back] = self.cards[end - back];
        }
    }
}
