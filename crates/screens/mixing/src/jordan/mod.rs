//! Jordan's trick: to play, and beside Bayer and Diaconis's Table 2.

mod paper;
mod play;

use leptos::{html, prelude::*};
use paper::Paper;
use platform::{
    route::{Params, use_params},
    words::{counted, counted_as, listed},
};
use play::{Deal, GUESSES, Play, RIFFLES, Wins};
use shuffle_core::{Card, lab::Suspect};
use store::remembered;
use widgets::{Button, DataTable, Fold, Look, Slider, icon};

use crate::{
    parts::{CardPicker, Heading, headings},
    settings::fresh_seed,
    views::View,
};

pub fn settings(params: &mut Params, play: RwSignal<Play>) -> paper::Settings {
    params.tie(
        play,
        |link, play| play.open(link),
        |link, Play { deal, .. }| link.with("riffles", deal.riffles).with("deal", deal.seed),
    );
    paper::Settings::declare(params)
}

#[component]
pub fn Jordan() -> impl IntoView {
    let (play, heading) = (remembered(RwSignal::<Play>::default), NodeRef::<html::Div>::new());
    let (settings, link) = use_params(View::Jordan.link(), |params| settings(params, play));
    // The answer is in the heading, which a phone may have scrolled past.
    let act = move |change: &dyn Fn(&mut Play)| {
        change(&mut play.write());
        heading.get().filter(|it| it.get_bounding_client_rect().top() < 0.0).inspect(|it| it.scroll_into_view());
    };
    let is_over = move || play.read().is_over;
    let again = move || act(&|play| play.begin(Deal { seed: fresh_seed(), ..play.deal }));
    let riffle = move |riffles| play.update(|play| play.begin(Deal { riffles, ..play.deal }));
    view! {
        <div class="jordan-heading" node_ref=heading>
            <Heading title=move || title(&play.read()) lede=move || lede(&play.read()) />
        </div>
        <div class="split">
            <div class="felt jordan-deck" role="group" aria-label="The deck, top card first">
                <CardPicker
                    cards=move || play.read().deck()
                    taken=move || play.read().dimmed()
                    answer=move || is_over().then(|| play.read().moved())
                    on_pick=move |card| act(&|play| play.guess(card))
                />
            </div>
            <div class="panel stack">
                <div class="row">
                    <Button label="Show me" disabled=is_over once=true on_click=move || act(&Play::reveal) />
                    <Button label="Shuffle again" icon=icon::DICE look=Look::Primary once=true on_click=again />
                </div>
                <Slider label="Riffles" range=RIFFLES.min()..=RIFFLES.max() value=move || play.read().deal.riffles on_change=riffle />
                <p class="hint">{starting_order()}</p>
                <Fold title="Jordan’s method">
                    <p class="hint">
                        "Read the deck as a ring: most cards still lie a short way after the one that they followed. \
                        Score each card by how far it lies after that one, plus how far on its own follower lies, and \
                        suspect the highest score."
                    </p>
                </Fold>
                <Show when=is_over>
                    <DataTable
                        label="The method’s suspects"
                        headings=headings(&["Suspect", "Place", "Score"])
                        rows=move || suspects(&play.read())
                    />
                </Show>
                <Show when={move || play.read().wins.played > 0}>
                    <p>{move || wins(play.read().wins)}</p>
                </Show>
            </div>
        </div>
        <Paper settings link />
    }
}

fn suspects(play: &Play) -> Vec<Vec<String>> {
    let deck = play.deck();
    let row = |suspect: &Suspect| {
        let mark = if suspect.place == play.trick.moved() { " ✓" } else { "" };
        vec![deck[suspect.place.index()].name() + mark, suspect.place.to_string(), suspect.score.to_string()]
    };
    play.trick.suspects().iter().take(GUESSES).map(row).collect()
}

fn title(play: &Play) -> String {
    match play.guesses.len() {
        _ if play.is_found() => format!("Yes: the {}", play.moved().name()),
        _ if play.is_over => format!("It was the {}", play.moved().name()),
        0 => "Which card was moved?".into(),
        made => format!("Not that one: {} left", guesses(GUESSES - made)),
    }
}

fn lede(play: &Play) -> String {
    if play.is_over {
        let [before, after] = play.old_neighbours().map(Card::name);
        let method = match play.trick.guesses_needed() {
            1 => "Jordan’s method finds it at the first guess".into(),
            needed => format!("Jordan’s method needs {}", guesses(needed as usize)),
        };
        return format!("It began between the {before} and the {after}, which are left bright. {method}.");
    }
    format!(
        "The deck began in order, and had {} and a cut. Its top card went into the middle, and it was cut again. \
         Tap the card that has lost its place.",
        counted(play.deal.riffles, "riffle")
    )
}

fn starting_order() -> String {
    let suits = Card::standard().filter_map(|card| match card {
        Card::Playing(rank, suit) if rank.value() == 1 => Some(suit.name()),
        _ => None,
    });
    format!("The order was ace to king of {}.", listed(suits))
}

fn wins(Wins { played, player, method }: Wins) -> String {
    format!("Found within {}: {player} of {played} by you, and {method} by the method.", guesses(GUESSES))
}

fn guesses(count: usize) -> String {
    counted_as(count, "guess", "guesses")
}
