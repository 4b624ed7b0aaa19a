//! The whole result of testing real shuffles.

use serde::{Deserialize, Serialize};

use super::{Evidence, Riffles, Trial};

/// Above this p-value a total is remarkable for being high.
const SUSPICIOUSLY_HIGH: f64 = 0.999;

/// What a total of rising sequences says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// The test rejects the decks: their starting order still shows.
    TooFew,
    /// The test does not reject them, which does not prove that they are random.
    NotCaught,
    /// Neither riffles nor chance often give so many. Decks that are read from the wrong end do.
    UnusuallyMany,
}

/// All that the [`Evidence`] of some decks comes to, as plain numbers.
///
/// ```
/// use shuffle_core::mixing::{Finding, Judgement, Trial};
///
/// let judge = |rising| Judgement::of(&[Trial::new(52, rising).unwrap()]);
/// let findings = [22, 23, 40].map(|rising| judge(rising).finding);
/// assert_eq!(findings, [Finding::TooFew, Finding::NotCaught, Finding::UnusuallyMany]);
/// // Four riffles leave at most 16 rising sequences.
/// assert_eq!([16, 27].map(|rising| judge(rising).best_fit()), [Some(4), None]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The verdict.
    pub finding: Finding,
    /// [`Evidence::total`].
    pub total: u32,
    /// [`Evidence::random_total`].
    pub random_total: f64,
    /// [`Evidence::log10_p_value`].
    pub log10_p_value: f64,
    /// The same for each deck alone.
    pub log10_p_values_alone: Vec<f64>,
    /// [`Evidence::critical_total`].
    pub critical_total: Option<u32>,
    /// [`Evidence::size`].
    pub size: f64,
    /// [`Evidence::log10_likelihood_ratio`], for 0 to [`Self::MOST_RIFFLES`] riffles.
    pub log10_likelihood_ratios: Vec<f64>,
    /// [`Evidence::power`], for 0 to [`Self::MOST_RIFFLES`] riffles.
    pub powers: Vec<f64>,
}

impl Judgement {
    /// More riffles than this can hardly be told from a random deck.
    pub const MOST_RIFFLES: u32 = 15;

    /// Pools the decks and judges them.
    pub fn of(trials: &[Trial]) -> Self {
        let evidence = Evidence::pool(trials);
        let (total, log10_p_value) = (evidence.total(), evidence.log10_p_value());
        let riffles = || Riffles::all().take(Self::MOST_RIFFLES as usize + 1);
        Self {
            finding: match evidence.critical_total() {
                Some(critical) if total <= critical => Finding::TooFew,
                Some(_) if log10_p_value > SUSPICIOUSLY_HIGH.log10() => Finding::UnusuallyMany,
                _ => Finding::NotCaught,
            },
            total,
            random_total: evidence.random_total(),
            log10_p_value,
            log10_p_values_alone: trials.iter().map(|&trial| Evidence::pool(&[trial]).log10_p_value()).collect(),
            critical_total: evidence.critical_total(),
            size: evidence.size(),
            log10_likelihood_ratios: riffles().map(|riffles| evidence.log10_likelihood_ratio(riffles)).collect(),
            powers: riffles().map(|riffles| evidence.power(riffles)).collect(),
        }
    }

    /// The number of riffles that makes the decks likeliest, if any fits better than random cards do.
    pub fn best_fit(&self) -> Option<u32> {
        let better = (0..).zip(&self.log10_likelihood_ratios).filter(|&(_, &ratio)| ratio > 0.0);
        better.max_by(|a, b| a.1.total_cmp(b.1)).map(|(riffles, _)| riffles)
    }
}
