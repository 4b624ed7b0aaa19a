//! The curves as a chart, and as a file.

use charts::{Callout, Chart, Csv, Rule, Scale, Series, Stroke, Value};
use itertools::Itertools;
use leptos::prelude::*;
use platform::words::{counted, grouped};
use shuffle_core::mixing::{Curve, Distances, Measure};

use super::{
    measures::{MEASURES, in_brief, in_full},
    settings::Settings,
};
use crate::words::{RIFFLE_SOURCE, cutoff_rules};

/// ℓ² and ℓ∞ begin near n!, and an axis that went so high would flatten their crossings of the threshold.
const HIGHEST: f64 = 1e4;

pub fn chart(settings: Settings, curves: &[Curve]) -> Option<Chart> {
    let (measure, is_alone) = (settings.measure(), curves.len() == 1);
    let name = MEASURES.label(measure);
    // The first riffle takes more information than any other, so that curve begins before it.
    let first = u32::from(measure != Measure::Information);
    let mut chart = Chart {
        title: format!("{name} after riffle shuffles"),
        file: format!("{}-{}-cards", MEASURES.name(measure), curves.iter().map(Curve::cards).join("-")),
        source: RIFFLE_SOURCE.into(),
        across: "Riffles".into(),
        up: name.into(),
        stops: (first..=settings.riffles_shown(curves)).collect(),
        scale: scale(settings, curves),
        per_cent: measure == Measure::Information,
        series: Vec::new(),
        rules: vec![Rule::level(settings.threshold().value(), format!("Threshold {}", settings.threshold_text()))],
        callouts: curves.iter().filter_map(|curve| callout(settings, curve, is_alone)).collect(),
        resting: settings.reached(curves.first()?),
    };
    let (information, limit) =
        (settings.has_overlays() && settings.information.get(), settings.has_overlays() && settings.limit.get());
    for (colour, curve) in curves.iter().enumerate() {
        // A lone deck's overlays have names and colours of their own.
        let overlay = |name: &str, own_colour| {
            if is_alone {
                (name.to_owned(), own_colour)
            } else {
                (format!("{name}, {}", grouped(curve.cards())), colour)
            }
        };
        chart.series.push(Series::new(
            counted(curve.cards(), "card"),
            colour,
            Stroke::Solid,
            values(curve, measure, &chart.stops),
        ));
        if information {
            let (name, colour) = overlay("Information", 2);
            let left = values(curve, Measure::Information, &chart.stops);
            chart.series.push(Series::new(name, colour, Stroke::Dashed, left));
        }
        if limit {
            chart.series.push(limit_curve(curve, overlay("Limit curve", 1), &chart.stops));
        }
    }
    if information {
        chart.up = "Total variation; share of information".into();
    }
    if limit {
        chart.rules.extend(cutoff_rules(&curves.iter().map(Curve::cutoff).collect_vec()));
        chart.source += " The limit curve is their Theorem 2.";
    }
    Some(chart)
}

fn scale(settings: Settings, curves: &[Curve]) -> Scale {
    let last = settings.riffles_shown(curves) as usize;
    let comes_into_view = |curve: &Curve| curve.distances()[last].log10(settings.measure()) < HIGHEST.log10();
    match (settings.is_log(), curves.iter().any(comes_into_view)) {
        (false, _) => Scale::LinearUpTo(2.0),
        (true, true) => Scale::LogUpTo(HIGHEST),
        (true, false) => Scale::Log,
    }
}

fn values(curve: &Curve, measure: Measure, stops: &[u32]) -> Vec<Value> {
    let distances = stops.iter().map(|&riffles| &curve.distances()[riffles as usize]);
    distances.map(|distances| Value::from_log10(distances.log10(measure), in_full(distances, measure))).collect()
}

/// Theorem 2 holds between whole numbers of riffles too, so its line is drawn through eighths.
fn limit_curve(curve: &Curve, (name, colour): (String, usize), stops: &[u32]) -> Series {
    let values = stops.iter().map(|&riffles| Value::figure(curve.limit_curve(riffles.into())));
    let eighths = (8..=8 * stops.len()).map(|eighths| eighths as f64 / 8.0);
    Series::new(name, colour, Stroke::Dotted, values).through(eighths.map(|at| (at, curve.limit_curve(at))))
}

