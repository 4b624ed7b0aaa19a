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
    let labels = move || options.read().iter().map(|(_, label)| label.clone()).collect();
    let chosen = move || options.read().iter().position(|(option, _)| *option == *value.read());
    let choose = move |at: usize| {
        let option = options.read().get(at).map(|(option, _)| option.clone());
        option.into_iter().for_each(|option| on_choose.run(option));
    };
    menu(label, Signal::derive(labels), Signal::derive(chosen), Callback::new(choose))
}

/// The menu by its options' places, so that it is compiled once for every kind of value.
fn menu(
    label: &'static str,
    labels: Signal<Vec<String>>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let (labels, chosen) = (Memo::new(move |_| labels.get()), Memo::new(move |_| chosen.get()));
    // A choice may be refused, and the menu must then go back to the value.
    let tried = Trigger::new();
    let option = move |(at, label): (usize, String)| {
        let selected = move || {
            tried.track();
            chosen.get() == Some(at)
        };
        view! { <option prop:selected=selected>{label}</option> }
    };
    let change = move |index: i32| {
        tried.notify();
        // A menu that is removed while it is open has a last change event, after its component has gone.
        usize::try_from(index).into_iter().for_each(|at| _ = choose.try_run(at));
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select aria-label=label on:change:target=move |event| change(event.target().selected_index())>
                {move || labels.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
