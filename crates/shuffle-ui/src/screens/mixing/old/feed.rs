//! A view's latest report from the worker, and the parts of the page that show it.

use std::sync::Arc;

use leptos::prelude::*;
use shuffle_core::Card;
use shuffle_worker::mixing::{Chart, Report, Section, Show};

use super::group;
use crate::legacy::{
    platform::{page, worker::Task},
    reactive::{effect, memo},
    widgets::{DataTable, Live, Text, When, chart::ChartView, dynamic},
};

#[derive(Clone, Copy)]
pub struct Feed {
    pub task: Task,
    shown: RwSignal<Shown>,
    source: StoredValue<Source>,
}

struct Shown {
    report: Report,
    /// The report's charts, moved out to be shared with their widgets.
    charts: Vec<Arc<Chart>>,
}

struct Source {
    request: Live<Option<Show>>,
    link: Text,
    /// Whether the next report is the answer to something that the user did, and should be spoken.
    announce: bool,
}

impl Feed {
    /// Asks the worker again whenever `request` changes. `title` stands in until the first answer.
    pub fn new(task: Task, title: &str, request: Live<Option<Show>>, link: Text) -> Self {
        let report = Report { heading: title.into(), ..Report::default() };
        let feed = Self {
            task,
            shown: RwSignal::new(Shown { report, charts: Vec::new() }),
            source: StoredValue::new(Source { request: request.clone(), link, announce: false }),
        };
        effect(move |before: Option<Option<Show>>| {
            let now = request.get();
            if before.as_ref() != Some(&now) {
                untrack(|| feed.run(before.is_some()));
            }
            now
        });
        feed
    }

    /// Asks the worker now. If asked to, it speaks the answer when that is new.
    pub fn run(self, announce: bool) {
        self.source.write_value().announce = announce;
        let Some(request) = self.source.read_value().request.get() else { return };
        let done = move |report: Report| {
            let is_news = self.shown.try_read().is_some_and(|shown| shown.report.heading != report.heading);
            if is_news && self.source.read_value().announce {
                page::announce(&format!(
                    "{} {}",
                    if report.turn.is_empty() { "" } else { &report.spoken },
                    report.heading
                ));
            }
            self.show(report);
        };
        self.task.run_with_progress(&request, move |report| self.show(report), done);
    }

    fn show(self, mut report: Report) {
        let charts = report.charts.drain(..).map(Arc::new).collect();
        self.shown.try_set(Shown { report, charts });
    }

    pub fn with<T>(self, read: impl FnOnce(&Report) -> T) -> T {
        read(&self.shown.read().report)
    }

    /// The tiles' cards. It changes only when they do, so that their elements last.
    pub fn cards(self) -> Memo<Vec<Card>> {
        memo(move || self.with(|report| report.tiles.iter().map(|tile| tile.card).collect()))
    }

    /// How far across the first chart goes.
    pub fn last_stop(self) -> Option<u32> {
        Some(*self.shown.read().charts.first()?.stops.last()? as u32)
    }

    /// A paragraph that shows one of the report's texts.
    #[inline(never)]
    pub fn paragraph(self, class: &'static str, text: fn(&Report) -> &str) -> AnyView {
        view! { <p class=class>{move || self.with(|report| text(report).to_owned())}</p> }.into_any()
    }

    pub fn heading(self) -> AnyView {
        view! {
            <header class="mixing-heading" aria-busy=move || self.task.busy().to_string()>
                <h1 tabindex="-1">{move || self.with(|report| report.heading.clone())}</h1>
                {self.paragraph("lede", |report| &report.lede)}
            </header>
        }
        .into_any()
    }

    /// One of the report's charts, while it has one.
    pub fn chart(self, at: usize) -> AnyView {
        let chart = move || self.shown.read().charts.get(at).cloned();
        let widget = move || {
            let link = self.source.read_value().link.clone();
            let (chart, stale) =
                (Live::from(move || chart().unwrap_or_default()), Live::from(move || self.task.busy()));
            view! { <ChartView chart link stale /> }
        };
        group("mixing-chart", vec![view! { <When when=move || chart().is_some()>{widget()}</When> }.into_any()])
    }

    pub fn sections(self) -> AnyView {
        dynamic(move || group("mixing-sections", self.with(|report| report.sections.iter().map(section).collect())))
    }
}

fn section(Section { title, text, rows }: &Section) -> AnyView {
    let (label, rows) = (title.clone(), rows.clone());
    let table = match rows.len() {
        0 => ().into_any(),
        _ => view! { <DataTable label rows=move || rows.clone() /> }.into_any(),
    };
    view! {
        <div class="panel">
            <h2>{title.clone()}</h2>
            <p>{text.clone()}</p>
            {table}
        </div>
    }
    .into_any()
}
