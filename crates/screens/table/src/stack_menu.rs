//! The menu of published stacks and the user's own.

use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::{Deck, Stack};
use store::{
    Stored, remembered_as,
    stacks::{Entry, OwnStacks, RIFFLED},
};
use widgets::Select;

const RIFFLED_CREDIT: &str = "New deck order after one random riffle. Reset draws another.";

#[component]
pub fn StackMenu(
    label: &'static str,
    #[prop(into)] value: Signal<Deck>,
    #[prop(into)] on_choose: Callback<Deck>,
    /// Shows the chosen stack's credit after the menu.
    #[prop(optional)]
    credit: bool,
    /// Adds “Riffled once” to the menu, and is called when that is chosen.
    #[prop(optional, into)]
    on_riffle: Option<Callback<()>>,
    /// Whether that is the present choice.
    #[prop(optional, into)]
    riffled: Signal<bool>,
) -> impl IntoView {
    let own = Stored::<OwnStacks>::open();
    let is_riffle = |entry: &Entry| entry.credit == RIFFLED_CREDIT;
    let is_present = move |entry: &Entry| entry.deck == *value.read() && is_riffle(entry) == riffled.get();
    let entries = Memo::new(move |_| {
        let mut entries = own.with(OwnStacks::entries);
        if on_riffle.is_some() {
            let entry = Entry { name: RIFFLED.into(), credit: RIFFLED_CREDIT, deck: entries[0].deck.clone() };
            entries.insert(Stack::all().len(), entry);
        }
        if !entries.iter().any(is_present) {
            let name = format!("A deck of {}", counted(value.read().cards().len(), "card"));
            entries.push(Entry { name, credit: "", deck: value.get() });
        }
        entries
    });
    // One deck can have several names, and the one that was picked is the one to show.
    let picked = remembered_as(label, || RwSignal::new(String::new()));
    let chosen = Memo::new(move |_| {
        let entries = entries.read();
        let as_picked = entries.iter().position(|entry| is_present(entry) && entry.name == *picked.read());
        as_picked.or_else(|| entries.iter().position(is_present)).unwrap_or(entries.len() - 1)
    });
    let choose = move |at: usize| {
        let Some(entry) = entries.read_untracked().get(at).cloned() else { return };
        picked.set(entry.name.clone());
        match on_riffle.filter(|_| is_riffle(&entry)) {
            Some(on_riffle) => on_riffle.run(()),
            None => on_choose.run(entry.deck),
        }
    };
    let options = move || entries.read().iter().map(|entry| entry.name.clone()).enumerate().collect::<Vec<_>>();
    let credited = move || entries.read().get(chosen.get()).map(|entry| entry.credit);
    view! {
        <Select label options value=chosen on_choose=choose />
        {credit.then(|| view! { <p class="hint table-credit">{credited}</p> })}
    }
}
