use std::{cell::RefCell, mem};

use serde::{Deserialize, Serialize};
use shuffle_core::mixing::{Curve, RiffleModel};

use crate::Job;

/// Every distance after every number of riffles, for each of these deck sizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    pub sizes: Vec<u32>,
}

thread_local! {
    /// The last job's curves, so that a change to one deck need not wait for a large one beside it.
    static LAST: RefCell<Vec<Curve>> = const { RefCell::new(Vec::new()) };
}

impl Job for Curves {
    const NAME: &'static str = "mixing-curves";
    type Progress = ();
    type Output = Vec<Curve>;

    fn run(self, _: &mut dyn FnMut(())) -> Vec<Curve> {
        let last = LAST.with_borrow_mut(mem::take);
        let curve = |cards| match last.iter().find(|curve| curve.cards() == cards) {
            Some(curve) => Some(curve.clone()),
            None => RiffleModel::new(cards).ok().map(|model| Curve::of(&model)),
        };
        let curves: Vec<Curve> = self.sizes.into_iter().filter_map(curve).collect();
        LAST.set(curves.clone());
        curves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_curve_is_the_same_as_a_fresh_one() {
        let first = Curves { sizes: vec![52, 1, 4] }.run(&mut drop);
        let second = Curves { sizes: vec![4, 13, 52] }.run(&mut drop);
        assert_eq!(second.iter().map(Curve::cards).collect::<Vec<_>>(), [4, 13, 52]);
        assert_eq!(first, [second[2].clone(), second[0].clone()]);
    }
}
