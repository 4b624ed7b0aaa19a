//! Published figures beside ours.

use charts::numbers::fixed;
use itertools::Itertools;
use leptos::prelude::*;
use shuffle_core::mixing::published::Figure;
use widgets::DataTable;

use super::{Note, headings};

/// One published figure and ours, both as they are printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Compared {
    pub name: String,
    pub paper: String,
    pub ours: String,
    pub agreement: Agreement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Agreement {
    Agrees,
    /// By so much.
    Differs(String),
    /// Ours is not known yet.
    Waiting,
}

impl Compared {
    /// An exact value agrees if it rounds to the figure.
    pub fn exact(name: impl ToString, paper: Figure, ours: f64) -> Self {
        let agreement = if paper.agrees_with(ours) {
            Agreement::Agrees
        } else {
            Agreement::Differs(fixed(ours - paper.value(), 4))
        };
        Self { name: name.to_string(), paper: paper.to_string(), ours: fixed(ours, 6), agreement }
    }

    /// "Table 1: 9 of 10 agree".
    pub fn title(name: &str, rows: &[Self]) -> String {
        let agreed = rows.iter().filter(|row| row.agreement == Agreement::Agrees).count();
        let judged = rows.iter().filter(|row| row.agreement != Agreement::Waiting).count();
        format!("{name}: {agreed} of {judged} agree")
    }

    fn cells(self) -> Vec<String> {
        let agreement = match self.agreement {
            Agreement::Agrees => "✓ agrees".into(),
            Agreement::Differs(difference) => format!("✗ differs by {difference}"),
            Agreement::Waiting => "…".into(),
        };
        vec![self.name, self.paper, self.ours, agreement]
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
