//! Taking the findings away, as files or as a link.

use charts::Csv;
use leptos::prelude::*;
use platform::{
    address,
    files::{self, FileError},
    route::Linked,
};
use widgets::{CopyButton, DownloadButton, Look};

use super::{
    results::{self, Results},
    slide,
    state::{Slot, State},
    words::STATISTICS,
};

#[component]
pub fn Downloads() -> impl IntoView {
    let (state, results) = (expect_context::<RwSignal<State>>(), expect_context::<Results>());
    let csv = move |slot, suffix: &str| {
        let mut csv = Csv::new("statistic,mean,margin_95,mean_if_random");
        for row in results.of(slot).work.output().into_iter().flat_map(|findings| findings.statistics) {
            csv.record([STATISTICS.name(row.statistic)], [row.mean, row.margin, row.mean_if_random]);
        }
        let file = csv.file(&(file_name(&state.read()) + suffix));
        async move { Ok(file?) }
    };
    let csv_button = move |slot, label: &'static str, suffix| {
        view! { <DownloadButton label look=Look::Quiet disabled=move || !results.of(slot).is_final() make=move || csv(slot, suffix) /> }
    };
    let png = move || {
        let state = state.read();
        let judged = |slot| Some((results::job(&state, slot)?, results.of(slot).work.output()?));
        let surface = slide::draw(&state.slots().into_iter().filter_map(judged).collect::<Vec<_>>());
        let name = format!("dovetail-{}.png", file_name(&state));
        async move { Ok(files::png_file(&name, &surface.ok_or(FileError::NotMade)?).await?) }
    };
    let unfinished = move || !state.read().slots().into_iter().all(|slot| results.of(slot).is_final());
    view! {
        <div class="row chart-actions">
            {csv_button(Slot::A, "Download CSV", "")}
            <Show when=move || state.read().is_comparing()>{csv_button(Slot::B, "CSV of B", "-b")}</Show>
            <DownloadButton label="Download PNG" look=Look::Quiet disabled=unfinished make=png />
            <CopyButton label="Copy link" look=Look::Quiet text=move || address::absolute(state.read().link()) />
        </div>
    }
}

fn file_name(state: &State) -> String {
    format!("lab-{}-cards-seed-{}", state.cards, state.seed)
}
