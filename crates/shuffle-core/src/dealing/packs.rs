//! Packs that draw evenly on a deck's sections, and favour no card.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::{Rng, RngExt};

use super::{DealError, Goal, Pile, Section, Sections, check, require};
use crate::Permutation;

/// How many cards each section gives to the packs on average, as fractions with one denominator.
struct Means {
    numerators: Vec<usize>,
    denominator: usize,
}

impl Sections {
    /// How many cards each section may give to `packs` packs of `each`: its fixed number for every pack, or else its
    /// share of what the packs still need. A share that is not whole is rounded at random in each deal.
    pub fn shares(&self, packs: usize, each: usize) -> Result<Vec<RangeInclusive<usize>>, DealError> {
        let Means { numerators, denominator } = self.means(packs, each)?;
        Ok(numerators.iter().map(|mean| mean / denominator..=mean.div_ceil(denominator)).collect())
    }

    fn means(&self, packs: usize, each: usize) -> Result<Means, DealError> {
        check(Goal::HANDS, packs)?;
        check(Goal::EACH, each)?;
        for Section { name, cards, each } in self.list() {
            let needed = packs * each.unwrap_or(0);
            require(needed <= *cards, &format!("“{name}” has {cards} cards, and the packs need {needed} from it."))?;
        }
        let fixed: usize = self.list().iter().filter_map(|section| section.each).sum();
        require(fixed <= each, &format!("The fixed numbers come to {fixed} cards, and a pack has only {each}."))?;
        let free = self.list().iter().filter(|section| section.each.is_none());
        let (needed, supply) = (packs * (each - fixed), free.map(|section| section.cards).sum::<usize>());
        let which = if fixed > 0 { " with no fixed number" } else { "" };
        require(
            needed <= supply,
            &format!(
                "The packs need {needed} cards from the sections{which}, which have {supply}. \
                 Make fewer or smaller packs, or add cards."
            ),
        )?;
        let denominator = supply.max(1);
        let numerator = |section: &Section| section.each.map_or(needed * section.cards, |n| n * packs * denominator);
        Ok(Means { numerators: self.list().iter().map(numerator).collect(), denominator })
    }

    /// A call for each card. Cards that no pack takes go to the pile after the packs.
    ///
    /// Each section's share goes round the packs from the emptiest to the fullest, so they never differ by more than
    /// a card. The order of the sections and of equal packs is drawn afresh, or some sections could never meet.
    pub(super) fn calls(
        &self,
        packs: usize,
        each: usize,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Vec<Pile>, DealError> {
        let shares = self.means(packs, each)?.rounded(rng);
        let (mut sizes, mut calls) = (vec![0; packs], vec![Vec::new(); shares.len()]);
        for &at in Permutation::random(shares.len(), rng).indices() {
            let ties = Permutation::random(packs, rng);
            let round = ties.indices().iter().copied().sorted_by_key(|&pack| sizes[pack]);
            let mut places = Vec::new();
            for pack in round.cycle().take(shares[at]) {
                sizes[pack] += 1;
                places.push(Pile(pack as u8));
            }
            places.resize(self.list()[at].cards, Pile(packs as u8));
            calls[at] = places;
        }
        Ok(calls.iter().flat_map(|places| Permutation::random(places.len(), rng).apply(places)).collect())
    }
}

impl Means {
    /// Whole numbers with exactly these means, and the same sum. The means are laid end to end in a random order,
    /// under a comb with teeth one apart at a uniform offset, and each counts the teeth that fall on it.
    fn rounded(&self, rng: &mut (impl Rng + ?Sized)) -> Vec<usize> {
        let order = Permutation::random(self.numerators.len(), rng);
        let mut reached = rng.random_range(0..self.denominator as u32) as usize;
        let mut shares = vec![0; self.numerators.len()];
        for &at in order.indices() {
            reached += self.numerators[at];
            (shares[at], reached) = (reached / self.denominator, reached % self.denominator);
        }
        shares
    }
}
