//! What the player has asked for, and its form in links.

use shuffle_core::{
    Count, Deck, Stack,
    dealing::{CARDS, DealError, Goal, Layout, Mat, Request},
};
use strum::{IntoStaticStr, VariantArray};

use crate::legacy::route::{Link, Screen};
use crate::screens::dealing::{saved::Settings, words};

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Hands,
    Each,
    Top,
    From,
    To,
    Mat,
    Passes,
    Piles,
}

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum Kind {
    Shuffle,
    Hands,
    Top,
    Arrange,
}

/// The numbers that can be set. Passes and piles are 0 while they are the fewest that will do.
#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Cards,
    Hands,
    Each,
    Top,
    Columns,
    Rows,
    Passes,
    Piles,
}

impl Number {
    pub fn limits(self) -> Count {
        [CARDS, Goal::HANDS, Goal::EACH, Goal::TOP, Mat::COLUMNS, Mat::ROWS, Layout::PASSES, Layout::PILES]
            [self as usize]
    }
}

/// One of the two orders of a deck that is to be arranged.
#[derive(Clone, Copy)]
pub enum End {
    From,
    To,
}

pub enum Action {
    Kind(Kind),
    Set(Number, u32),
    Order(End, Deck),
    OwnMat(bool),
}

#[derive(Clone, PartialEq)]
pub struct Setup {
    pub kind: Kind,
    pub own_mat: bool,
    numbers: [u32; 8],
    orders: [Deck; 2],
}

/// A request that can be dealt, the layouts that could do it, and the one that is chosen.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub request: Request,
    pub choices: Vec<Layout>,
    pub layout: Layout,
    /// The fewest piles for the chosen number of passes.
    pub fewest_piles: usize,
}

impl Setup {
    pub fn new(settings: &Settings) -> Self {
        let (columns, rows) = settings.mat.map_or((5, 3), |mat| (mat.columns() as u32, mat.rows() as u32));
        Self {
            kind: Kind::Shuffle,
            own_mat: settings.mat.is_some(),
            numbers: [settings.cards, 4, 5, 10, columns, rows, 0, 0],
            orders: ["bicycle", "mnemonica"].map(|id| Stack::find(id).expect("a known stack").deck()),
        }
    }

    pub fn get(&self, number: Number) -> usize {
        self.numbers[number as usize] as usize
    }

    pub fn order(&self, end: End) -> &Deck {
        &self.orders[end as usize]
    }

    pub fn cards(&self) -> usize {
        if self.kind == Kind::Arrange { self.order(End::From).cards().len() } else { self.get(Number::Cards) }
    }

    pub fn mat(&self) -> Result<Option<Mat>, DealError> {
        self.own_mat.then(|| Mat::new(self.get(Number::Columns), self.get(Number::Rows))).transpose()
    }

    /// Any change but a choice of piles returns to the fewest, and likewise for passes.
    pub fn apply(&mut self, action: Action) {
        if !matches!(action, Action::Set(Number::Piles, _)) {
            self.numbers[Number::Passes as usize] = 0;
            self.numbers[Number::Piles as usize] = 0;
        }
        match action {
            Action::Kind(kind) => self.kind = kind,
            Action::Set(number, value) => self.numbers[number as usize] = value,
            Action::Order(end, deck) => self.orders[end as usize] = deck,
            Action::OwnMat(own) => self.own_mat = own,
        }
    }

    pub fn offer(&self) -> Result<Offer, String> {
        let sentence = |error: DealError| error.to_string();
        let request = self.request().map_err(sentence)?;
        let mat = self.mat().map_err(sentence)?;
        let choices = Layout::choices(&request, mat).map_err(sentence)?;
        let (passes, piles) = (self.get(Number::Passes), self.get(Number::Piles));
        let Some(&fewest) = choices.iter().find(|choice| passes == 0 || choice.passes() == passes) else {
            return Err(format!("There is no layout of {} for this deal.", words::count(passes, "pass")));
        };
        let layout = match piles {
            0 => fewest,
            _ if piles < fewest.piles() || (self.kind == Kind::Hands && piles > fewest.piles()) => {
                return Err(format!("This deal takes {}, not {piles}.", words::layout(fewest)));
            }
            _ => Layout::new(fewest.passes(), piles, mat).map_err(sentence)?,
        };
        Ok(Offer { request, choices, layout, fewest_piles: fewest.piles() })
    }

    fn request(&self) -> Result<Request, DealError> {
        match self.kind {
            Kind::Shuffle => Request::shuffle(self.cards()),
            Kind::Hands => Request::hands(self.cards(), self.get(Number::Hands), self.get(Number::Each)),
            Kind::Top => Request::top(self.cards(), self.get(Number::Top)),
            Kind::Arrange => Request::arrange(self.order(End::From), self.order(End::To)),
        }
    }

