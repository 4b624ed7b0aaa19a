//! What went wrong: the single slips in a list of steps, and the cards that tell them apart.

use itertools::Itertools;

use super::{
    replay::Replay,
    step::{Step, Weave, half},
    step_text::StepError,
    way_back::{NoWayBack, ReverseFaros, tidied, way_back},
};
use crate::{Card, Deck, Permutation, Position};

/// One step that was not made as it should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many steps came before it.
    pub after: usize,
    /// What was done instead: nothing, the step twice, or one step like it.
    pub instead: Vec<Step>,
}

impl Slip {
    /// The `intended` steps, which this slip was found in, as they were really made.
    pub fn made(&self, intended: &[Step]) -> Vec<Step> {
        [&intended[..self.after], &self.instead, &intended[self.after + 1..]].concat()
    }
}

/// A wrong order, with every slip that leads to it. No look at the cards can tell those apart, and none need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mishap {
    /// The order after all the steps.
    pub deck: Deck,
    /// The slips, the earliest first. There is at least one.
    pub slips: Vec<Slip>,
}

/// A card that was seen, and where.
pub type Sighting = (Position, Card);

/// Why the slips of some steps were not listed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SlipError {
    /// There are more than [`Slips::MAX_STEPS`].
    #[error("slips are looked for in at most {max} steps, not {0}", max = Slips::MAX_STEPS)]
    TooManySteps(usize),
    /// A step does not fit the deck.
    #[error(transparent)]
    Step(#[from] StepError),
}

/// What one slip can make of a list of steps, narrowed down by the cards that were seen.
///
/// A slip is a step left out or made twice, a faro that was in for out or out for in, or the count of a faro, cut,
/// run or reversal that was off by one or two. One that leaves the intended order is not counted.
///
/// ```
/// use shuffle_core::{Position, table::{ReverseFaros, Slips, Step}};
///
/// let steps = Step::parse_list("out,out,out,out,reverse26,out18,cut9")?;
/// let all = Slips::new(&"fournier".parse()?, &steps)?;
/// let seen = all.given(&[(Position::TOP, "AH".parse()?)]);
/// assert_eq!((seen.mishaps().len(), seen.next_look()), (3, Position::from_number(44)));
///
/// let seen = seen.given(&[(Position::from_index(1), "2H".parse()?)]);
/// let [mishap] = seen.mishaps() else { panic!("only one order has these two cards on top") };
/// assert_eq!((mishap.slips[0].after, Step::write_list(&mishap.slips[0].instead)), (5, "out17".into()));
/// let way = seen.way_on(mishap, ReverseFaros::Allowed)?;
/// assert_eq!(Step::write_list(&way), "cut43,rev-out17,out18,cut9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slips {
    steps: Vec<Step>,
    /// The order that the steps should give, unless what was seen rules it out.
    intended: Option<Deck>,
    mishaps: Vec<Mishap>,
}

impl Slips {
    /// The most steps that are searched for a slip.
    pub const MAX_STEPS: usize = 200;

    /// Every slip in `steps`, made on a deck that begins as `start`.
    pub fn new(start: &Deck, steps: &[Step]) -> Result<Self, SlipError> {
        if steps.len() > Self::MAX_STEPS {
            return Err(SlipError::TooManySteps(steps.len()));
        }
        let cards = start.cards().len();
        let mut rest = Replay::new(cards, steps)?.order().clone();
        let (intended, mut before) = (start.rearranged(&rest), Permutation::identity(cards));
        let mut mishaps: Vec<Mishap> = Vec::new();
        for (after, step) in steps.iter().enumerate() {
            let right = step.permutation(cards)?;
            rest = right.inverse().then(&rest);
            for instead in mistakes(step, cards) {
                // A count that is off may not fit the deck.
                let Ok(wrong) = Replay::new(cards, &instead) else { continue };
                let (deck, slip) = (start.rearranged(&before.then(wrong.order()).then(&rest)), Slip { after, instead });
                match mishaps.iter_mut().find(|mishap| mishap.deck == deck) {
                    Some(mishap) => mishap.slips.push(slip),
                    None if deck == intended => {}
                    None => mishaps.push(Mishap { deck, slips: vec![slip] }),
                }
            }
            before = before.then(&right);
        }
        Ok(Self { steps: steps.into(), intended: Some(intended), mishaps })
    }

