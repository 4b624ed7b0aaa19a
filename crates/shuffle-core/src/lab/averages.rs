//! Means under a fair binomial, without binomial coefficients that could overflow.

use std::iter::successors;

/// `values`, then the means of its neighbouring pairs, then the means of those, down to one number.
///
/// Entry i of row k is the mean of `values[i + B]`, where B counts the heads of k fair coins.
pub(super) fn pairwise_means(values: Vec<f64>) -> impl Iterator<Item = Vec<f64>> {
    successors(Some(values), |row| (row.len() > 1).then(|| row.windows(2).map(|two| (two[0] + two[1]) / 2.0).collect()))
}
