//! What the player looks at: the calls in each way of dealing, the gather and the end.

use std::ops::Range;

use leptos::prelude::*;
use shuffle_core::dealing::{Deal, Goal, Pile, Stage};
use strum::VariantArray;

use super::{
    Game,
    player::{self, Player},
};
use crate::legacy::{
    platform::speech,
    reactive::memo,
    widgets::{Text, dynamic},
};
use crate::screens::dealing::{
    lesson, picture,
    saved::{Mode, Settings},
    words,
};

const CALLS_AHEAD: usize = 4;

#[derive(Clone, Copy, VariantArray)]
enum Scene {
    Queue,
    Page,
    Gather,
    Done,
}

pub fn view(game: Game) -> AnyView {
    let desk = game.desk;
    let draw = move |draw: fn(&Deal, &Settings, &Player) -> String| {
        Text::from(move || desk.with_deal(|deal| draw(deal, &desk.settings(), &game.player.read())))
    };
    let scene = memo(move || match desk.with_deal(|deal| Some(deal.stage())) {
        Some(Stage::Dealing(_)) if desk.settings().mode == Mode::Pages => Scene::Page,
        Some(Stage::Dealing(_)) => Scene::Queue,
        Some(Stage::Gathering) => Scene::Gather,
        _ => Scene::Done,
    } as usize);
    let scene = move || {
        let parts = match Scene::VARIANTS[scene.get()] {
            Scene::Page => vec![picture::show("deal-calls", draw(calls))],
            // The mat stays, and only the marks over it change with each card, which keeps a step quick.
            Scene::Queue => vec![
                picture::show("deal-calls", draw(calls)),
                picture::show("deal-layer", draw(|deal, _, _| bare_mat(deal))),
                picture::show("deal-layer", draw(marks)),
            ],
            Scene::Gather => {
                let piles = move || desk.with_deal(|deal| Some((picture::in_use(deal), deal.heights(deal.cards()))));
                let message = format!("<h2>Gather</h2><p>{}</p>", words::GATHER);
                vec![picture::show("deal-message", message), lesson::gather(piles.into())]
            }
            Scene::Done => return picture::show("deal-scene", draw(|deal, _, _| finished(deal))),
        };
        view! { <div class="deal-scene">{parts}</div> }.into_any()
    };
    let hint = draw(hint);
    let hint = move || Some(game.desk.news.get()).filter(|news| !news.is_empty()).unwrap_or_else(|| hint.get());
    view! {
        {picture::show("deal-progress", draw(|deal, _, _| progress(deal)))}
        {dynamic(scene)}
        <p class="deal-hint">{hint}</p>
    }
    .into_any()
}

