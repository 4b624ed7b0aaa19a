//! Finding the player's true place in a deal, which every repair starts from.

use leptos::prelude::*;
use shuffle_core::{
    Count,
    dealing::{Deal, DealError, Pile},
};

use super::Game;
use crate::legacy::{
    platform::{element, page},
    widgets::{Button, Look},
};
use crate::screens::dealing::{fields::Fields, picture, saved::Settings, words};

/// A dialog's own idea of the player's place, which changes nothing until a button is pressed.
#[derive(Clone, Copy)]
pub struct Inquiry {
    pub game: Game,
    pub fields: Fields,
    pub cards: u32,
    pub dealt: RwSignal<u32>,
    /// Whether `dealt` can be trusted. Within a page, only the player knows it.
    known: RwSignal<bool>,
    pub problem: RwSignal<Option<String>>,
}

impl Inquiry {
    pub fn new(game: Game) -> Self {
        let (cards, dealt) = game.desk.with_deal(|deal| (deal.cards() as u32, deal.dealt() as u32));
        let known = RwSignal::new(dealt == cards || game.desk.settings().stride() == 1);
        Self {
            game,
            fields: Fields::default(),
            cards,
            dealt: RwSignal::new(dealt),
            known,
            problem: RwSignal::default(),
        }
    }

    pub fn dealt(self) -> usize {
        self.dealt.get() as usize
    }

    fn set_dealt(self, dealt: u32) {
        self.dealt.set(dealt);
        self.known.set(true);
        self.problem.set(None);
    }

    /// The count of cards dealt, with the calls round it, which set it when they are tapped.
    pub fn place(self) -> AnyView {
        const ROW: usize = Settings::ROW;
        let nearby = move |deal: &Deal| {
            let round = |at: usize| {
                let first = at.saturating_sub(ROW) / ROW * ROW;
                first..deal.cards().min(first + ROW + self.game.desk.settings().stride().max(ROW))
            };
            let shown = Some(round(deal.dealt())).filter(|calls| (calls.start..=calls.end).contains(&self.dealt()));
            let mut markup = String::new();
            for at in shown.unwrap_or_else(|| round(self.dealt())) {
                let class = if at < self.dealt() { "" } else { "bare" };
                let tile = picture::tile(deal.mat(), deal.calls()[at], class, &picture::note(&words::number(at + 1)));
                markup += &format!(r#"<div data-number="{}">{tile}</div>"#, at + 1);
            }
            markup
        };
        let tap = move |click: leptos::ev::MouseEvent| {
            if let Some(number) = element::attribute_round(&click, "data-number").and_then(|text| text.parse().ok()) {
                self.set_dealt(number);
                // The tapped call is about to be redrawn, and would no longer be found inside the dialog.
                click.stop_propagation();
            }
        };
        let limits = Count::new("The number of cards dealt", 0, self.cards);
        let (dealt, typed) = (move || self.dealt.get(), move |dealt| self.set_dealt(dealt));
        view! {
            <div class="deal-place">
                <div on:click=tap>{picture::show("deal-recent", move || self.game.desk.with_deal(nearby))}</div>
                {self.fields.number("Cards dealt in this pass", limits, dealt.into(), typed.into())}
            </div>
        }
        .into_any()
    }

    /// As [`mend`](Self::mend), for a repair that depends on the player's place.
    pub fn mend_here(self, news: &str, repair: &dyn Fn(&mut Deal) -> Result<(), DealError>) {
        if self.known.get() {
            self.mend(news, repair);
        } else {
            self.problem.set(Some("First tap the last card that you dealt.".into()));
        }
    }

    /// Makes a repair and says what came of it, or else says why it cannot be made.
    pub fn mend(self, news: &str, repair: &dyn Fn(&mut Deal) -> Result<(), DealError>) {
        if !self.fields.are_good() {
            return;
        }
        let game = self.game;
        game.change(&mut |deal, player| {
            let before = deal.clone();
            if let Err(error) = repair(deal) {
                return self.problem.set(Some(error.to_string()));
            }
            player.catch_up(deal);
            game.desk.news.set(format!("{news}{}", words::change(before.layout(), deal.layout())));
            if deal.passes() != before.passes() {
                game.unmended.set(Some(before));
            }
            page::announce(&game.desk.news.read());
            game.close_inquiries();
        });
    }
}

/// The repair that changes nothing but the player's place.
pub fn carry_on(dealt: usize) -> impl Fn(&mut Deal) -> Result<(), DealError> {
    move |deal| {
        deal.seek(dealt);
        Ok(())
    }
}

pub fn check(game: Game) -> AnyView {
    let inquiry = Inquiry::new(game);
    let heights = move |deal: &Deal| {
        let heights = deal.heights(inquiry.dealt());
        let space =
            |pile: Pile| (if heights[pile.index()] > 0 { "" } else { "bare" }, heights[pile.index()].to_string());
        let in_hand = words::count(deal.cards().saturating_sub(inquiry.dealt()), "card");
        format!(
            "<p>Each pile should hold this many, with {in_hand} in your hand.</p>{}",
            picture::mat(picture::in_use(deal), &space, "")
        )
    };
    view! {
        {picture::show("stack deal-heights", move || game.desk.with_deal(heights))}
        <p class="hint">"Lost your place? Tap a call, or change the count, until the piles match."</p>
        {inquiry.place()}
        <Button label="Carry on from here" look=Look::Primary on_click=move || inquiry.mend("", &carry_on(inquiry.dealt())) />
    }
    .into_any()
}