    /// What remains possible once these cards have been seen.
    pub fn given(&self, seen: &[Sighting]) -> Self {
        let fits = |deck: &Deck| seen.iter().all(|(at, card)| deck.cards().get(at.index()) == Some(card));
        let mishaps = self.mishaps.iter().filter(|mishap| fits(&mishap.deck)).cloned().collect();
        Self { steps: self.steps.clone(), intended: self.intended.clone().filter(fits), mishaps }
    }

    /// The wrong orders that remain possible, by their earliest slips.
    pub fn mishaps(&self) -> &[Mishap] {
        &self.mishaps
    }

    /// Whether the intended order remains possible.
    pub fn may_be_right(&self) -> bool {
        self.intended.is_some()
    }

    /// The card to look at next, while more than one order is possible: the one that leaves the fewest in the worst
    /// case. Of equally good ones it is the nearest to the top or the bottom.
    pub fn next_look(&self) -> Option<Position> {
        let cards = self.decks().nth(1)?.cards().len();
        let cost = |&at: &usize| {
            let faces = self.decks().map(|deck| deck.cards()[at]).sorted_unstable();
            (faces.dedup_with_count().map(|(orders, _)| orders).max(), at.min(cards - at))
        };
        (0..cards).min_by_key(cost).map(Position::from_index)
    }

    /// The cards that may lie at a position, in the orders that remain possible.
    pub fn cards_at(&self, position: Position) -> Vec<Card> {
        self.decks().filter_map(|deck| deck.cards().get(position.index()).copied()).sorted().dedup().collect()
    }

    /// The moves from one of these mishaps to the intended order: back to the slip, and on from there.
    pub fn way_on(&self, mishap: &Mishap, reverse_faros: ReverseFaros) -> Result<Vec<Step>, NoWayBack> {
        let cards = mishap.deck.cards().len();
        let way_from = |slip: &Slip| {
            let made = slip.made(&self.steps);
            let right = made.iter().zip(&self.steps).take_while(|(made, intended)| made == intended).count();
            let onward = &self.steps[right..];
            if let Some(riffle) = onward.iter().find(|step| matches!(step, Step::Riffle(_))) {
                return Err(NoWayBack::Stuck(riffle.clone()));
            }
            let back = way_back(cards, &made[right..], reverse_faros)?;
            Ok(tidied(cards, back.into_iter().chain(onward.iter().cloned())))
        };
        // The latest slip has the least to undo.
        mishap.slips.last().map_or(Ok(Vec::new()), way_from)
    }

    fn decks(&self) -> impl Iterator<Item = &Deck> {
        self.mishaps.iter().map(|mishap| &mishap.deck).chain(&self.intended)
    }
}

/// What a hand may do in place of `step`.
fn mistakes(step: &Step, cards: usize) -> Vec<Vec<Step>> {
    use Step::*;
    let other = |weave| if weave == Weave::In { Weave::Out } else { Weave::In };
    let miswoven = match *step {
        Faro(weave) => Some(Faro(other(weave))),
        ReverseFaro(weave) => Some(ReverseFaro(other(weave))),
        OffCentre(weave, cut) => Some(OffCentre(other(weave), cut)),
        ReverseOffCentre(weave, cut) => Some(ReverseOffCentre(other(weave), cut)),
        _ => None,
    };
    let miscounted = |by: isize| {
        let off = |count: usize| count.checked_add_signed(by);
        Some(match *step {
            Faro(weave) => OffCentre(weave, off(half(weave, cards))?),
            ReverseFaro(weave) => ReverseOffCentre(weave, off(half(weave, cards))?),
            OffCentre(weave, cut) => OffCentre(weave, off(cut)?),
            ReverseOffCentre(weave, cut) => ReverseOffCentre(weave, off(cut)?),
            Cut(count) => Cut(off(count)?),
            Run(count) => Run(off(count)?),
            ReverseTop(count) => ReverseTop(off(count)?),
            _ => return None,
        })
    };
    // No riffle falls the same way twice.
    let twice = (!matches!(step, Riffle(_))).then(|| vec![step.clone(); 2]);
    let others = miswoven.into_iter().chain([-2, -1, 1, 2].into_iter().filter_map(miscounted));
    [Vec::new()].into_iter().chain(twice).chain(others.map(|step| vec![step])).collect()
}
