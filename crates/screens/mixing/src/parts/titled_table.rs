use leptos::prelude::*;
use widgets::DataTable;

/// The names of a table's columns.
pub fn headings(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}

/// A table in a panel, with its title and any words above and below it.
#[component]
pub fn TitledTable(
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] text: Option<String>,
    headings: Vec<String>,
    #[prop(into)] rows: Signal<Vec<Vec<String>>>,
    #[prop(optional_no_strip)] footnote: Option<String>,
) -> impl IntoView {
    let paragraph = |text: String| view! { <p>{text}</p> };
    view! {
        <div class="panel mixing-note">
            <h2>{title}</h2>
            {text.map(paragraph)}
            <DataTable label=title headings rows />
            {footnote.map(paragraph)}
        </div>
    }
}
