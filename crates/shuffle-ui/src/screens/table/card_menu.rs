//! A card's menu: the moves made at it, its mark, and the faros that take it elsewhere.

use leptos::prelude::*;
use shuffle_core::{
    Position,
    table::{Faros, Journey, Step, Weave},
};

use super::{
    button,
    desk::Desk,
    positions,
    state::{Action, CardId},
};
use crate::legacy::{
    reactive::effect,
    widgets::{Button, CardFace, Dialog, Live, NumberField, dynamic, icon},
};

/// A move whose count is the number of cards above a card.
pub struct MoveAtCard {
    pub key: &'static str,
    label: &'static str,
    pub step: fn(usize) -> Step,
}

pub static MOVES_AT_A_CARD: [MoveAtCard; 4] = [
    MoveAtCard { key: "c", label: "Cut it to the top", step: Step::Cut },
    MoveAtCard { key: "r", label: "Run down to it", step: Step::Run },
    MoveAtCard { key: "o", label: "Faro out here", step: |above| Step::OffCentre(Weave::Out, above) },
    MoveAtCard { key: "i", label: "Faro in here", step: |above| Step::OffCentre(Weave::In, above) },
];

#[derive(Clone, Copy)]
pub struct CardMenu {
    desk: Desk,
    open: RwSignal<bool>,
    card: StoredValue<CardId>,
}

impl CardMenu {
    pub fn new(desk: Desk) -> Self {
        let open = RwSignal::new(false);
        // What the menu says is true only of the table that it was opened on.
        effect(move || {
            desk.table.track();
            open.set(false);
        });
        Self { desk, open, card: StoredValue::new(CardId::TOP) }
    }

    pub fn open_on(self, card: CardId) {
        self.card.set_value(card);
        self.open.set(true);
    }

    pub fn view(self) -> AnyView {
        let title = move || {
            let (table, card) = (self.desk.table.read_untracked(), self.card.get_value());
            format!("Position {}: {}", table.place_of(card), table.name_of(card))
        };
        view! { <Dialog title open=self.open class="table-menu">{self.content()}</Dialog> }.into_any()
    }

    fn content(self) -> AnyView {
        let Self { desk, .. } = self;
        let (table, card) = (desk.table.read_untracked(), self.card.get_value());
        let (here, face, cards) = (table.place_of(card), table.face_of(card), table.cards());
        let at_card = |entry: &'static MoveAtCard| {
            let on_click = move || desk.make_at(here, entry.step);
            view! { <Button label=entry.label disabled=move || here == Position::TOP on_click /> }.into_any()
        };
        let mut moves: Vec<AnyView> = MOVES_AT_A_CARD.iter().map(at_card).collect();
        let mark = if table.is_marked(card) { "Remove its mark" } else { "Mark it" };
        moves.push(button(mark, (move || desk.act(Action::ToggleMark(card))).into()));
        moves.push(button("Riffle the deck", (move || desk.make(desk.draw_riffle())).into()));
        if table.shows_backs() {
            moves.push(button("Turn it face down", (move || desk.act(Action::Turn(card))).into()));
        }

        let journey = move |from, to| Journey::new(cards, from, to).expect("both positions are in the deck");
        let (down, up) = (journey(Position::TOP, here), journey(here, Position::TOP));
        let from_top = match down.elmsley() {
            Some(route) => {
                let binary = route.to_string().replace('I', "1").replace('O', "0");
                self.route(&route, format!("Elmsley's binary: {here} − 1 = {} is {binary}", here.index()))
            }
            None => self.route(&down.shortest(), SEARCHED.into()),
        };
        let shortest = up.shortest();
        let to_top = match up.diaconis_graham() {
            Some(route) if route.steps().len() == shortest.steps().len() => {
                self.route(&route, "Diaconis and Graham's route".into())
            }
            Some(_) => self.route(&shortest, "Shortest route, which beats the formula".into()),
            None => self.route(&shortest, SEARCHED.into()),
        };

        let (goal, refused) =
            (RwSignal::new(if here.number() == cards { 1 } else { cards as u32 }), RwSignal::new(false));
        let there = move || Position::from_index(goal.get() as usize - 1);
        let onward = move || {
            if refused.get() {
                return ().into_any();
            }
            let journey = journey(here, there());
            let (shortest, formula) = (journey.shortest(), journey.formula());
            let label = match formula.contains(&shortest) {
                true => "Shortest, and by the formula",
                false if formula.is_empty() => SEARCHED,
                false => "Shortest",
            };
            let mut routes = vec![self.route(&shortest, label.into())];
            for route in formula.iter().filter(|&route| *route != shortest) {
                routes.push(self.route(route, "By the formula".into()));
            }
            routes.into_any()
        };
        let carry: Live<()> = (move || desk.make(Step::Move(here, there()))).into();
        view! {
            <div class="table-menu-top">
                <CardFace card=face />
                <div>{moves}</div>
            </div>
            <p class="hint">"I is an in faro, and O an out faro. Press a route to play it."</p>
            <h3>"Faros from the top to here"</h3>
            {from_top}
            <h3>"Faros from here to the top"</h3>
            {to_top}
            <h3>"From here to anywhere"</h3>
            <div class="row">
                <NumberField label="To position" limits=positions(cards) refused value=move || goal.get() on_change=move |to| goal.set(to) />
                <Button label="Just move it there" disabled=move || refused.get() || there() == here on_click=carry />
            </div>
            {dynamic(onward)}
        }
        .into_any()
    }

    /// A route's letters, which play it, and where it comes from.
    fn route(self, route: &Faros, source: String) -> AnyView {
        let steps = route.steps();
        if steps.is_empty() {
            return view! { <p class="hint">"It is there already."</p> }.into_any();
        }
        let play = move || self.desk.play(steps.clone());
        view! {
            <p class="table-route">
                <Button label=route.to_string() icon=icon::PLAY on_click=play />
                <span>{source}</span>
            </p>
        }
        .into_any()
    }
}

const SEARCHED: &str = "Shortest, found by search";
