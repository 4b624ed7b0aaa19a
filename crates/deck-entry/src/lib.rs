//! Where cards are entered as text: typed, pasted or opened, and shown as read before anything is replaced.

mod bridge;
mod card_list;
mod choices;
mod preview;
mod state;
mod text;
mod words;

pub use card_list::CardList;
use leptos::{html, prelude::*, task::spawn_local};
use platform::{
    element,
    files::{self, File},
    route::use_router,
};
use preview::Preview;
use shuffle_core::{
    Deck,
    notation::{MAX_BYTES, Order, Source, write_deck},
};
pub use text::DeckText;

use widgets::{Button, FeedbackLine, FileButton, Look};

/// A text box and its buttons, with the reading of the text beneath them.
#[component]
pub fn DeckEntry(
    entry: DeckText,
    #[prop(default = "Deck order")] label: &'static str,
    /// Adds a button that fills in this deck.
    #[prop(optional, into)]
    present: Option<Signal<Deck>>,
    /// Adds the button that takes the deck. The text stays until the caller clears it.
    #[prop(optional, into)]
    on_use: Option<Callback<Order>>,
    #[prop(default = "Use this deck")] use_label: &'static str,
    #[prop(default = "Open a file")] file_label: &'static str,
    #[prop(default = 6)] rows: u32,
    /// Whether to say which forms of text are read.
    #[prop(default = true)]
    hint: bool,
    /// Whether the text box takes the focus when it is shown.
    #[prop(optional)]
    autofocus: bool,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (field, router, handed) = (NodeRef::<html::Textarea>::new(), use_router(), store::boards::handed_over());
    if autofocus {
        element::focus_soon(field);
    }
    let open = move |file: File| {
        spawn_local(async move {
            match files::read_text(&file, bridge::most_bytes(&file.name())).await {
                // It is too long for the text box, so it goes straight on.
                Ok(text) if text.len() > MAX_BYTES && bridge::most_bytes(&file.name()) > MAX_BYTES => {
                    handed.set(text);
                    router.go(&bridge::to_boards());
                }
                Ok(text) => entry.replace_from(text, Source::of_file(&file.name())),
                Err(why) => entry.feedback().fail(why),
            }
        });
    };
    let use_button = |on_use: Callback<Order>| {
        let submit = move || entry.submit().into_iter().for_each(|order| on_use.run(order));
        view! { <Button label=use_label look=Look::Primary once=true on_click=submit /> }
    };
    let fill_button = |present: Signal<Deck>| {
        view! { <Button label="Fill in the present order" on_click=move || entry.replace(write_deck(&present.read())) /> }
    };
    let show_line = move |line: usize| {
        let (start, end) = state::span_of_line(&entry.text().read(), line);
        if let Some(field) = field.get() {
            _ = field.set_selection_range(start, start);
            // A browser scrolls to the caret when a field takes the focus, but not to a selection.
            _ = field.focus();
            _ = field.set_selection_range(start, end);
        }
    };
    view! {
        <div class="deck-entry">
            {hint.then(|| view! { <p class="hint">{words::FORMS}</p> })}
            <label class="field">
                <span>{label}</span>
                <textarea
                    node_ref=field
                    rows=rows
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder="4C 2H 7D 3C 4H 6D AS…"
                    bind:value=entry.text()
                />
            </label>
            <div class="row">
                {on_use.map(use_button)}
                {children.map(|children| children())}
                <FileButton label=file_label on_file=open />
                {present.map(fill_button)}
            </div>
            <Preview entry on_line=show_line />
            <bridge::WayToBoards entry />
            <FeedbackLine feedback=entry.feedback() />
            <div class="feedback-line" aria-live="polite">
                <Show when={move || entry.replacements() > 0}>
                    <div class="feedback undo">
                        <p>{move || words::replaced(entry.replacements(), entry.feedback().has_outcome())}</p>
                        <Button label="Bring my text back" once=true on_click=move || entry.bring_back() />
                    </div>
                </Show>
            </div>
        </div>
    }
}
