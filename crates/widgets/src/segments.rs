use leptos::prelude::*;

use super::button::Button;

/// A row of buttons, of which one is in.
#[component]
pub fn Segments<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    /// Each value with its label.
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
) -> impl IntoView {
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let others = values.clone();
    let chosen = Signal::derive(move || others.iter().position(|option| *option == *value.read()));
    row(label, labels, chosen, Callback::new(move |at: usize| on_choose.run(values[at].clone())))
}

/// The buttons by their places, so that they are compiled once for every kind of value.
fn row(label: &'static str, labels: Vec<String>, chosen: Signal<Option<usize>>, choose: Callback<usize>) -> AnyView {
    let chosen = Memo::new(move |_| chosen.get());
    let segment = move |(at, label): (usize, String)| {
        view! { <Button label pressed=move || chosen.get() == Some(at) on_click=move || choose.run(at) /> }
    };
    view! {
        <div class="field" role="group" aria-label=label>
            <span aria-hidden="true">{label}</span>
            <div class="segments">{labels.into_iter().enumerate().map(segment).collect_view()}</div>
        </div>
    }
    .into_any()
}
