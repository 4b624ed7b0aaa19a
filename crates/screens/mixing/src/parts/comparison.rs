//! Published figures beside ours.

use charts::numbers::fixed;
use itertools::Itertools;
use leptos::prelude::*;
use shuffle_core::mixing::published::Figure;
use widgets::DataTable;

use super::note::{Note, headings};

/// One published figure and ours, both as they are printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Compared {
    pub name: String,
    pub paper: String,
    pub ours: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Agrees,
    /// By so much.
    Differs(String),
    /// Ours is not known yet.
    Waiting,
}

impl Compared {
    /// An exact value agrees if it rounds to the figure.
    pub fn exact(name: impl ToString, paper: Figure, ours: f64) -> Self {
        let verdict =
            if paper.agrees_with(ours) { Verdict::Agrees } else { Verdict::Differs(fixed(ours - paper.value(), 4)) };
        Self { name: name.to_string(), paper: paper.to_string(), ours: fixed(ours, 6), verdict }
    }

    /// "Table 1: 9 of 10 agree".
    pub fn title(name: &str, rows: &[Self]) -> String {
        let agreed = rows.iter().filter(|row| row.verdict == Verdict::Agrees).count();
        let judged = rows.iter().filter(|row| row.verdict != Verdict::Waiting).count();
        format!("{name}: {agreed} of {judged} agree")
    }

    fn cells(self) -> Vec<String> {
        let verdict = match self.verdict {
            Verdict::Agrees => "✓ agrees".into(),
            Verdict::Differs(difference) => format!("✗ differs by {difference}"),
            Verdict::Waiting => "…".into(),
        };
        vec![self.name, self.paper, self.ours, verdict]
    }
}

#[component]
pub fn Comparison(
    name: &'static str,
    text: &'static str,
    first_column: &'static str,
    #[prop(into)] rows: Signal<Vec<Compared>>,
) -> impl IntoView {
    let title = Memo::new(move |_| Compared::title(name, &rows.read()));
    view! {
        <Note title>
            <p>{text}</p>
            <DataTable
                label=title
                headings=headings(&[first_column, "Paper", "Ours", "Verdict"])
                rows=move || rows.get().into_iter().map(Compared::cells).collect_vec()
            />
        </Note>
    }
}
