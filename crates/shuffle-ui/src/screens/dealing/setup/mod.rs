//! The set-up: what to deal, on what layout, and what becomes of a deal that is already under way.

mod decks;
mod form;
mod offer;
mod state;

use leptos::prelude::*;
pub use offer::duration;
use shuffle_core::dealing::{Deal, Stage};
pub use state::Setup;

use self::state::{Action, Kind, Number};
use super::{Desk, View, fields::Fields, lesson, words};
use crate::legacy::{
    platform::{page, random, storage},
    route::History,
    saved::Stored,
    widgets::{Alert, Button, Dialog, Live, Look, When, icon, later},
};

impl Desk {
    fn set_up(self, action: Action) {
        let changes_mat = matches!(action, Action::OwnMat(_) | Action::Set(Number::Columns | Number::Rows, _));
        self.setup.write().apply(action);
        if changes_mat && let Ok(mat) = self.setup.read().mat() {
            self.change_settings(&|settings| settings.mat = mat);
        }
        self.bad_link.set(None);
        self.router.show(&self.link(View::Setup), History::Replace);
    }

    fn has_unfinished_deal(self) -> bool {
        self.with_deal(|deal| deal.stage() != Stage::Done)
    }

    fn start(self) {
        let setup = self.setup.get();
        let (Ok(offer), Ok(mat)) = (setup.offer(), setup.mat()) else { return };
        let Ok(deal) = Deal::new(&offer.request, offer.layout, &mut random::system()) else { return };
        self.news.set(words::change(offer.layout, deal.layout()));
        self.deal.update(|current| current.0 = Some(deal));
        self.change_settings(&|settings| (settings.cards, settings.mat) = (setup.cards() as u32, mat));
        storage::ask_to_keep();
        self.go(View::Now);
    }

    fn place(self) -> String {
        self.with_deal(words::place)
    }
}

pub fn view(desk: Desk) -> AnyView {
    let (fields, confirming) = (Fields::default(), RwSignal::new(false));
    let start = move || {
        if fields.are_good() && desk.setup.read().offer().is_ok() {
            if desk.has_unfinished_deal() { confirming.set(true) } else { desk.start() }
        }
    };
    let decks = Stored::open();
    let lesson = move || lesson::view((move || desk.setup.read().kind != Kind::Hands).into());
    let lede = move || {
        let outcome = match desk.setup.read().kind {
            Kind::Shuffle => "gather them. It ends perfectly random",
            Kind::Hands => "each pile is a random hand",
            Kind::Top => "gather them. Its top cards end perfectly random",
            Kind::Arrange => "gather them. It ends in your chosen order",
        };
        format!("Deal a real deck to a few piles as called, and {outcome}.")
    };
    view! {
        <div class="deal-title">
            <h1>"Soft Shuffle"</h1>
            <p class="lede">{lede}</p>
        </div>
        <div class="deal-setup">
            <div class="panel stack deal-form">
                {form::deck(desk, fields, decks)}
                <Alert message=move || desk.setup.read().offer().err() />
                <Button label="Start" look=Look::Primary icon=icon::PLAY class="deal-start" on_click=start />
            </div>
            {offer::view(desk)}
            <div class="stack deal-extras">{form::mat(desk, fields)} {decks::manager(desk, fields, decks)}</div>
        </div>
        {later(lesson.into())}
        {confirmation(desk, confirming, "Give it up and deal afresh", (move || desk.start()).into())}
    }
    .into_any()
}

/// The way back to an unfinished deal, and the way to give it up.
pub fn deal_in_progress(desk: Desk) -> AnyView {
    let confirming = RwSignal::new(false);
    let give_up = move || {
        desk.deal.update(|current| current.0 = None);
        request_animation_frame(page::enter_screen);
    };
    view! {
        <When when=move || desk.has_unfinished_deal()>
            <div class="panel deal-waiting no-print">
                <p><b>"Your deal is waiting."</b> " " {move || desk.place()}</p>
                <div class="row">
                    <Button label="Resume" look=Look::Primary on_click=move || desk.go(View::Now) />
                    <Button label="Give up" on_click=move || confirming.set(true) />
                </div>
            </div>
            {confirmation(desk, confirming, "Give it up", give_up.into())}
        </When>
    }
    .into_any()
}

fn confirmation(desk: Desk, open: RwSignal<bool>, label: &'static str, give_up: Live<()>) -> AnyView {
    let give_up = StoredValue::new(give_up);
    let confirm = move || {
        open.set(false);
        give_up.get_value().get();
    };
    view! {
        <Dialog title="Give up the deal in progress?" open>
            <p>{desk.place()} ". Its instructions will be gone for good."</p>
            <div class="row">
                <Button label="Keep it" look=Look::Primary on_click=move || open.set(false) />
                <Button label on_click=confirm />
            </div>
        </Dialog>
    }
    .into_any()
}
