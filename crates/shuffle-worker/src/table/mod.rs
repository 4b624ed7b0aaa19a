//! The jobs of the Table screen: its two searches for a route.

use serde::{Deserialize, Serialize};
use shuffle_core::table::{Finding, Goal, GoalError, OrderSearch, Searched};

use crate::{Entry, Job};

pub(crate) const JOBS: &[Entry] = &[Entry::of::<PlaceCards>(), Entry::of::<JoinOrders>()];

/// Finds the fewest faros and cuts that place some cards.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlaceCards(pub Goal);

impl Job for PlaceCards {
    const NAME: &'static str = "solve";
    type Progress = Searched;
    type Output = Result<Finding, GoalError>;

    fn run(self, report: &mut dyn FnMut(Searched)) -> Self::Output {
        self.0.search(report)
    }
}

/// Finds the fewest moves from one whole order to another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct JoinOrders(pub OrderSearch);

impl Job for JoinOrders {
    const NAME: &'static str = "join-orders";
    type Progress = Searched;
    type Output = Finding;

    fn run(self, report: &mut dyn FnMut(Searched)) -> Finding {
        self.0.run(report)
    }
}
