use leptos::prelude::*;

/// A drop-down menu.
#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    /// Each value with its label.
    #[prop(into)]
    options: Signal<Vec<(T, String)>>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
) -> impl IntoView {
    // A choice may be refused, and the menu must then go back to the value.
    let chosen = Trigger::new();
    let option = move |(option, label): (T, String)| {
        let selected = move || {
            chosen.track();
            *value.read() == option
        };
        view! { <option prop:selected=selected>{label}</option> }
    };
    let choose = move |index: i32| {
        let option = usize::try_from(index).ok().and_then(|index| options.read().get(index).cloned());
        chosen.notify();
        option.into_iter().for_each(|(option, _)| on_choose.run(option));
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select aria-label=label on:change:target=move |event| choose(event.target().selected_index())>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
