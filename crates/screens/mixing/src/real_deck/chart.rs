//! The likelihood of each number of riffles, as a chart and as a file.

use charts::{Chart, Csv, Rule, Scale, Series, Stroke, Value, numbers::figure};
use shuffle_core::mixing::Judgement;

use super::pool_size;
use crate::words::RIFFLE_SOURCE;

pub fn chart(judgement: &Judgement) -> Chart {
    let ratios = judgement.log10_likelihood_ratios.iter().map(|&ratio| Value::from_log10(ratio, figure(ratio)));
    Chart {
        title: format!("Likelihood of each number of riffles, from {}", pool_size(judgement)),
        file: "shuffle-test".into(),
        source: RIFFLE_SOURCE.into(),
        across: "Riffles".into(),
        up: "Likelihood ratio".into(),
        stops: (0..=Judgement::MOST_RIFFLES).collect(),
        scale: Scale::LogDownTo(1e-6),
        series: vec![Series::new("Times as likely as random", 0, Stroke::Solid, ratios)],
        rules: vec![Rule::level(1.0, "Random cards")],
        resting: judgement.best_fit().unwrap_or(Judgement::MOST_RIFFLES),
        ..Chart::default()
    }
}

pub fn csv(judgement: &Judgement) -> Csv {
    let mut csv = Csv::new("shuffles,likelihood_ratio,log10_likelihood_ratio");
    for (riffles, &ratio) in judgement.log10_likelihood_ratios.iter().enumerate() {
        csv.record([riffles], [10f64.powf(ratio), ratio]);
    }
    csv
}
