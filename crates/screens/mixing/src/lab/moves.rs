//! The moves' names, and the kinds that can be added to a routine.

use std::sync::LazyLock;

use itertools::Itertools;
use platform::words::{counted_as, grouped};
use shuffle_core::{
    Count, Position,
    lab::{Experiment, Move, Routine},
    table::{Step, Weave},
};

const CARDS: Count = Count::new("The number of cards", 1, Experiment::CARDS.max());
const PILES: Count = Count::new("The number of piles", 1, Experiment::CARDS.max());
const PLACE: Count = Count::new("A place", 1, Experiment::CARDS.max());

/// A setting's label, limits and usual value.
pub type Setting = (&'static str, Count, u32);

pub struct Kind {
    pub name: String,
    pub description: &'static str,
    pub settings: Vec<Setting>,
    pub make: Box<dyn Fn([u32; 2]) -> Move + Send + Sync>,
}

pub static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| by_chance().into_iter().chain(fixed()).collect());

impl Kind {
    pub fn usual_settings(&self) -> [u32; 2] {
        [0, 1].map(|at| self.settings.get(at).map_or(1, |&(_, _, usual)| usual))
    }

    fn by_chance(name: &str, description: &'static str, setting: Option<Setting>, make: fn(u32) -> Move) -> Self {
        let settings = setting.into_iter().collect();
        Self { name: name.into(), description, settings, make: Box::new(move |[number, _]| make(number)) }
    }

    fn fixed(name: &str, settings: &[Setting], make: impl Fn([usize; 2]) -> Step + Send + Sync + 'static) -> Self {
        Self {
            name: name.into(),
            description: "A step of the Table. It leaves nothing to chance, so it cannot mix a deck by itself.",
            settings: settings.into(),
            make: Box::new(move |numbers| Move::Fixed(make(numbers.map(|number| number as usize)))),
        }
    }
}

fn by_chance() -> [Kind; 6] {
    [
        Kind::by_chance(
            "Riffle or mash",
            "Neatness is how often the next card comes from the other packet. \
             50 is the textbook riffle, lower is clumpier, and 100 is a faro.",
            Some(("Neatness, %", Move::NEATNESS, 65)),
            Move::Riffle,
        ),
        Kind::by_chance(
            "Overhand",
            "Packets of about this size come off the top, each onto the last.",
            Some(("Cards a packet", Move::PACKET, 5)),
            Move::Overhand,
        ),
        Kind::by_chance(
            "Box or strip",
            "A few packets of about equal size come off the top, each onto the last.",
            Some(("Packets", Move::PACKETS, 4)),
            Move::Box,
        ),
        Kind::by_chance("Cut near the middle", "A cut as a hand makes it, within a few cards of half.", None, |_| {
            Move::CutMiddle
        }),
        Kind::by_chance("Cut anywhere", "Any card is as likely as any other to come to the top.", None, |_| {
            Move::CutAnywhere
        }),
        Kind::by_chance(
            "Shelf machine",
            "Each card goes on top of, or under, the cards on a shelf that is picked at random.",
            Some(("Shelves", Move::SHELVES, 10)),
            Move::Shelf,
        ),
    ]
}

fn fixed() -> impl Iterator<Item = Kind> {
    let cut_off = &[("Cards cut off", CARDS, 9)];
    let counted = [
        Kind::fixed("Deal into piles", &[("Piles", PILES, 6)], |[piles, _]| Step::Deal(piles)),
        Kind::fixed("Exact cut", cut_off, |[cards, _]| Step::Cut(cards)),
        Kind::fixed("Off-centre out faro", cut_off, |[cards, _]| Step::OffCentre(Weave::Out, cards)),
        Kind::fixed("Off-centre in faro", cut_off, |[cards, _]| Step::OffCentre(Weave::In, cards)),
        Kind::fixed("Run cards", &[("Cards run", CARDS, 5)], |[cards, _]| Step::Run(cards)),
        Kind::fixed("Reverse the top", &[("Cards reversed", CARDS, 5)], |[cards, _]| Step::ReverseTop(cards)),
        Kind::fixed("Move one card", &[("From place", PLACE, 1), ("To place", PLACE, 2)], |[from, to]| {
            Step::Move(Position::from_index(from - 1), Position::from_index(to - 1))
        }),
    ];
    counted.into_iter().chain(Step::without_numbers().map(|step| Kind::fixed(&step.name(), &[], move |_| step.clone())))
}

fn name(one: &Move) -> String {
    match one {
        plain if *plain == Move::RIFFLE => "Riffle".into(),
        mash if *mash == Move::MASH => "Mash, 80% neat".into(),
        Move::Riffle(neatness) => format!("Riffle, {neatness}% neat"),
        Move::Overhand(packet) => format!("Overhand in {packet}s"),
        Move::Box(packets) => format!("Box in {packets}"),
        Move::CutMiddle => "Cut near the middle".into(),
        Move::CutAnywhere => "Cut anywhere".into(),
        Move::Shelf(shelves) => format!("Machine of {}", counted_as(*shelves, "shelf", "shelves")),
        Move::Fixed(step) => step.name(),
        Move::Parts(parts, each) => format!("{} ({})", portion(*parts), spelt_out(each)),
    }
}

/// What gets a move when the deck is in so many parts.
pub fn portion(parts: u32) -> String {
    match parts {
        1 => "The whole deck".into(),
        2 => "Each half".into(),
        3 => "Each third".into(),
        4 => "Each quarter".into(),
        _ => format!("Each of {parts} parts"),
    }
}

/// "Riffle ×7".
pub fn run((one, times): &(Move, u32)) -> String {
    if *times == 1 { name(one) } else { format!("{} ×{}", name(one), grouped(*times)) }
}

/// The first few runs of a routine, in words.
pub fn spelt_out(routine: &Routine) -> String {
    const MOST: usize = 6;
    let more = (routine.runs().len() > MOST).then(|| "…".into());
    routine.runs().iter().take(MOST).map(run).chain(more).join(" · ")
}