/// A deck's first point under the threshold.
fn callout(settings: Settings, curve: &Curve, is_alone: bool) -> Option<Callout> {
    let (stop, measure) = (settings.needed(curve)?.count(), settings.measure());
    let distances = &curve.distances()[stop as usize];
    let with_value = || format!("{}: {}", counted(stop, "riffle"), in_brief(distances, measure));
    let label = if is_alone { with_value() } else { grouped(stop) };
    Some(Callout { stop, value: Value::from_log10(distances.log10(measure), label) })
}

pub fn csv(settings: Settings, curves: &[Curve]) -> Csv {
    let mut csv = Csv::new("cards,shuffles,total_variation,separation,information_bits,hellinger,log10_l2,log10_linf");
    for curve in curves {
        for (riffles, distances) in (1..=settings.riffles_shown(curves)).zip(&curve.distances()[1..]) {
            let Distances { total_variation, separation, information_bits, hellinger, log10_l2, log10_linf, .. } =
                *distances;
            let values = [total_variation, separation, information_bits, hellinger, log10_l2, log10_linf];
            csv.record([curve.cards(), riffles], values);
        }
    }
    csv
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use shuffle_core::mixing::RiffleModel;

    use super::{
        super::{cutoff, lede, settings::tests::settings, threshold::Threshold},
        *,
    };

    fn curves(sizes: &[u32]) -> Vec<Curve> {
        sizes.iter().map(|&cards| Curve::of(&RiffleModel::new(cards).unwrap())).collect()
    }

    #[test]
    fn a_slide_marks_each_answer_and_names_its_source() {
        let chart = |sizes| chart(settings("limit=yes"), &curves(sizes)).unwrap();
        assert!(format!("{:?}", chart(&[52]).callouts).contains("7 riffles: 0.334"));
        assert_eq!(chart(&[52, 104, 208]).callouts.iter().map(|callout| callout.stop).collect_vec(), [7, 8, 10]);
        assert!(chart(&[52]).source.ends_with("their Theorem 2."));
    }

    #[test]
    fn the_axis_of_a_huge_measure_stops_near_its_crossings_unless_no_curve_comes_so_low() {
        let curves = curves(&[52, 99, 312]);
        for measure in ["l2", "linf"] {
            let scale = |riffles| chart(settings(&format!("measure={measure}{riffles}")), &curves).unwrap().scale;
            let scales = ["", "&shuffles=2"].map(scale);
            assert_eq!(scales, [Scale::LogUpTo(1e4), Scale::Log]);
        }
    }

    #[test]
    fn information_starts_at_100_per_cent_but_its_file_at_one_riffle() {
        let (settings, curves) = (settings("measure=information"), curves(&[52]));
        assert_eq!(chart(settings, &curves).unwrap().row(0), ["0", "100.00% (225.58 bits)"]);
        assert!(csv(settings, &curves).text().unwrap().lines().nth(1).unwrap().starts_with("52,1,"));
    }

    #[test]
    fn no_words_hold_failed_arithmetic_at_the_limits() {
        for cards in [2, 3, 4, 300] {
            let curves = curves(&[cards, 52]);
            for (&(_, measure, _), riffles, step) in iproduct!(MEASURES.0, [1, 40], [0, Threshold::LAST_STEP]) {
                let chosen = format!("measure={measure}&shuffles={riffles}&threshold={}", Threshold::at_step(step));
                let settings = settings(&(chosen + "&limit=yes&information=yes"));
                let chart = chart(settings, &curves).unwrap();
                let mut words = (0..chart.stops.len()).flat_map(|stop| chart.row(stop)).join(" ");
                words += &[lede(settings, &curves[0], &curves[1..]), cutoff::of_variation(&curves[0])].concat();
                words += &(cutoff::of_information(&curves[0]) + &csv(settings, &curves).text().unwrap());
                assert!(["NaN", "2,147,48", "18,446"].iter().all(|failed| !words.contains(failed)), "{words}");
            }
        }
    }
}
