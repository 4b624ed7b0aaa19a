//! Whose work Dovetail rests on.

use leptos::prelude::*;
use shuffle_core::Stack;

const SECTIONS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Table",
        &[
            ("Robert J. Wallace", "His faro simulator set the standard for what a card table should do."),
            ("Alex Elmsley", "The binary route that takes the top card to any position."),
            ("Persi Diaconis and Ron Graham", "The route back to the top, in “The solutions to Elmsley’s problem”."),
        ],
    ),
    (
        "Soft Shuffle",
        &[
            ("softshuffle.co.uk", "The method: draw a random order, then deal the real deck into it."),
            ("Kyle Treleaven", "The fewest piles that sort a deck (arXiv:2503.11463)."),
        ],
    ),
    (
        "Mixing",
        &[
            ("Gilbert, Shannon and Reeds", "The model of a riffle."),
            ("Dave Bayer and Persi Diaconis", "Its exact law and the cutoff (Annals of Applied Probability, 1992)."),
            ("David Aldous and Persi Diaconis", "The top-to-random shuffle."),
            ("L. N. and L. M. Trefethen", "The information left in a deck (Proceedings of the Royal Society A, 2000)."),
            ("Assaf, Diaconis and Soundararajan", "Decks whose cards repeat (arXiv:0908.3462)."),
            ("Diaconis, Fulman and Holmes", "Shelf machines (arXiv:1107.2961)."),
            ("Michael McGrath", "The guessing strategy."),
            ("Peter Doyle", "New Age solitaire."),
            ("C. O. Williams and Charles Jordan", "The magicians who found rising sequences."),
        ],
    ),
    (
        "Patterns",
        &[
            ("“The Perfect Shuffle”", "The article whose pictures these follow (xcontcom.github.io/perfect-shuffle)."),
            ("The OEIS", "Sequences A002326 and A010060."),
        ],
    ),
];

#[component]
pub fn Credits() -> impl IntoView {
    let stacks = Stack::all().iter().map(|stack| (stack.name(), stack.credit())).collect();
    view! {
        <h1>"Credits"</h1>
        <p class="lede">
            "Dovetail is not affiliated with anyone named here. Its code, words and card drawings are its own, \
             under the MIT licence. It is built with Rust, Leptos and plotters."
        </p>
        {SECTIONS.map(|(title, credits)| view! { <Section title credits=credits.to_vec() /> })}
        <Section title="Stacks" credits=stacks />
    }
}

#[component]
fn Section(title: &'static str, credits: Vec<(&'static str, &'static str)>) -> impl IntoView {
    let credit = |(who, what): (&'static str, &'static str)| view! { <div><dt>{who}</dt><dd>{what}</dd></div> };
    view! {
        <section class="panel">
            <h2>{title}</h2>
            <dl>{credits.into_iter().map(credit).collect_view()}</dl>
        </section>
    }
}
