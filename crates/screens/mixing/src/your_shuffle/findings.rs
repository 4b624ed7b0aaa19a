//! What the decks look like, and what so many can prove.

use leptos::prelude::*;
use shuffle_core::mixing::Judgement;
use store::shuffle_tests::Tested;
use widgets::DataTable;

use super::words;
use crate::parts::{Note, headings};

#[component]
pub fn Findings(decks: Vec<Tested>, judgement: Judgement, caveat: Option<String>) -> impl IntoView {
    let proof = Signal::stored(format!("What {} can prove", words::decks(&judgement)));
    let (fit, deck_rows) = (words::fit(&judgement), words::deck_rows(&decks, &judgement));
    view! {
        <div class="mixing-sections">
            <Note title=words::FIT>
                <p>{fit}</p>
                <DataTable label=words::FIT headings=headings(&["Deck", "Cards", "Rising sequences", "p alone", "Counted from"]) rows=deck_rows />
                {caveat.map(|caveat| view! { <p>{caveat}</p> })}
            </Note>
            <Note title=proof>
                <p>{words::power(&judgement)}</p>
                <DataTable label=proof headings=headings(&["Riffles", "Chance of being caught"]) rows=words::power_rows(&judgement) />
            </Note>
        </div>
    }
}
