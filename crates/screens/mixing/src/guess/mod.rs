//! The guessing game: played by hand, and two million times over.

mod last_turn;
mod play;

use std::cmp::Ordering;

use charts::numbers::fixed;
use itertools::Itertools;
use last_turn::LastTurn;
use leptos::{html, prelude::*};
use platform::{
    route::{Params, use_params},
    words::counted,
    work::use_work,
};
use play::{Play, Round, Turn};
use shuffle_core::{Card, mixing::Game};
use store::remembered;
use widgets::{Button, Fold, Look, NumberField, Toggle, icon};

use crate::{
    number_list,
    parts::{CardPicker, Heading},
    settings::{SOME_RIFFLES, fresh_seed},
    table5::{self, TableFive},
    views::View,
};

pub fn settings(params: &mut Params, play: RwSignal<Play>) -> table5::Settings {
    params.tie(play, |link, play| play.open(link), |link, play| play.add_to(link));
    // Back restores a game that a change has ended.
    params.push_when(|before, after| number_list::count(after, "guesses") < number_list::count(before, "guesses"));
    table5::Settings::declare(params)
}

#[component]
pub fn Guess() -> impl IntoView {
    let (play, title_ref) = (remembered(RwSignal::<Play>::default), NodeRef::<html::H1>::new());
    let (settings, link) = use_params(View::Guess.link(), |params| settings(params, play));
    let work = use_work(move || Some(settings.job()));
    let turns = move || play.read().round.turns();
    let go_back = move || {
        _ = title_ref.get().map(|title| title.focus());
        play.write().go_back();
    };
    view! {
        <div class="stack">
            <Heading
                title=move || title(&turns())
                lede=move || lede(&play.read().round)
                news=move || turns().pop().map(spoken).unwrap_or_default()
                title_ref
            />
            <div class="split">
                <div class="felt stack">
                    {move || view! { <LastTurn turn=turns().pop() /> }}
                    <CardPicker
                        cards=Card::standard().collect_vec()
                        taken=move || turns().iter().map(|turn| turn.turned_up).collect_vec()
                        on_pick=move |card| play.write().guess(card)
                    />
                </div>
                <div class="panel stack">
                    <div class="row">
                        <NumberField
                            label="Riffles"
                            limits=SOME_RIFFLES
                            value=move || play.read().round.riffles
                            on_change=move |riffles| play.write().set_riffles(riffles)
                        />
                        <Toggle label="Then a cut" on=move || play.read().round.cut on_change=move |cut| play.write().begin(|round| round.cut = cut) />
                    </div>
                    <Button label="New game" icon=icon::RESET look=Look::Primary once=true on_click=move || play.write().begin(|round| round.seed = fresh_seed()) />
                    <Show when=move || play.read().replaced.is_some()>
                        <Button label="Back to the last game" icon=icon::BACK on_click=go_back />
                    </Show>
                    <Fold title="McGrath’s strategy">
                        <p class="hint">
                            "Cross each card off the starting order as it is seen, and guess the first card of the \
                            longest run that is left, the topmost on a tie. After a cut, guess the first card at random, \
                            and then read the starting order as a ring that begins at the card which turned up. From two \
                            riffles on, the strategy is not quite the best."
                        </p>
                    </Fold>
                </div>
            </div>
            <TableFive settings work link />
        </div>
    }
}

fn title(turns: &[Turn]) -> String {
    let score = |guess: fn(&Turn) -> Card| turns.iter().filter(|turn| guess(turn) == turn.turned_up).count();
    let (yours, theirs) = (score(|turn| turn.yours), score(|turn| turn.strategy));
    let progress = match (Game::CARDS as usize - turns.len(), yours.cmp(&theirs)) {
        (0, Ordering::Greater) => "You win.".into(),
        (0, Ordering::Equal) => "It is a draw.".into(),
        (0, Ordering::Less) => "McGrath’s strategy wins.".into(),
        (left, _) => format!("{} to go.", counted(left, "card")),
    };
    format!("You {yours}, McGrath {theirs}. {progress}")
}

fn lede(round: &Round) -> String {
    format!(
        "The deck began in the order below, and has had {}{}. Pick the card that you think comes next. \
         With a random deck you would get {} right, on average.",
        counted(round.riffles, "riffle"),
        if round.cut { " and a cut" } else { "" },
        fixed(Game::random_score(), 2),
    )
}

fn spoken(Turn { turned_up, yours, strategy }: Turn) -> String {
    let verdict = |guess| if guess == turned_up { "rightly" } else { "wrongly" };
    format!(
        "It was the {}. You guessed {}. McGrath guessed the {}, {}.",
        turned_up.name(),
        verdict(yours),
        strategy.name(),
        verdict(strategy),
    )
}
