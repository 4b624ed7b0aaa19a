//! A chart with the stop that is being read, and the two shown together.

use leptos::prelude::*;

use super::{data::Chart, legend::Legend, plot::Plot};

#[derive(Clone, Copy)]
pub struct Reading {
    pub chart: Memo<Chart>,
    /// The index of the stop that is read.
    pub stop: Memo<usize>,
    /// The stop that has been pointed at or stepped to, in place of the chart's resting one.
    pub chosen: RwSignal<Option<usize>>,
}

impl Reading {
    pub fn of(chart: Signal<Option<Chart>>) -> Self {
        let chart = Memo::new(move |_| chart.get().unwrap_or_default());
        let (resting, chosen) = (Memo::new(move |_| chart.read().resting), RwSignal::new(None::<usize>));
        Effect::watch(move || resting.get(), move |_, _, _| chosen.set(None), false);
        let stop = Memo::new(move |_| {
            let chart = chart.read();
            let stop = chosen.get().unwrap_or_else(|| chart.nearest_stop(chart.resting.into()));
            stop.min(chart.stops.len().saturating_sub(1))
        });
        Self { chart, stop, chosen }
    }

    pub fn step(self, stops: isize) {
        self.chosen.set(Some(self.stop.get().saturating_add_signed(stops)));
    }

    /// The legend and the plot.
    pub fn show(self, zoom: f64) -> AnyView {
        view! {
            <Legend chart=self.chart stop=self.stop />
            <Plot reading=self zoom />
        }
        .into_any()
    }
}

/// A chart's legend and plot, without its title, downloads or table.
#[component]
pub fn BareChart(
    #[prop(into)] chart: Signal<Option<Chart>>,
    /// The most that its lines and labels are enlarged, where there is room.
    zoom: f64,
) -> impl IntoView {
    Reading::of(chart).show(zoom)
}