    pub fn link(&self) -> Link {
        let mut link = Link::to(Screen::Deal);
        for &param in Param::VARIANTS {
            let value = match param.target() {
                Target::Number(number, kind) => {
                    let applies =
                        kind.map_or(number != Number::Cards || self.kind != Kind::Arrange, |kind| kind == self.kind);
                    (applies && self.get(number) > 0).then(|| self.get(number).to_string())
                }
                Target::Order(end) => (self.kind == Kind::Arrange).then(|| self.order(end).to_string()),
                Target::Mat => {
                    self.own_mat.then(|| format!("{}x{}", self.get(Number::Columns), self.get(Number::Rows)))
                }
            };
            if let Some(value) = value {
                link = link.with(param, value);
            }
        }
        link
    }

    /// The set-up that a link describes, leaving out its bad parts, and a message about the first of those.
    pub fn from_link(link: &Link, settings: &Settings) -> (Self, Option<String>) {
        let mut setup = Self::new(settings);
        let mut problem = link.stray::<Param>();
        for &param in Param::VARIANTS {
            let Some(text) = link.get(param) else { continue };
            let mut tried = setup.clone();
            match tried.read(param, text) {
                Ok(()) => setup = tried,
                Err(cause) => {
                    problem.get_or_insert(format!("The link’s “{}” cannot be used. {cause}", <&str>::from(param)));
                }
            }
        }
        (setup, problem)
    }

    fn read(&mut self, param: Param, text: &str) -> Result<(), String> {
        let kind = match param.target() {
            Target::Number(number, kind) => {
                self.apply(Action::Set(number, number.limits().parse(text).map_err(|error| error.to_string())?));
                if matches!(number, Number::Passes | Number::Piles) {
                    self.offer()?;
                }
                kind
            }
            Target::Order(end) => {
                self.orders[end as usize] = text.parse().map_err(|error| format!("It is not a deck: {error}."))?;
                Some(Kind::Arrange)
            }
            Target::Mat => {
                let mat = text.parse::<Mat>().map_err(|error| error.to_string())?;
                self.apply(Action::Set(Number::Columns, mat.columns() as u32));
                self.apply(Action::Set(Number::Rows, mat.rows() as u32));
                self.own_mat = true;
                None
            }
        };
        match kind {
            Some(kind) if self.kind == Kind::Shuffle => self.kind = kind,
            Some(kind) if self.kind != kind => return Err("It belongs to another kind of deal.".into()),
            _ => {}
        }
        Ok(())
    }
}

/// What a parameter sets. A number may belong to one kind of deal.
enum Target {
    Number(Number, Option<Kind>),
    Order(End),
    Mat,
}

impl Param {
    fn target(self) -> Target {
        match self {
            Self::Cards => Target::Number(Number::Cards, None),
            Self::Hands => Target::Number(Number::Hands, Some(Kind::Hands)),
            Self::Each => Target::Number(Number::Each, Some(Kind::Hands)),
            Self::Top => Target::Number(Number::Top, Some(Kind::Top)),
            Self::From => Target::Order(End::From),
            Self::To => Target::Order(End::To),
            Self::Mat => Target::Mat,
            Self::Passes => Target::Number(Number::Passes, None),
            Self::Piles => Target::Number(Number::Piles, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(query: &str) -> (Setup, Option<String>) {
        Setup::from_link(&Link::parse(&format!("#/deal?{query}")).unwrap(), &Settings::default())
    }

    #[test]
    fn a_link_reads_back_as_it_was_written() {
        for query in [
            "cards=208&mat=5x3",
            "cards=208&mat=5x3&passes=3&piles=7",
            "cards=360&hands=24&each=15",
            "cards=99&top=12",
            "from=fournier&to=aronson",
            "from=3&to=3.1.2",
        ] {
            let (setup, problem) = open(query);
            assert_eq!((setup.link().to_string(), problem), (format!("#/deal?{query}"), None));
            assert!(setup.offer().is_ok());
        }
    }

    #[test]
    fn a_bad_part_is_named_and_left_out() {
        for (query, part) in [
            ("cards=abc", "“abc”"),
            ("mat=1x1", "one space"),
            ("passes=1", "no layout of 1 pass"),
            ("piles=2", "6 piles, not 2"),
            ("mat=3x2&piles=9", "6 spaces"),
            ("hands=2&top=3", "“top”"),
            ("to=4C7F", "“7F”"),
            ("colour=red", "“colour”"),
        ] {
            let (setup, problem) = open(query);
            assert!(problem.unwrap().contains(part) && setup.offer().is_ok(), "{query}");
        }
    }

    #[test]
    fn a_new_deck_returns_to_the_fewest_passes_and_piles() {
        let (mut setup, _) = open("cards=208&mat=5x3&passes=3&piles=7");
        setup.apply(Action::Set(Number::Cards, 255));
        assert_eq!(words::layout(setup.offer().unwrap().layout), "2 passes on 13 piles");
    }
}
