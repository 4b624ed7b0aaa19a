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
    let segment = move |(option, label): (T, String)| {
        let option = StoredValue::new(option);
        let pressed = move || *value.read() == *option.read_value();
        view! { <Button label pressed on_click=move || on_choose.run(option.get_value()) /> }
    };
    view! {
        <div class="field" role="group" aria-label=label>
            <span aria-hidden="true">{label}</span>
            <div class="segments">{options.into_iter().map(segment).collect_view()}</div>
        </div>
    }
}
