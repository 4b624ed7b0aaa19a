//! An axis: how far it runs, and its round numbers.

use super::{
    data::{Chart, Scale},
    numbers,
};

/// Allows for rounding error at an axis's ends.
const SLACK: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub label: String,
    /// On a log axis these are common logarithms.
    pub range: (f64, f64),
    /// Evenly spaced, and perhaps more than there is room to label.
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// Takes in the chart's stops, with a little room at each end.
    pub fn across(chart: &Chart, has_bars: bool) -> Self {
        let [first, last] = [chart.stops.first(), chart.stops.last()].map(|stop| stop.map_or(0.0, |&at| f64::from(at)));
        let start = if has_bars && first == 0.0 { -0.6 } else { (first - 1.0).max(0.0) };
        let end = last + (last - start).max(20.0) / 40.0;
        Self::ticked(chart.across.clone(), (start, end), round_step((last - start) / 20.0).max(1.0), numbers::short)
    }

    /// Takes in the `heights`, as far as the chart's scale allows, and ends on round numbers.
    pub fn up(chart: &Chart, heights: impl Iterator<Item = f64>) -> Self {
        let finite = heights.filter(|height| height.is_finite());
        let (low, high) = finite.fold((0f64, 0f64), |(low, high), height| (low.min(height), high.max(height)));
        let (low, high) = match chart.scale {
            Scale::Linear => (low, high.max(1e-3)),
            Scale::LinearUpTo(most) => (low, high.max(1e-3).min(most)),
            Scale::Log => (low.min(-1.0), high),
            Scale::LogUpTo(most) => (low.min(-1.0), high.min(most.log10())),
            Scale::LogDownTo(least) => (low.max(least.log10()).min(-1.0), high),
        };
        let (spacing, label) = if chart.scale.is_log() {
            (round_step((high - low) / 14.0).max(1.0), format!("{} (log scale)", chart.up))
        } else {
            (round_step((high - low) / 10.001), chart.up.clone())
        };
        let range = ((low / spacing + SLACK).floor() * spacing, (high / spacing - SLACK).ceil() * spacing);
        Self::ticked(label, range, spacing, |at| match (chart.scale.is_log(), chart.per_cent) {
            (false, false) => numbers::short(at),
            (false, true) => numbers::short(100.0 * at) + "%",
            (true, false) => power_label(at),
            (true, true) => power_label(at + 2.0) + "%",
        })
    }

    pub fn holds(&self, value: f64) -> bool {
        (self.range.0 - SLACK..=self.range.1 + SLACK).contains(&value)
    }

    pub fn length(&self) -> f64 {
        self.range.1 - self.range.0
    }

    /// The ticks that there is room to label, if each needs so many of the axis's `pixels`.
    pub fn labelled(&self, pixels: f64, needed: f64) -> impl Iterator<Item = &(f64, String)> {
        let room = pixels / self.ticks.len() as f64;
        let every = [1, 2, 5].into_iter().find(|&every| every as f64 * room >= needed).unwrap_or(10);
        let zero = self.ticks.iter().position(|tick| tick.0 == 0.0).unwrap_or(0);
        self.ticks.iter().skip(zero % every).step_by(every)
    }

    fn ticked(label: String, range: (f64, f64), spacing: f64, name: impl Fn(f64) -> String) -> Self {
        let steps = (range.0 / spacing - SLACK).ceil() as i32..=(range.1 / spacing + SLACK).floor() as i32;
        Self { label, range, ticks: steps.map(|step| f64::from(step) * spacing).map(|at| (at, name(at))).collect() }
    }
}

fn power_label(exponent: f64) -> String {
    if exponent.abs() < 3.0 { numbers::short(10f64.powf(exponent)) } else { numbers::power(exponent) }
}

/// The first of 1, 2, 5, 10, 20… or their like that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let unit = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].map(|step| step * unit).into_iter().find(|&step| step >= least).unwrap_or(10.0 * unit)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn shares_are_labelled_in_per_cent_on_either_scale() {
        for (scale, heights) in [(Scale::Linear, [0.001, 1.0]), (Scale::Log, [-3.0, 0.0])] {
            let axis = Axis::up(&Chart { scale, per_cent: true, ..Chart::default() }, heights.into_iter());
            assert_eq!(axis.ticks.last().unwrap().1, "100%");
        }
    }

    #[test]
    fn huge_values_run_off_the_top_of_a_bounded_log_axis() {
        let chart = Chart { scale: Scale::LogUpTo(1e4), ..Chart::default() };
        assert_eq!(Axis::up(&chart, [600.0, 2.0, -3.5].into_iter()).range, (-4.0, 4.0));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn an_axis_holds_every_value_on_a_readable_number_of_ticks(
            heights in prop::collection::vec(-40_000.0..40_000.0, 0..4),
            shrink in -9..=0,
            log: bool,
            first in 0..100_u32,
            more in 1..20_000_u32,
        ) {
            let heights: Vec<f64> = heights.iter().map(|height| height * 10f64.powi(shrink)).collect();
            let scale = if log { Scale::Log } else { Scale::Linear };
            let chart = Chart { scale, stops: vec![first, first + more], ..Chart::default() };
            let (across, up) = (Axis::across(&chart, log), Axis::up(&chart, heights.iter().copied()));
            prop_assert!(heights.iter().all(|&height| up.holds(height)));
            prop_assert!(chart.stops.iter().all(|&stop| across.holds(stop.into())));
            prop_assert!([across, up].iter().all(|axis| (2..=22).contains(&axis.ticks.len())));
        }
    }
}
