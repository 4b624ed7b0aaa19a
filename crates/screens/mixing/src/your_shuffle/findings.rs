//! What the decks look like, and what so many can prove.

use leptos::prelude::*;
use shuffle_core::mixing::Judgement;
use widgets::DataTable;

use super::{tested::Tested, words};
use crate::parts::Note;

#[component]
pub fn Findings(decks: Vec<Tested>, judgement: Judgement, caveat: Option<String>) -> impl IntoView {
    let proof = Signal::stored(format!("What {} can prove", words::decks(&judgement)));
    let (fit, deck_rows) = (words::fit(&judgement), words::deck_rows(&decks, &judgement));
    view! {
        <div class="mixing-sections">
            <Note title=words::FIT>
                <p>{fit}</p>
                <DataTable label=words::FIT headings=words::DECK_HEADINGS.map(String::from).to_vec() rows=deck_rows />
                {caveat.map(|caveat| view! { <p>{caveat}</p> })}
            </Note>
            <Note title=proof>
                <p>{words::power(&judgement)}</p>
                <DataTable label=proof headings=words::POWER_HEADINGS.map(String::from).to_vec() rows=words::power_rows(&judgement) />
            </Note>
        </div>
    }
}
