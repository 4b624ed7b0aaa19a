//! What the decks look like, and what so many can prove.

use charts::numbers::{brief, fixed};
use itertools::{Itertools, izip};
use leptos::prelude::*;
use platform::words::{counted, counted_as, grouped};
use shuffle_core::{Deck, Stack, mixing::Judgement};
use store::shuffle_tests::{MOST_POOLED, Tested};

use super::{pool_size, starting_order::OWN_ORDER};
use crate::parts::{TitledTable, headings};

#[component]
pub fn Findings(decks: Vec<Tested>, judgement: Judgement, caveat: Option<String>) -> impl IntoView {
    let power_row = |riffles: usize| vec![grouped(riffles), fixed(100.0 * judgement.powers[riffles], 0) + "%"];
    view! {
        <div class="mixing-sections">
            <TitledTable
                title="How many riffles does it look like?"
                text=fit(&judgement)
                headings=headings(&["Deck", "Cards", "Rising sequences", "p alone", "Counted from"])
                rows=deck_rows(&decks, &judgement)
                footnote=caveat
            />
            <TitledTable
                title=format!("What {} can prove", pool_size(&judgement))
                text=power(&judgement)
                headings=headings(&["Riffles", "Chance of being caught"])
                rows=(3..=10).map(power_row).collect_vec()
            />
        </div>
    }
}

fn fit(judgement: &Judgement) -> String {
    let likeliest = match judgement.best_fit() {
        Some(best) => format!(
            "The best fit is {}, after which this result is {} times as likely as with random cards.",
            counted(best, "riffle"),
            brief(judgement.log10_likelihood_ratios[best as usize]),
        ),
        None => "No number of riffles fits better than perfectly random cards do.".into(),
    };
    likeliest + " The model is of riffles alone: a cut can add one rising sequence, and other shuffles many."
}

fn deck_rows(decks: &[Tested], judgement: &Judgement) -> Vec<Vec<String>> {
    let start = |start: &Deck| Stack::all().iter().find(|stack| stack.deck() == *start).map_or(OWN_ORDER, Stack::name);
    let row = |(number, deck, &log10_p): (u32, &Tested, &f64)| {
        let [number, cards, rising] = [number, deck.trial().cards(), deck.trial().rising_sequences()].map(grouped);
        vec![number, cards, rising, brief(log10_p), deck.start().map_or("Not kept", start).into()]
    };
    izip!(1.., decks, &judgement.log10_p_values_alone).map(row).collect()
}

/// What the verdict on these saved decks leaves out, if anything.
pub fn caveat(saved: &[Tested]) -> Option<String> {
    let counts = saved.iter().filter(|deck| deck.start().is_none()).count();
    let sentences = [
        (counts > 0).then(|| {
            let decks = counted_as(counts, "deck was", "decks were");
            format!("{decks} saved as a count alone, which cannot be recounted from another starting order.")
        }),
        (saved.len() > MOST_POOLED)
            .then(|| format!("The latest {MOST_POOLED} of your {} decks are pooled.", saved.len())),
    ];
    Some(sentences.into_iter().flatten().join(" ")).filter(|caveat| !caveat.is_empty())
}

fn power(judgement: &Judgement) -> String {
    let Some(critical) = judgement.critical_total else {
        return "With so few cards the test can never fail a shuffle. Add more decks.".into();
    };
    let is_alone = judgement.log10_p_values_alone.len() == 1;
    format!(
        "A shuffle is caught out if {} {} or fewer rising sequences. That happens to random cards {}% of the time. \
         {}The table shows how often a weak shuffle would be caught. More decks, each from the starting order, \
         sharpen the test.",
        if is_alone { "the deck has" } else { "the decks together have" },
        grouped(critical),
        fixed(100.0 * judgement.size, 1),
        if is_alone { "One deck proves little. " } else { "" },
    )
}
