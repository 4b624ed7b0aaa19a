//! The buttons beside a deal.

use leptos::prelude::*;
use shuffle_core::dealing::Goal;

use super::{Action, Game};
use crate::legacy::{
    platform::random,
    reactive::memo,
    widgets::{
        Button, Look, Segments, When, dynamic,
        icon::{self, Glyph},
    },
};
use crate::screens::dealing::{
    View,
    saved::{Mode, Settings},
    words,
};

const MODES: [Mode; 4] = [Mode::Step, Mode::Pages, Mode::Stream, Mode::Spoken];
const MINUS: Glyph = Glyph("M6 12h12");
const PLUS: Glyph = Glyph("M6 12h12M12 6v12");
const TEMPO_STEP: i32 = 5;

pub fn view(game: Game) -> AnyView {
    let desk = game.desk;
    let choose_mode = move |at: usize| {
        game.pause();
        desk.change_settings(&|settings| settings.mode = MODES[at]);
    };
    let choose_rows = move |at: usize| {
        game.pause();
        desk.change_settings(&|settings| settings.rows = at as u32 + 1);
    };
    let opener = move |label: &'static str, dialog: RwSignal<bool>| {
        let open = move || {
            game.pause();
            dialog.set(true);
        };
        view! { <Button label on_click=open /> }.into_any()
    };
    view! {
        <div class="deal-controls">
            <div class="deal-options">
                <When when=move || desk.settings().mode == Mode::Pages && !game.is_done()>
                    <Segments
                        label="Rows a page"
                        options=vec!["1 row", "2 rows", "3 rows", "4 rows"]
                        chosen=move || desk.settings().rows as usize - 1
                        on_choose=choose_rows
                    />
                </When>
                <When when=move || (desk.settings().mode != Mode::Step || game.is_running()) && !game.is_done()>{tempo(game)}</When>
            </div>
            <When when=move || !game.is_done()>
                <Segments
                    label="Way of dealing"
                    options=vec!["Step", "Pages", "Stream", "Spoken"]
                    chosen=move || desk.settings().mode as usize
                    on_choose=choose_mode
                />
            </When>
            <div class="deal-tools">
                {opener("Check my piles", game.checking)} {opener("Fix a mistake", game.repairing)}
                {opener("All instructions", game.listing)}
            </div>
            {transport(game)}
        </div>
    }
    .into_any()
}

fn tempo(game: Game) -> AnyView {
    let nudge = move |label: &'static str, icon: Glyph, by: i32| {
        let change = move |settings: &mut Settings| {
            settings.tempo = Settings::TEMPO.check(settings.tempo.saturating_add_signed(by)).unwrap_or(settings.tempo);
        };
        view! { <Button label icon look=Look::Icon on_click=move || game.desk.change_settings(&change) /> }.into_any()
    };
    view! {
        <div class="deal-tempo" role="group" aria-label="Tempo">
            {nudge("Slower", MINUS, -TEMPO_STEP)}
            <p aria-live="polite"><b>{move || game.desk.settings().tempo.to_string()}</b> " cards a minute"</p>
            {nudge("Faster", PLUS, TEMPO_STEP)}
        </div>
    }
    .into_any()
}

fn transport(game: Game) -> AnyView {
    let done = memo(move || game.is_done());
    let again = move || {
        game.change(&mut |deal, player| {
            let before = deal.layout();
            deal.restart(&mut random::system());
            game.desk.news.set(words::change(before, deal.layout()));
            game.unmended.set(None);
            player.catch_up(deal);
        });
    };
    let onward = move || {
        match done.get() {
        true => view! {
            <When when=move || game.desk.with_deal(|deal| deal.goal() != Goal::Arrange)>
                <Button label="Deal again" on_click=again />
            </When>
            <Button label="Finish" icon=icon::CHECK look=Look::Primary on_click=move || game.desk.go(View::Setup) />
        }
        .into_any(),
        false => view! {
            <Button
                label=move || String::from(if game.is_running() { "Pause" } else { "Play" })
                class="deal-pause"
                on_click=move || game.play_or_pause()
            />
            <Button label="Next" icon=icon::FORWARD look=Look::Primary class="deal-next" on_click=move || game.act(Action::Next) />
        }
        .into_any(),
    }
    };
    view! {
        <div class=move || String::from(if game.is_running() { "deal-transport running" } else { "deal-transport" })>
            <Button label="Back" icon=icon::BACK on_click=move || game.act(Action::Back) />
            {dynamic(onward)}
        </div>
    }
    .into_any()
}
