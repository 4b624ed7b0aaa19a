//! What the player is told during a deal.

use std::ops::Range;

use itertools::Itertools;
use platform::words::{counted, grouped};
use shuffle_core::{
    Card, Position,
    dealing::{Deal, Mat, Pile},
};
use store::{
    deal_settings::Mode,
    deals::{Occasion, Progress, Stray, Team},
};

use super::{
    advice::{self, last_step, preparation},
    calls,
    repair::{Caveat, Repair},
    state::{News, Question, Remark, Scene, State},
};
use crate::words::{self, GATHER, isolated};

pub const SAME_CARD: &str = "same card";
pub const AND_AGAIN: &str = "and again";

/// A way to name a pile: [`Mat::label`] or [`Mat::spoken`].
type Namer = fn(Mat, Pile) -> String;

/// What is added to the call for the cards at these indices: how many they are, or that it repeats the call before.
/// A repeat's words alternate, so that no two calls in a row are alike.
pub fn aside(calls: &[Pile], cards: Range<usize>) -> String {
    let earlier = calls[..cards.start].iter().rev().take_while(|&&pile| pile == calls[cards.start]).count();
    match earlier {
        _ if cards.len() > 1 && cards.end == calls.len() => "all the rest".into(),
        _ if cards.len() > 1 => counted(cards.len(), "card"),
        0 => String::new(),
        _ if earlier % 2 == 1 => "again".into(),
        _ => AND_AGAIN.into(),
    }
}

/// The pile that the present pass's gather must not take up.
pub fn left_lying(deal: &Deal) -> Option<Pile> {
    deal.rest().filter(|_| deal.passes_done() + 1 < deal.passes().len())
}

pub fn gather(deal: &Deal, left: Option<Pile>, name: Namer) -> String {
    match (left, deal.rest()) {
        (Some(rest), _) => format!("Leave the rest lying on {}. {GATHER}", name(deal.mat(), rest)),
        (None, Some(rest)) => format!(
            "{GATHER} The rest, on {}, end underneath: lay them crosswise to find them later.",
            name(deal.mat(), rest)
        ),
        (None, None) => GATHER.into(),
    }
}

/// A question, and what to check the answer by.
pub fn question(question: &Question, progress: &Progress, name: Namer) -> (String, String) {
    let deal = &progress.deal;
    match question {
        Question::Dealt(cards) if cards.len() == 1 => {
            ("Did you deal this one?".into(), format!("With it, {}.", holds(deal, cards.start, name)))
        }
        Question::Dealt(cards) => (
            "Did you deal this run?".into(),
            format!("With it, {}. If you stopped part-way, finish it first.", holds(deal, cards.end - 1, name)),
        ),
        Question::LastDealt(_) => (
            "Which was the last card that you dealt?".into(),
            "Check by the piles: each call gives its pile’s count.".into(),
        ),
        Question::Gathered => ("That was quick. Have you gathered the piles?".into(), String::new()),
        Question::StartingOrder => match &progress.occasion {
            Occasion::Arranging { from, .. } => {
                (format!("Is your deck in this order: {}?", words::order_name(from)), words::order_ends(from))
            }
            Occasion::Board(board) => match &board.played {
                Some(played) => (format!("Does your pack hold board {}?", played.number), words::PLAYED_PACK.into()),
                None => ("Is your pack sorted?".into(), words::SORTED_PACK.into()),
            },
            _ => Default::default(),
        },
    }
}

/// "B3 holds 7 cards", once the card at index `at` is down.
pub fn holds(deal: &Deal, at: usize, name: Namer) -> String {
    format!("{} holds {}", name(deal.mat(), deal.calls()[at]), counted(calls::height_with(deal, at), "card"))
}

