use std::{cell::RefCell, mem};

use serde::{Deserialize, Serialize};
use shuffle_core::mixing::{Alike, Curve, Kinds, RiffleModel};

use crate::Job;

/// Every distance after every number of riffles, for each of these deck sizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    pub sizes: Vec<u32>,
    /// A deck whose separation is wanted too, with only its cards' kinds mattering.
    pub kinds: Option<Kinds>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plotted {
    pub curves: Vec<Curve>,
    pub alike: Option<Alike>,
}

thread_local! {
    /// The last job's curves, so that a change to one deck need not wait for a large one beside it.
    static LAST: RefCell<Vec<Curve>> = const { RefCell::new(Vec::new()) };
}

impl Job for Curves {
    const NAME: &'static str = "mixing-curves";
    type Progress = ();
    type Output = Plotted;

    fn run(self, _: &mut dyn FnMut(())) -> Plotted {
        let last = LAST.with_borrow_mut(mem::take);
        let curve = |cards| match last.iter().find(|curve| curve.cards() == cards) {
            Some(curve) => Some(curve.clone()),
            None => RiffleModel::new(cards).ok().map(|model| Curve::of(&model)),
        };
        let curves: Vec<Curve> = self.sizes.into_iter().filter_map(curve).collect();
        LAST.set(curves.clone());
        Plotted { curves, alike: self.kinds.map(Alike::of) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_curve_is_the_same_as_a_fresh_one() {
        let first = Curves { sizes: vec![52, 1, 4], kinds: None }.run(&mut drop).curves;
        let second = Curves { sizes: vec![4, 13, 52], kinds: None }.run(&mut drop).curves;
        assert_eq!(second.iter().map(Curve::cards).collect::<Vec<_>>(), [4, 13, 52]);
        assert_eq!(first, [second[2].clone(), second[0].clone()]);
    }
}
