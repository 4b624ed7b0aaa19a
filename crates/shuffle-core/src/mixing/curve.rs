//! One deck's distances after every number of riffles.

use serde::{Deserialize, Serialize};

use super::{
    Distances, Measure, RiffleModel, Riffles,
    riffle::{cutoff, limit_curve},
};

/// A deck's [`Distances`] after 0 to 40 riffles. Once it is made, any threshold is answered at once.
///
/// ```
/// use shuffle_core::mixing::{Curve, Measure, RiffleModel, Riffles};
///
/// let curve = Curve::of(&RiffleModel::new(52).unwrap());
/// let needed = |threshold| curve.riffles_needed(Measure::TotalVariation, threshold).map(Riffles::count);
/// assert_eq!([0.5, 0.25, 0.01, 1e-12].map(needed), [Some(7), Some(8), Some(13), None]);
/// assert_eq!(format!("{:.3}", curve.distances()[7].total_variation), "0.334");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    cards: u32,
    distances: Vec<Distances>,
}

impl Curve {
    /// Works out the distances for every number of riffles.
    pub fn of(model: &RiffleModel) -> Self {
        Self { cards: model.cards(), distances: Riffles::all().map(|riffles| model.distances(riffles)).collect() }
    }

    /// The size of the deck.
    pub fn cards(&self) -> u32 {
        self.cards
    }

    /// The distances after 0, 1, … 40 riffles.
    pub fn distances(&self) -> &[Distances] {
        &self.distances
    }

    /// As [`RiffleModel::riffles_needed`].
    pub fn riffles_needed(&self, measure: Measure, threshold: f64) -> Option<Riffles> {
        let mut all = Riffles::all().zip(&self.distances);
        all.find_map(|(riffles, distances)| distances.is_below(measure, threshold).then_some(riffles))
    }

    /// As [`RiffleModel::cutoff`].
    pub fn cutoff(&self) -> f64 {
        cutoff(self.cards)
    }

    /// As [`RiffleModel::limit_curve`].
    pub fn limit_curve(&self, riffles: f64) -> f64 {
        limit_curve(self.cards, riffles)
    }
}