/// A bar for each pass.
fn progress(deal: &Deal) -> String {
    let mut markup = String::new();
    for pass in 0..deal.passes().len() {
        let dealt = if pass == deal.passes_done() {
            deal.dealt()
        } else {
            deal.cards() * usize::from(pass < deal.passes_done())
        };
        markup += &format!(r#"<div><div style="width:calc(100%*{dealt}/{})"></div></div>"#, deal.cards());
    }
    markup
}

fn hint(deal: &Deal, settings: &Settings, player: &Player) -> String {
    let running = player.due.is_some();
    let first = match (deal.dealt(), deal.passes_done()) {
        (0, 0) => format!("Make room for {}. ", words::count(deal.layout().piles(), "pile")),
        (0, _) => "Not gathered yet? Press Back. ".into(),
        _ => String::new(),
    };
    first
        + match (deal.stage(), settings.mode) {
            (Stage::Done, _) if deal.goal() == Goal::Arrange => "",
            (Stage::Done, _) => "In competitive play, have another player cut.",
            (Stage::Gathering, _) if deal.can_recount() => {
                "Then tap anywhere. Cards left in your hand? Fix that first."
            }
            (Stage::Gathering, _) => "Then tap anywhere.",
            (_, Mode::Spoken) if !speech::has_voice() => {
                "This browser has no voice yet, so follow the calls on the screen."
            }
            (_, Mode::Pages) if running => "Deal along each row, face down. The page turns by itself.",
            (_, Mode::Pages) => "Deal along each row, face down, then tap anywhere.",
            (_, Mode::Stream) if running => "Deal a card face down as its call meets the line.",
            (_, Mode::Stream) => "Press Play for a count-in, then deal as each call meets the line.",
            (_, Mode::Spoken) if !running => "Press Play and deal as you hear, or tap for each call.",
            _ if player::span(deal, settings, deal.dealt()).end > deal.dealt() + 1 => {
                "These can go to the lit pile in one block."
            }
            _ if running => "Deal one card face down for each call.",
            _ => "Deal the top card face down to the lit pile, then tap anywhere.",
        }
}

fn calls(deal: &Deal, settings: &Settings, player: &Player) -> String {
    let (class, calls) = match settings.mode {
        Mode::Step | Mode::Spoken => ("deal-step", queue(deal, settings, player, false)),
        Mode::Stream => ("deal-stream", queue(deal, settings, player, true)),
        Mode::Pages => ("deal-page", page(deal, settings)),
    };
    let (running, wait) = if player.due.is_some() { ("running", player::wait(deal, settings)) } else { ("", 0) };
    format!(r#"<div class="{class} {running}" style="--wait:{wait}ms;--rows:{}">{calls}</div>"#, settings.rows)
}

/// The call for the cards at these indices, marked if it repeats the one before or is for several cards.
fn call(deal: &Deal, cards: Range<usize>, more: &str) -> String {
    let (at, aside) = (cards.start, words::aside(deal.calls(), cards));
    let marked = !["", "and again"].contains(&aside.as_str());
    let class = format!("{} {}", if marked { "again" } else { "" }, if at < deal.dealt() { "past" } else { "" });
    picture::tile(deal.mat(), deal.calls()[at], &class, &(picture::note(&aside) + more))
}

/// The cards that one tap deals, from the one at index `at`.
fn onwards(deal: &Deal, settings: &Settings, at: usize) -> Range<usize> {
    at..player::span(deal, settings, at).end
}

/// Any count-in, then the present call and a few after it. The one before may lead them.
fn queue(deal: &Deal, settings: &Settings, player: &Player, with_last: bool) -> String {
    let filler = |text: &str| format!(r#"<div class="deal-tile filler"><b>{text}</b></div>"#);
    let mut markup = match deal.dealt().checked_sub(1).filter(|_| player.count_in == 0) {
        _ if !with_last => String::new(),
        Some(last) => call(deal, player::span(deal, settings, last).start..deal.dealt(), ""),
        None => filler(""),
    };
    let mut at = deal.dealt();
    for slot in 0..=CALLS_AHEAD {
        markup += &if slot < player.count_in {
            filler(&(player.count_in - slot).to_string())
        } else if at < deal.cards() {
            let cards = onwards(deal, settings, at);
            at = cards.end;
            call(deal, cards, "")
        } else {
            at += 1;
            filler(if at == deal.cards() + 1 { "End" } else { "" })
        };
    }
    markup
}

fn page(deal: &Deal, settings: &Settings) -> String {
    let (mut markup, mat) = (String::new(), picture::in_use(deal));
    for at in player::span(deal, settings, deal.dealt()) {
        markup += &call(deal, at..at + 1, &picture::thumbnail(mat, deal.calls()[at]));
    }
    markup
}

/// The mat, without the labels of spaces that this pass does not use.
fn bare_mat(deal: &Deal) -> String {
    let used = picture::spaces_used(deal);
    let space = |pile: Pile| match pile.index() < used {
        true => ("bare", words::role(deal.goal(), deal.layout(), pile)),
        false => ("bare unused", String::new()),
    };
    picture::mat(picture::in_use(deal), &space, "")
}

/// The lit pile, and an outline round the one after it.
fn marks(deal: &Deal, settings: &Settings, player: &Player) -> String {
    let (mat, mut marks) = (picture::in_use(deal), String::new());
    // The scene may be about to give way to a page or a gather.
    let lit = (player.count_in == 0 && settings.mode != Mode::Pages).then(|| onwards(deal, settings, deal.dealt()));
    if let Some(&coming) = deal.calls().get(lit.as_ref().map_or(deal.dealt(), |cards| cards.end)) {
        marks += &picture::placed(mat, coming, "coming", "");
    }
    if let (Some(cards), Stage::Dealing(pile)) = (lit, deal.stage()) {
        marks += &picture::placed(mat, pile, "lit", &call(deal, cards, ""));
    }
    picture::grid(mat, &marks)
}

fn finished(deal: &Deal) -> String {
    let result = words::result(deal.goal());
    match deal.goal() {
        Goal::Hands(..) => {
            let mat = picture::layout(deal.goal(), deal.layout());
            format!(r#"<div class="deal-message"><h2>{result}</h2><p>There is nothing to gather.</p></div>{mat}"#)
        }
        _ => {
            let backs = r##"<svg viewBox="0 0 100 140"><use href="#card-back"/></svg>"##.repeat(5);
            format!(
                r#"<div class="deal-message deal-done"><div aria-hidden="true">{backs}</div><h2>{result}</h2></div>"#
            )
        }
    }
}
