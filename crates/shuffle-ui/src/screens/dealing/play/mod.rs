//! The deal itself, which fills the view.

mod controls;
mod effects;
mod inquiry;
mod player;
mod repair;
mod sheet;
mod stage;

use leptos::{ev, prelude::*};
use shuffle_core::dealing::{Deal, Stage};

use self::player::{Action, Player};
use super::{Desk, View, words};
use crate::legacy::{
    platform::{element, page},
    widgets::{Alert, Button, Dialog, Look, icon},
};

/// What the parts of a running deal share.
#[derive(Clone, Copy)]
struct Game {
    desk: Desk,
    player: RwSignal<Player>,
    /// The deal as it was before the last repair.
    unmended: RwSignal<Option<Deal>>,
    /// Whether each dialog is open.
    checking: RwSignal<bool>,
    repairing: RwSignal<bool>,
    listing: RwSignal<bool>,
}

impl Game {
    /// Changes the newest saved deal, whichever tab wrote it.
    fn change(self, change: &mut dyn FnMut(&mut Deal, &mut Player)) {
        self.desk.deal.update(|current| current.0.as_mut().map(|deal| change(deal, &mut self.player.write())));
    }

    fn act(self, action: Action) {
        let settings = self.desk.settings();
        self.change(&mut |deal, player| player.apply(action, deal, &settings, page::now()));
        self.desk.news.set(String::new());
        if !self.is_dealing()
            && let Some(pace) = self.player.read().pace()
        {
            self.desk.change_settings(&|settings| settings.pace = Some(pace));
        }
    }

    fn pause(self) {
        self.player.write().pause();
    }

    fn close_inquiries(self) {
        self.checking.set(false);
        self.repairing.set(false);
    }

    fn is_running(self) -> bool {
        self.player.read().due.is_some()
    }

    fn play_or_pause(self) {
        if self.is_running() { self.pause() } else { self.act(Action::Play) }
    }

    fn is_dealing(self) -> bool {
        self.desk.with_deal(|deal| matches!(deal.stage(), Stage::Dealing(_)))
    }

    fn is_done(self) -> bool {
        self.desk.with_deal(|deal| deal.stage() == Stage::Done)
    }

    fn press(self, key: &str) -> bool {
        match key {
            " " | "ArrowRight" | "ArrowDown" | "PageDown" => self.act(Action::Next),
            "ArrowLeft" | "ArrowUp" | "PageUp" => self.act(Action::Back),
            "p" | "P" => self.play_or_pause(),
            "Escape" => self.pause(),
            _ => return false,
        }
        true
    }
}

pub fn view(desk: Desk) -> AnyView {
    let [checking, repairing, listing] = [false; 3].map(RwSignal::new);
    let game = Game { desk, player: RwSignal::default(), unmended: RwSignal::default(), checking, repairing, listing };
    effects::start(game);
    page::on_key(move |key| game.press(key));
    let mut tapped_before = false;
    let tap = move |click: ev::MouseEvent| {
        // A button that has just removed itself is no longer inside its dialog, but is still a button.
        if element::is_within(&click, "button,dialog,.deal-controls") {
            return;
        }
        // The second half of a double tap on Start or Resume lands here, and must not deal a card.
        if std::mem::replace(&mut tapped_before, true) || click.detail() < 2 {
            game.act(Action::Next);
        }
    };
    // A click leaves the focus on Next, so that the space bar goes on dealing.
    let keep_focus = |press: ev::MouseEvent| {
        if !element::is_within(&press, "dialog") {
            press.prevent_default();
        }
    };
    let filter_key = |press: ev::KeyboardEvent| {
        if press.repeat() && press.key() != "Tab" && !element::is_within(&press, "dialog") {
            // A pedal that is held down deals one card.
            press.prevent_default();
        } else if press.key() == " " && element::is_within(&press, "button:not(.deal-next)") {
            press.stop_propagation();
        }
    };
    let dealt = move || desk.with_deal(|deal| (deal.stage() != Stage::Done).then(|| deal.dealt().to_string()));
    view! {
        <div class="immersive deal-play" data-dealt=dealt on:click=tap on:mousedown=keep_focus on:keydown=filter_key>
            <div class="felt deal-table">
                <div class="deal-status">
                    <Button label="Leave" icon=icon::CLOSE look=Look::Quiet on_click=move || desk.go(View::Setup) />
                    <h1 tabindex="-1">{move || desk.with_deal(words::pass)}</h1>
                    <p>{move || desk.with_deal(words::progress)}</p>
                </div>
                <Alert message=move || desk.bad_link.get() />
                {stage::view(game)}
                {controls::view(game)}
            </div>
            <Dialog title="Check my piles" open=checking>{inquiry::check(game)}</Dialog>
            <Dialog title="Fix a mistake" open=repairing>{repair::fix(game)}</Dialog>
            <Dialog title="The whole plan" open=listing class="deal-sheet">{sheet::view(desk)}</Dialog>
        </div>
    }
    .into_any()
}
