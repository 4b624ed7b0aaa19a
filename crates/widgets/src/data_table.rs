use leptos::prelude::*;

/// A table of text, in which each row's first cell names it. A wide table scrolls within its own box.
#[component]
pub fn DataTable(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] headings: Signal<Vec<String>>,
    #[prop(into)] rows: Signal<Vec<Vec<String>>>,
) -> impl IntoView {
    let heading = |text: String| view! { <th scope="col">{text}</th> };
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let name = cells.next();
        view! {
            <tr>
                <th scope="row">{name}</th>
                {cells.map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="data-table" role="region" aria-label=label tabindex="0">
            <table>
                <thead>
                    <tr>{move || headings.get().into_iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