/// All that someone who cannot see the screen is told at this turn.
pub fn cue(state: &State) -> String {
    let (progress, deal) = (&state.progress, &state.progress.deal);
    let name = if state.settings.mode == Mode::Spoken { Mat::spoken } else { Mat::label };
    let call = |cards: Range<usize>| match (name(deal.mat(), deal.calls()[cards.start]), cards.len()) {
        (pile, _) if progress.is_charting() => pile,
        (pile, _) if progress.is_face_up() => {
            format!("{pile}, {}", progress.face(cards.start).map(Card::name).unwrap_or_default())
        }
        (pile, 1) => format!("{pile} {}", aside(deal.calls(), cards)).trim_end().to_owned(),
        (pile, _) => format!("{pile}, {}", aside(deal.calls(), cards)),
    };
    let instruction = match state.scene() {
        Scene::Covered => return String::new(),
        Scene::Call(_) | Scene::Doubt(_) | Scene::Chart if state.asked().is_some() => String::new(),
        Scene::Chart if state.remark.is_some() || state.present().is_empty() => hint(state, true),
        Scene::Chart if state.same_card => format!("Same card: {}", call(state.present())),
        Scene::Chart => call(state.present()),
        Scene::Call(cards) if state.same_card => format!("Same card: {}", call(cards)),
        Scene::Call(cards) => call(cards),
        Scene::Page(cards) | Scene::Doubt(cards) => cards.map(|at| call(at..at + 1)).join(", "),
        Scene::CountIn => "Ready".into(),
        Scene::Move => format!("{MOVE_THE_CARD}. {}", card_to_move(progress, name)),
        Scene::Gather => format!("Gather. {}", gather(deal, left_lying(deal), name)),
        Scene::OutOfCalls => format!("{OUT_OF_CALLS} {}", out_of_calls(deal)),
        Scene::Swap => progress.team().map(|team| format!("Swap. {}", swap(team))).unwrap_or_default(),
        Scene::Done => [words::result(progress), last_step(progress)].join(" ").trim_end().into(),
        Scene::Lost => format!("{FIND_YOUR_PLACE}. {PLACE_NOT_SAVED}"),
    };
    match state.question().map(|asked| question(&asked, progress, name)) {
        Some((asked, check)) if instruction.is_empty() => format!("{asked} {check}"),
        Some((asked, check)) => format!("{asked} {check} If so: {instruction}"),
        None => instruction,
    }
}

pub const MOVE_THE_CARD: &str = "Move the card";
pub const OUT_OF_CALLS: &str = "Any cards left?";
pub const FIND_YOUR_PLACE: &str = "Find your place";
pub const PLACE_NOT_SAVED: &str =
    "Storage was full, so your place was not saved. Choose the pass that you are in, and find it by the piles’ counts.";

pub const TAPS_NOT_SAVED: &str = "Storage was full, so your taps were not saved. Gather the deck in any order.";

pub fn out_of_calls(deal: &Deal) -> String {
    format!(
        "All {} calls are used. If you have more cards, they get calls of their own. A few add piles, and a great many add passes.",
        grouped(deal.cards())
    )
}

pub fn swap(team: Team) -> String {
    format!(
        "When everyone has dealt, give each pile to its player. Put all the piles for Player {} together, in any \
         order, and hold them face down.",
        team.player
    )
}

pub fn news(News { repair, layout, caveat }: News, progress: &Progress) -> String {
    let done = match repair {
        Repair::CarryOn(_) => "",
        Repair::LeaveOn(..) | Repair::Moved(false) => "The card stays where it is.",
        Repair::CardsLeft(_) => "Deal the extra cards as called.",
        // The layout is settled once the deck has ended.
        Repair::CallMore => return "Deal the extra cards as called.".into(),
        Repair::EndedAt(cards) => {
            &format!("The deck has {}. Press Next when you have gathered.", counted(cards, "card"))
        }
        Repair::BeginAgain => return advice::preparation_again(progress),
        Repair::SomeMore(_) => return preparation(progress),
        Repair::Undo | Repair::Moved(true) => match caveat {
            Some(Caveat::OtherDeal) => return "This deal holds only if its cards lie as it left them.".into(),
            Some(Caveat::ExtraCards) => "That is undone. Take back any extra card that you dealt.",
            None => "That is undone.",
        },
    };
    layout.map_or(done.into(), |layout| format!("{done} This deal takes {}.", words::layout(layout)))
}

/// The label of the button that takes back the last repair, if there is one.
pub fn undo(progress: &Progress) -> Option<String> {
    let before = progress.before.as_deref()?;
    Some(match before.draw == progress.draw {
        true => format!("Undo the last repair: back to the plan at {}", before.status()),
        false => format!("Bring back the deal before this: {}", before.status()),
    })
}

/// The line under the calls: what a repair has done, or else what to do.
pub fn prompt(state: &State, has_voice: bool) -> String {
    let news = state.news.filter(|news| news.caveat.is_some() || !state.progress.is_finished());
    news.map_or_else(|| hint(state, has_voice), |told| self::news(told, &state.progress))
}

