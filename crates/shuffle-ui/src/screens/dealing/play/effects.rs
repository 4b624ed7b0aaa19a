//! What a running deal does outside the page: the timer, the voice, announcements, the focus and the wake lock.

use std::time::Duration;

use leptos::prelude::*;
use shuffle_core::dealing::{Deal, Stage};

use super::{
    Game,
    player::{self, Action},
};
use crate::legacy::{
    platform::{page, speech, wake_lock::WakeLock},
    reactive::{effect, memo},
};
use crate::screens::dealing::{
    saved::{Mode, Settings},
    words,
};

/// How long a beat waits for the voice to finish, and how often it looks.
const PATIENCE_MS: f64 = 1500.0;
const LOOK_AGAIN_MS: f64 = 50.0;
const READY: &str = "Ready";

pub fn start(game: Game) {
    let (hidden, lock) = (page::hidden(), WakeLock::new());
    game.desk.with_deal(|deal| game.player.write().catch_up(deal));
    effect(move || {
        game.desk.with_deal(|deal| {
            // Another tab has moved the deal, so what an open dialog says of it is out of date.
            if !game.player.read_untracked().is_at(deal) {
                game.player.write().catch_up(deal);
                game.close_inquiries();
                game.unmended.set(None);
            }
        });
        if hidden.get() {
            game.pause();
            speech::hush();
        } else {
            lock.hold();
        }
    });
    effect(move || {
        if let Some(due) = game.player.read().due {
            await_beat(game, due, due - page::now());
        }
    });
    let done = memo(move || game.is_done());
    effect(move || {
        let selector = if done.get() { ".deal-status h1" } else { ".deal-next" };
        request_animation_frame(move || page::focus(selector));
    });
    tell(game);
    on_cleanup(|| {
        speech::hush();
        request_animation_frame(page::enter_screen);
    });
}

/// Acts on the beat that is `due`, unless it has been called off by then.
fn await_beat(game: Game, due: f64, delay: f64) {
    let beat = move || {
        if game.player.try_with_untracked(|player| player.due) != Some(Some(due)) {
            return;
        }
        if game.desk.settings().mode == Mode::Spoken && speech::busy() && page::now() < due + PATIENCE_MS {
            await_beat(game, due, LOOK_AGAIN_MS);
        } else {
            game.act(Action::Beat);
        }
    };
    set_timeout(beat, Duration::from_millis(delay as u64));
}

/// Gives each new call to the voice in Spoken, and otherwise to a screen reader.
fn tell(game: Game) {
    let desk = game.desk;
    let words = memo(move || desk.with_deal(|deal| cue(deal, &desk.settings(), game.player.read().count_in > 0)));
    let dealt = memo(move || desk.with_deal(Deal::dealt));
    let spoken = memo(move || desk.settings().mode == Mode::Spoken);
    let mut last_called = None;
    effect(move || {
        // The same words at another card are said again.
        let (mut words, spoken, dealt) = (words.get(), spoken.get(), dealt.get());
        if spoken {
            // A call comes again after a count-in, and a player who only listens must not deal a second card to it.
            let call = (dealt, words.clone());
            if words != READY && last_called.replace(call.clone()) == Some(call) && untrack(|| game.is_dealing()) {
                words = format!("Same card: {words}");
            }
            // Faster tempos need faster speech, up to what is still clear.
            speech::say(&words, (untrack(|| game.desk.settings()).tempo as f32 / 60.0).clamp(1.0, 2.0));
        }
        if !(spoken && speech::has_voice()) {
            page::announce(&format!("{} {words}", game.desk.news.read_untracked()));
        }
    });
}

fn cue(deal: &Deal, settings: &Settings, counting_in: bool) -> String {
    match deal.stage() {
        Stage::Dealing(_) if counting_in => READY.into(),
        Stage::Dealing(_) => {
            let (calls, end) = (deal.calls(), player::span(deal, settings, deal.dealt()).end);
            let (mut cue, each) = (String::new(), if settings.mode == Mode::Pages { 1 } else { end - deal.dealt() });
            for at in (deal.dealt()..end).step_by(each) {
                let name = if settings.mode == Mode::Spoken {
                    deal.mat().spoken(calls[at])
                } else {
                    deal.mat().label(calls[at])
                };
                let name = if each > 1 { name + "," } else { name };
                cue +=
                    format!("{}{name} {}", if cue.is_empty() { "" } else { ", " }, words::aside(calls, at..at + each))
                        .trim_end();
            }
            cue
        }
        Stage::Gathering => format!("Gather. {}", words::GATHER),
        Stage::Done => words::result(deal.goal()),
    }
}
