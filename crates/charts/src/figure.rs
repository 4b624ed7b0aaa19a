//! A chart with its title, its legend, its downloads and its table of values.

use futures::channel::oneshot;
use leptos::prelude::*;
use platform::{address, route::Link, work::Status};
use store::remembered_as;
use widgets::{CopyButton, DataTable, DownloadButton, Fold, Look};

use super::{
    data::Chart,
    present::{PRESENTED_ZOOM, Present},
    reading::Reading,
    sheet::Csv,
    slide,
};

#[component]
pub fn ChartFigure(
    /// Tells this figure from the others, so that each remembers whether its table was open.
    name: &'static str,
    /// While there is none, its room is kept.
    #[prop(into)]
    chart: Signal<Option<Chart>>,
    /// Makes what "Download CSV" saves.
    #[prop(into)]
    csv: Callback<(), Csv>,
    /// The link that shows this chart.
    #[prop(into)]
    link: Signal<Link>,
    /// Of the work that makes the chart. A download waits for it, so that it never lags behind the controls.
    #[prop(into)]
    status: Signal<Status>,
    /// The chart fills in as the work goes on, so it is of the present settings even if that is stopped.
    #[prop(optional)]
    fills_in: bool,
    /// Of its Present button.
    #[prop(default = Look::Quiet)]
    look: Look,
) -> impl IntoView {
    let reading = Reading::of(chart);
    let chart = reading.chart;
    let title = Memo::new(move |_| chart.read().title.clone());

    let stale = Memo::new(move |_| status.get() == Status::Running);
    let outdated = Memo::new(move |_| !fills_in && !matches!(status.get(), Status::Running | Status::Done));
    let fresh = use_wait(stale, outdated);
    let make_csv = move || async move {
        fresh().await?;
        Ok(untrack(|| csv.run(()).file(&chart.read().file))?)
    };
    let make_png = move || async move {
        fresh().await?;
        Ok(slide::png(chart.get_untracked()).await?)
    };
    let table_is_open = remembered_as(name, RwSignal::<bool>::default);
    let rows = move || chart.with(|chart| (0..chart.stops.len()).map(|stop| chart.row(stop)).collect::<Vec<_>>());
    view! {
        <div class="chart">
            <Show when=move || !chart.read().stops.is_empty()>
                <div class="panel">
                    <div class="chart-top">
                        <h2>{title}</h2>
                        <Present label=title look on_step=move |stops| reading.step(stops)>
                            <h2>{title}</h2>
                            {reading.show(PRESENTED_ZOOM)}
                        </Present>
                    </div>
                    {reading.show(1.0)}
                    <div class="row chart-actions">
                        <DownloadButton label="Download CSV" of=name look=Look::Quiet disabled=outdated make=make_csv />
                        <DownloadButton label="Download PNG" of=name look=Look::Quiet disabled=outdated make=make_png />
                        <CopyButton label="Copy link" look=Look::Quiet text=move || address::absolute(link.get()) />
                    </div>
                </div>
                <Fold title="Table of values" open=table_is_open>
                    <DataTable
                        label=move || format!("Values: {}", title.get())
                        headings=move || chart.read().headings()
                        rows
                    />
                </Fold>
            </Show>
        </div>
    }
}

#[derive(Debug, thiserror::Error)]
enum NoFile {
    #[error("The chart was closed before its file was made.")]
    Closed,
    #[error("The chart was not finished, so no file was made.")]
    Unfinished,
}

/// Gives a function that waits until `stale` no longer holds.
fn use_wait(stale: Memo<bool>, outdated: Memo<bool>) -> impl AsyncFn() -> Result<(), NoFile> + Copy {
    let waiting = StoredValue::new(Vec::<oneshot::Sender<()>>::new());
    Effect::new(move || {
        if !stale.get() {
            waiting.write_value().drain(..).for_each(|waiter| _ = waiter.send(()));
        }
    });
    async move || {
        if stale.try_get_untracked().ok_or(NoFile::Closed)? {
            let (waiter, wait) = oneshot::channel();
            waiting.write_value().push(waiter);
            wait.await.or(Err(NoFile::Closed))?;
        }
        if outdated.try_get_untracked().ok_or(NoFile::Closed)? { Err(NoFile::Unfinished) } else { Ok(()) }
    }
}
