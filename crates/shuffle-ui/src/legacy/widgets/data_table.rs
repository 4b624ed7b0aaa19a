//! A table of text.

use leptos::prelude::*;

use super::{Live, Text};

/// The first row is the heading, and each row's first cell names it. A wide table scrolls within its own box.
#[component]
pub fn DataTable(#[prop(into)] label: Text, #[prop(into)] rows: Live<Vec<Vec<String>>>) -> impl IntoView {
    let row = |(down, cells): (usize, Vec<String>)| {
        let cell = |(across, text): (usize, String)| match (down, across) {
            (0, _) | (_, 0) => view! { <th scope=if down == 0 { "col" } else { "row" }>{text}</th> }.into_any(),
            _ => view! { <td>{text}</td> }.into_any(),
        };
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect::<Vec<_>>()}</tr> }.into_any()
    };
    view! {
        <div class="data-table" role="region" aria-label=move || label.get() tabindex="0">
            <table>
                <tbody>{move || rows.get().into_iter().enumerate().map(row).collect::<Vec<_>>()}</tbody>
            </table>
        </div>
    }
}
