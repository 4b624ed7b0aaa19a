use leptos::prelude::*;

/// The names of a table's columns.
pub fn headings(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}

/// A titled panel of words and tables.
#[component]
pub fn Note(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="panel mixing-note">
            <h2>{title}</h2>
            {children()}
        </div>
    }
}