fn hint(state: &State, has_voice: bool) -> String {
    let (progress, deal, is_running) = (&state.progress, &state.progress.deal, state.due.is_some());
    let advice = match (state.scene(), state.settings.mode) {
        (Scene::Done, _) => return advice::cutting(progress).into(),
        (Scene::Gather, _) if deal.can_recount() => {
            return "Then press Next. Cards left in your hand? See More.".into();
        }
        (Scene::Gather, _) if progress.has_tapped_piles() => {
            return format!("{} Put aside any cards left in your hand. Then press Next.", advice::never_came(progress));
        }
        (Scene::Chart, _) if progress.is_at_start() && state.remark.is_none() => "Tap the card that is showing.",
        (Scene::Chart, _) => return chart_hint(state),
        (Scene::Gather | Scene::Swap, _) => return "Then press Next.".into(),
        (Scene::Move | Scene::Covered | Scene::Lost | Scene::OutOfCalls, _) => return String::new(),
        (Scene::Call(cards), _) if state.same_card => {
            return format!("The same card as before. With it, {}.", holds(deal, cards.end - 1, Mat::label));
        }
        (_, Mode::Spoken) if !has_voice => "There is no voice for English on this device, so follow the screen.",
        _ if progress.is_face_up() && is_running => "Deal each card face up. It should be the one that its call shows.",
        _ if progress.is_face_up() => "Deal face up as called, then tap anywhere. Each call shows its card.",
        (_, Mode::Pages) if is_running => "Deal along each row, face down. The page turns by itself.",
        (_, Mode::Pages) => "Deal along each row, face down, then tap anywhere.",
        (Scene::Call(cards), _) if cards.len() > 1 => "These can go to the lit pile in one block.",
        (_, Mode::Stream) if is_running => "Deal a card face down as its call meets the line.",
        (_, Mode::Stream) => "Press Play for a count-in, then deal as each call meets the line.",
        (_, Mode::Spoken) if !is_running => "Press Play and deal as you hear, or tap for each call.",
        _ if is_running => "Deal one card face down for each call.",
        _ => "Deal the top card face down to the lit pile, then tap anywhere.",
    };
    let section_of = |card: usize| deal.sections().and_then(|sections| sections.at(Position::from_index(card)));
    match (deal.dealt(), deal.passes_done(), section_of(deal.dealt())) {
        (0, 0, _) => format!("{} {advice}", preparation(progress)),
        (0, ..) => format!("Not gathered yet? Press Back. {advice}"),
        (dealt, _, Some(section)) if section_of(dealt - 1) != Some(section) => {
            format!("New section: this card should be the first of {}. {advice}", isolated(&section.name))
        }
        (.., Some(section)) => format!("Section: {}. {advice}", isolated(&section.name)),
        _ => advice.into(),
    }
}

fn chart_hint(state: &State) -> String {
    let (progress, deal) = (&state.progress, &state.progress.deal);
    match state.remark {
        Some(Remark::Stranger(_)) => "That card is not wanted. Put it aside, and tap the next.".into(),
        Some(Remark::Again(_)) => "That card has come already. Put a spare aside, or see More, Check my piles.".into(),
        Some(Remark::TakenBack(_, pile)) => format!("If you dealt it, take it back from {}.", deal.mat().label(pile)),
        None if state.present().is_empty() => "Tap the card that is showing.".into(),
        None if state.same_card => {
            format!("The same card as before. With it, {}.", holds(deal, deal.dealt(), Mat::label))
        }
        None if progress.awaits_faces() => "Deal it face up to the lit pile, and tap the next card.".into(),
        None => "Deal it face up to the lit pile, then press Next.".into(),
    }
}

pub fn card_to_move(progress: &Progress, name: Namer) -> String {
    progress.card_to_move().map(|stray| moving(progress.deal.mat(), stray, name)).unwrap_or_default()
}

/// Where a card lies on the wrong pile, and where it belongs.
pub fn moving(mat: Mat, Stray { card, wrong, how }: Stray, name: Namer) -> String {
    let depth = |cards, pile| match cards {
        0 => format!("on top of {}", name(mat, pile)),
        _ => format!("in {}, under {}", name(mat, pile), counted(cards, "card")),
    };
    format!("Card {card} is {}. Put it {}.", depth(how.covered_by, wrong), depth(how.goes_under, how.to))
}
