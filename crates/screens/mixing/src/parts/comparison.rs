//! Published figures beside ours.

use charts::{Value, numbers::fixed};
use itertools::izip;
use leptos::prelude::*;
use shuffle_core::mixing::published::Figure;

use super::{TitledTable, headings};

/// A published figure as a point of a chart.
pub fn printed(figure: Figure) -> Value {
    Value::new(figure.value(), figure.to_string())
}

/// One published figure and ours, both as they are printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Compared {
    pub name: String,
    pub paper: String,
    pub ours: String,
    /// None until ours is known.
    pub agrees: Option<bool>,
    pub difference: String,
}

impl Compared {
    /// Figures beside exact values, each of which agrees if it rounds to its figure.
    pub fn column(
        names: impl IntoIterator<Item = u32>,
        figures: &[Figure],
        ours: impl IntoIterator<Item = f64>,
    ) -> Vec<Self> {
        let compare = |(name, paper, ours): (u32, &Figure, f64)| Self {
            name: name.to_string(),
            paper: paper.to_string(),
            ours: fixed(ours, 6),
            agrees: Some(paper.agrees_with(ours)),
            difference: fixed(ours - paper.value(), 4),
        };
        izip!(names, figures, ours).map(compare).collect()
    }

    /// "Table 1: 9 of 10 agree".
    pub fn title(name: &str, rows: &[Self]) -> String {
        let agreed = rows.iter().filter(|row| row.agrees == Some(true)).count();
        let judged = rows.iter().filter(|row| row.agrees.is_some()).count();
        format!("{name}: {agreed} of {judged} agree")
    }

    fn cells(self) -> Vec<String> {
        let agreement = match self.agrees {
            Some(true) => "✓ agrees".into(),
            Some(false) => format!("✗ differs by {}", self.difference),
            None => "…".into(),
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
    let rows = move || rows.get().into_iter().map(Compared::cells).collect::<Vec<_>>();
    view! { <TitledTable title text headings=headings(&[first_column, "Paper", "Ours", "Verdict"]) rows /> }
}
