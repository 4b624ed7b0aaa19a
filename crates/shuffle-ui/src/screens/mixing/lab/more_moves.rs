//! Every move, with its settings.

use leptos::prelude::*;
use shuffle_core::{
    Count, Position,
    lab::{Experiment, Move, Routine},
    table::{Step, Weave},
};

use super::state::{Action, State};
use crate::{
    saved::remembered,
    widgets::{Alert, Button, Dialog, Look, NumberField, Select},
};

const TIMES: Count = Count::new("The number of repeats", 1, Routine::MOVES.max());
const CARDS: Count = Count::new("The number of cards", 1, Experiment::CARDS.max());
const PILES: Count = Count::new("The number of piles", 1, Experiment::CARDS.max());
const PLACE: Count = Count::new("A place", 1, Experiment::CARDS.max());

/// A setting's label, limits and usual value.
type Setting = (&'static str, Count, u32);

struct Kind {
    name: &'static str,
    what: &'static str,
    settings: &'static [Setting],
    make: fn([u32; 2]) -> Move,
}

const fn kind(
    name: &'static str,
    what: &'static str,
    settings: &'static [Setting],
    make: fn([u32; 2]) -> Move,
) -> Kind {
    Kind { name, what, settings, make }
}

const CUT_OFF: &[Setting] = &[("Cards cut off", CARDS, 9)];

#[rustfmt::skip]
static KINDS: [Kind; 23] = [
    kind("Riffle or mash", "Neatness is how often the next card comes from the other packet. \
        50 is the textbook riffle, lower is clumpier, and 100 is a faro.",
        &[("Neatness, %", Move::NEATNESS, 65)], |[neatness, _]| Move::Riffle(neatness)),
    kind("Overhand", "Packets of about this size come off the top, each onto the last.",
        &[("Cards a packet", Move::PACKET, 5)], |[packet, _]| Move::Overhand(packet)),
    kind("Box or strip", "A few packets of about equal size come off the top, each onto the last.",
        &[("Packets", Move::PACKETS, 4)], |[packets, _]| Move::Box(packets)),
    kind("Cut near the middle", "A cut as a hand makes it, within a few cards of half.", &[], |_| Move::CutMiddle),
    kind("Cut anywhere", "Any card is as likely as any other to come to the top.", &[], |_| Move::CutAnywhere),
    kind("Shelf machine", "Each card goes on top of, or under, the cards on a shelf that is picked at random.",
        &[("Shelves", Move::SHELVES, 10)], |[shelves, _]| Move::Shelf(shelves)),
    kind("Deal into piles", "", &[("Piles", PILES, 6)], |[piles, _]| Move::Fixed(Step::Deal(piles as usize))),
    kind("Exact cut", "", CUT_OFF, |[cards, _]| Move::Fixed(Step::Cut(cards as usize))),
    kind("Out faro", "", &[], |_| Move::Fixed(Step::Faro(Weave::Out))),
    kind("In faro", "", &[], |_| Move::Fixed(Step::Faro(Weave::In))),
    kind("Off-centre out faro", "", CUT_OFF, |[cards, _]| Move::Fixed(Step::OffCentre(Weave::Out, cards as usize))),
    kind("Off-centre in faro", "", CUT_OFF, |[cards, _]| Move::Fixed(Step::OffCentre(Weave::In, cards as usize))),
    kind("Reverse out faro", "", &[], |_| Move::Fixed(Step::ReverseFaro(Weave::Out))),
    kind("Reverse in faro", "", &[], |_| Move::Fixed(Step::ReverseFaro(Weave::In))),
    kind("Run cards", "", &[("Cards run", CARDS, 5)], |[cards, _]| Move::Fixed(Step::Run(cards as usize))),
    kind("Reverse the top", "", &[("Cards reversed", CARDS, 5)], |[cards, _]| Move::Fixed(Step::ReverseTop(cards as usize))),
    kind("Reverse all", "", &[], |_| Move::Fixed(Step::Reverse)),
    kind("Monge over", "", &[], |_| Move::Fixed(Step::MongeOver)),
    kind("Monge under", "", &[], |_| Move::Fixed(Step::MongeUnder)),
    kind("Milk", "", &[], |_| Move::Fixed(Step::Milk)),
    kind("Down-under", "", &[], |_| Move::Fixed(Step::DownUnder)),
    kind("Under-down", "", &[], |_| Move::Fixed(Step::UnderDown)),
    kind("Move one card", "", &[("From place", PLACE, 1), ("To place", PLACE, 2)], |places| {
        let [from, to] = places.map(|place| Position::from_index(place as usize - 1));
        Move::Fixed(Step::Move(from, to))
    }),
];

impl Kind {
    fn usual_settings(&self) -> [u32; 2] {
        [0, 1].map(|at| self.settings.get(at).map_or(1, |&(_, _, usual)| usual))
    }

    fn description(&self) -> &'static str {
        match (self.make)(self.usual_settings()).is_fixed() {
            true => "A step of the Table. It leaves nothing to chance, so it cannot mix a deck by itself.",
            false => self.what,
        }
    }
}

/// What the dialog holds.
#[derive(Clone, Copy)]
struct Choice {
    kind: RwSignal<usize>,
    /// For each of [`KINDS`].
    settings: RwSignal<[[u32; 2]; 23]>,
    times: RwSignal<u32>,
}

#[component]
pub fn MoreMoves() -> impl IntoView {
    let open = RwSignal::new(false);
    let choice = remembered(|| Choice {
        kind: RwSignal::new(0),
        settings: RwSignal::new(KINDS.each_ref().map(Kind::usual_settings)),
        times: RwSignal::new(1),
    });
    let options = || KINDS.iter().map(|kind| kind.name.to_owned()).enumerate().collect::<Vec<_>>();
    view! {
        <Button label="More…" on_click=move || open.set(true) />
        <Dialog title="Add a move" open on_close=move || open.set(false)>
            <Select label="Move" options=options() value=choice.kind on_choose=move |kind| choice.kind.set(kind) />
            {move || view! { <Settings choice kind=choice.kind.get() on_added=move || open.set(false) /> }}
        </Dialog>
    }
}

#[component]
fn Settings(choice: Choice, kind: usize, #[prop(into)] on_added: Callback<()>) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let Choice { settings, times, .. } = choice;
    let refused = [(); 3].map(|()| RwSignal::new(false));
    let field = move |(at, &(label, limits, _)): (usize, &Setting)| {
        let set = move |value| settings.write()[kind][at] = value;
        view! { <NumberField label limits value=move || settings.read()[kind][at] on_change=set refused=refused[at] /> }
    };
    let chosen = move || (KINDS[kind].make)(settings.read()[kind]);
    let misfit = move || Experiment::new(state.read().cards, Routine::of(chosen(), times.get())).err();
    let add = move || {
        state.write().apply(Action::Add(chosen(), times.get()));
        on_added.run(());
    };
    view! {
        <p class="hint">{KINDS[kind].description()}</p>
        <div class="row">
            {KINDS[kind].settings.iter().enumerate().map(field).collect_view()}
            <NumberField label="Times" limits=TIMES value=times on_change=move |value| times.set(value) refused=refused[2] />
        </div>
        <Alert message=move || misfit().map(|why| why.to_string()) />
        <Button
            label="Add"
            look=Look::Primary
            disabled=move || misfit().is_some() || refused.iter().any(|refused| refused.get())
            on_click=add
        />
    }
}
