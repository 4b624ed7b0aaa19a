//! Taking the findings away, as files or as a link.

use charts::Csv;
use leptos::prelude::*;
use platform::{
    address,
    files::{self, FileError},
    route::Linked,
};
use widgets::{CopyButton, DownloadButton, Look};

use super::{results::Results, slide, state::State, statistics::STATISTICS};

#[component]
pub fn Downloads(state: RwSignal<State>, both: [Results; 2]) -> impl IntoView {
    let csv_button = move |results: Results, label: &'static str, suffix: &'static str| {
        let make = move || {
            let mut csv = Csv::new("statistic,mean,margin_95,mean_if_random");
            for row in results.work.output().into_iter().flat_map(|findings| findings.statistics) {
                csv.record([STATISTICS.name(row.statistic)], [row.mean, row.margin, row.mean_if_random]);
            }
            let file = csv.file(&(file_name(&state.read()) + suffix));
            async move { Ok(file?) }
        };
        view! { <DownloadButton label look=Look::Quiet disabled=move || !results.is_final() make /> }
    };
    let png = move || {
        let judged = |results: Results| Some((state.read().job(results.slot)?, results.work.output()?));
        let surface = slide::draw(&both.into_iter().filter_map(judged).collect::<Vec<_>>());
        let name = format!("dovetail-{}.png", file_name(&state.read()));
        async move { Ok(files::png_file(&name, &surface.ok_or(FileError::NotMade)?).await?) }
    };
    let unfinished = move || both.iter().any(|results| results.is_shown() && !results.is_final());
    view! {
        <div class="row chart-actions">
            {csv_button(both[0], "Download CSV", "")}
            <Show when=move || state.read().is_comparing()>{csv_button(both[1], "CSV of B", "-b")}</Show>
            <DownloadButton label="Download PNG" look=Look::Quiet disabled=unfinished make=png />
            <CopyButton label="Copy link" look=Look::Quiet text=move || address::absolute(state.read().link()) />
        </div>
    }
}

fn file_name(state: &State) -> String {
    format!("lab-{}-cards-seed-{}", state.cards, state.seed)
}
