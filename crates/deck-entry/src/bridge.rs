//! A bridge file holds no order, so it is handed to Soft Shuffle's boards.

use leptos::prelude::*;
use platform::route::{Link, Screen};
use shuffle_core::{
    bridge,
    notation::{self, Fault},
};

use super::{state::Outcome, text::DeckText};

pub fn to_boards() -> Link {
    Link::to(Screen::Deal).at("boards")
}

/// The limit on a file of this name.
pub fn most_bytes(name: &str) -> usize {
    let is_bridge = [".pbn", ".lin"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    if is_bridge { bridge::MAX_BYTES } else { notation::MAX_BYTES }
}

/// The reader does not look into a text that is too long for a deck.
fn is_bridge(fault: &Fault, text: &str) -> bool {
    *fault == Fault::BridgeRecord || *fault == Fault::TooLong && (text.contains("[Deal ") || text.contains("|md|"))
}

#[component]
pub fn WayToBoards(entry: DeckText) -> impl IntoView {
    let handed = store::boards::handed_over();
    move || {
        let is_bridge =
            matches!(&*entry.outcome().read(), Outcome::Refused(why) if is_bridge(why.fault(), &entry.text().read()));
        is_bridge.then(|| {
            view! {
                <a class="button" href=to_boards().to_string() on:click=move |_| handed.set(entry.text().get())>
                    "Deal these bridge boards"
                </a>
            }
        })
    }
}
