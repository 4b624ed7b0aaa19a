//! Arithmetic on lists of chances.

/// The logarithm of a sum, from the logarithms of its terms.
pub(super) fn ln_sum(ln_terms: &[f64]) -> f64 {
    let largest = ln_terms.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    if largest == f64::NEG_INFINITY {
        return largest;
    }
    largest + ln_terms.iter().map(|ln| (ln - largest).exp()).sum::<f64>().ln()
}

/// The law of the sum of two independent counts, each listed from its least value up.
pub(super) fn convolve(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; first.len() + second.len() - 1];
    for (at, &chance) in first.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        for (total, other) in sum[at..].iter_mut().zip(second) {
            *total += chance * other;
        }
    }
    sum
}

/// The first `most` terms of [`convolve`], in logarithms, for chances too small for a double.
pub(super) fn ln_convolve(first: &[f64], second: &[f64], most: usize) -> Vec<f64> {
    let term = |total: usize| {
        let from_second = total.saturating_sub(first.len() - 1)..second.len().min(total + 1);
        ln_sum(&from_second.map(|at| second[at] + first[total - at]).collect::<Vec<_>>())
    };
    (0..most.min(first.len() + second.len() - 1)).map(term).collect()
}
