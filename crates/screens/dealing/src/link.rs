//! The set-up to and from the address. No link holds a drawn order.

use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::Choices,
};
use shuffle_core::{
    Deck,
    dealing::{CARDS, Goal, Layout, Mat, Together},
};
use strum::IntoStaticStr;

use super::{
    offer::{Obstacle, Offer},
    state::{State, View, Wish},
};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Most,
    Sections,
    Hands,
    Each,
    Top,
    Players,
    Player,
    From,
    To,
    Mat,
    Passes,
    Piles,
}

/// Shared work is the set-up under a path of its own, since that is the link that people pass round.
const PATHS: Choices<Option<View>> = Choices(&[
    (Some(View::Setup), "", "Set-up"),
    (None, TOGETHER, "Together"),
    (Some(View::Labels), "labels", "Pile labels"),
    (Some(View::Why), "why", "Why it works"),
    (Some(View::Now), "now", "Now"),
]);
const TOGETHER: &str = "together";
const UNKNOWN: &str = "unknown";
const ASK: &str = "ask";

/// The parameters that belong to one wish.
const OWN_PARAMS: [(Param, Wish); 8] = [
    (Param::Sections, Wish::Hands),
    (Param::Hands, Wish::Hands),
    (Param::Each, Wish::Hands),
    (Param::Top, Wish::Top),
    (Param::Players, Wish::Together),
    (Param::Player, Wish::Together),
    (Param::From, Wish::Arrange),
    (Param::To, Wish::Arrange),
];

pub fn to_view(state: &State, view: View) -> Link {
    let is_together = view == View::Setup && state.wish == Wish::Together;
    let link = Link::to(Screen::Deal).at(if is_together { TOGETHER } else { PATHS.name(Some(view)) });
    let link = match state.wish {
        _ if view == View::Now => return link,
        Wish::All => with_size(link, state),
        Wish::Top => with_size(link, state).with(Param::Top, state.top),
        Wish::Hands => with_size(link, state).with(Param::Hands, state.hands).with(Param::Each, state.each),
        Wish::Together => {
            let player = state.seat().map_or(ASK.into(), |player| player.to_string());
            let link = with_size(link.with(Param::Players, state.players), state);
            link.with_some(Param::Player, (state.seat() != Some(1)).then_some(player))
        }
        Wish::Arrange => link.with(Param::From, &state.from).with(Param::To, &state.to),
    };
    link.with_some(Param::Mat, state.mat().ok().flatten())
        .with_some(Param::Passes, state.passes)
        .with_some(Param::Piles, state.piles)
}

/// What the other players open. Each chooses a number, and uses their own mat.
pub fn invitation(state: &State) -> Link {
    to_view(&State { player: None, own_mat: false, ..state.clone() }, View::Setup)
}

fn with_size(link: Link, state: &State) -> Link {
    match state.counted {
        _ if state.uses_sections() => link.with(Param::Sections, &state.sections),
        true => link.with(Param::Cards, state.cards),
        false => link.with(Param::Cards, UNKNOWN).with_some(Param::Most, state.most),
    }
}

impl Linked for State {
    fn link(&self) -> Link {
        to_view(self, self.view)
    }

    fn takes(&self, link: &Link) -> bool {
        link.screen() == Screen::Deal
    }

    fn history(&self, before: &Link) -> History {
        let view_before = before.view(&PATHS).ok().flatten().unwrap_or(View::Setup);
        if view_before == self.view { History::Replace } else { History::Push }
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let view = link.view(&PATHS)?;
        if view != Some(View::Now) {
            let mut opened = Self { wish: read_wish(link, view.is_none())?, ..self.clone() };
            opened.read_settings(link)?;
            *self = opened;
        }
        self.view = view.unwrap_or(View::Setup);
        Ok(())
    }
}

fn read_wish(link: &Link, is_together: bool) -> Result<Wish, LinkError> {
    let mut wish = is_together.then_some(Wish::Together);
    for (param, own) in OWN_PARAMS.into_iter().filter(|&(param, _)| link.text(param).is_some()) {
        if *wish.get_or_insert(own) != own {
            return Err(LinkError::value(param, "It belongs to another kind of deal."));
        }
    }
    Ok(wish.unwrap_or(Wish::All))
}

impl State {
    /// Reads what the present wish uses. The other wishes' settings stay as they were.
    fn read_settings(&mut self, link: &Link) -> Result<(), LinkError> {
        let usual = Self::new(self.usual);
        let is = |param, word: &str| link.text(param).is_some_and(|text| text.trim().eq_ignore_ascii_case(word));
        let deck = |text: &str| text.parse::<Deck>().map_err(|why| format!("It is not a deck: {why}."));
        match self.wish {
            Wish::All => {}
            Wish::Top => self.top = link.number(Param::Top, Goal::TOP)?.unwrap_or(usual.top),
            Wish::Hands => {
                self.hands = link.number(Param::Hands, Goal::HANDS)?.unwrap_or(usual.hands);
                self.each = link.number(Param::Each, Goal::EACH)?.unwrap_or(usual.each);
                self.sectioned = link.text(Param::Sections).is_some();
                self.sections = link.parsed(Param::Sections)?.unwrap_or_else(|| self.sections.clone());
            }
            Wish::Together => {
                self.players = link.number(Param::Players, Together::PLAYERS)?.unwrap_or(usual.players);
                let numbers = shuffle_core::Count::new("The player’s number", 1, self.players);
                let asks = is(Param::Player, ASK);
                self.player = if asks { None } else { link.number(Param::Player, numbers)?.or(usual.player) };
            }
            Wish::Arrange => {
                self.from = link.read(Param::From, deck)?.unwrap_or(usual.from);
                self.to = link.read(Param::To, deck)?.unwrap_or(usual.to);
            }
        }
        if self.asks_size() {
            let is_left_out = self.wish == Wish::Together && link.text(Param::Cards).is_none();
            self.counted = !(is_left_out || is(Param::Cards, UNKNOWN));
            if self.counted {
                self.cards = link.number(Param::Cards, CARDS)?.unwrap_or(usual.cards);
            } else {
                self.most = link.number(Param::Most, CARDS)?;
            }
        }
        let mat = link.parsed::<Mat>(Param::Mat)?.or(self.usual.mat);
        self.own_mat = mat.is_some();
        if let Some(mat) = mat {
            (self.columns, self.rows) = (mat.columns() as u32, mat.rows() as u32);
        }
        self.read_layout(link)
    }

    /// A layout that the deal cannot have is the link's fault. Any other obstacle is shown in the set-up.
    fn read_layout(&mut self, link: &Link) -> Result<(), LinkError> {
        (self.passes, self.piles) = (None, None);
        let can_be_dealt = Offer::of(self).is_ok();
        self.passes = link.number(Param::Passes, Layout::PASSES)?;
        self.piles = link.number(Param::Piles, Layout::PILES)?;
        match Offer::of(self) {
            Err(why @ Obstacle::Passes) => Err(LinkError::value(Param::Passes, why)),
            Err(why) if can_be_dealt => Err(LinkError::value(Param::Piles, why)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use store::deal_settings::Settings;

    fn open(link: &str) -> (State, Result<(), LinkError>) {
        let mut state = State::new(Settings::default());
        let opened = state.open(&Link::parse(&format!("#/deal{link}")).unwrap());
        (state, opened)
    }

    #[test]
    fn a_link_reads_back_as_it_was_written() {
        for link in [
            "?cards=208&mat=5x3",
            "/labels?cards=208&mat=5x3&passes=3&piles=7",
            "?cards=360&hands=24&each=15",
            "?cards=99&top=12",
            "?cards=450&top=150&passes=2&piles=10",
            "?cards=unknown",
            "/why?cards=unknown&most=200",
            "?sections=White:50,Blue:50,Rare:30x1&hands=8&each=10",
            "/together?players=4&cards=450&player=ask",
            "/together?players=3&cards=unknown&player=3",
            "?from=fournier&to=aronson",
            "?from=3&to=3.1.2",
            "/now",
        ] {
            let (state, opened) = open(link);
            assert_eq!((state.link().to_string(), opened), (format!("#/deal{link}"), Ok(())));
            assert!(Offer::of(&state).is_ok(), "{link}");
        }
    }

    #[test]
    fn a_bad_part_is_named_and_changes_nothing() {
        for (link, part) in [
            ("?cards=abc", "“abc”"),
            ("?cards=9&mat=1x1", "one space"),
            ("?passes=1", "no layout"),
            ("?piles=2", "6 piles, not 2"),
            ("?mat=3x2&piles=9", "6 spaces"),
            ("?hands=2&top=3", "“top”"),
            ("?to=4C7F", "“7F”"),
            ("?sections=White", "“White”"),
            ("/together?players=3&player=4", "from 1 to 3"),
            ("/wy", "“wy”"),
        ] {
            let (state, opened) = open(link);
            assert!(opened.unwrap_err().to_string().contains(part), "{link}");
            assert_eq!(state, State::new(Settings::default()));
        }
    }

    #[test]
    fn a_link_keeps_the_settings_of_other_wishes() {
        let (mut state, _) = open("?cards=450&top=150");
        state.open(&Link::parse("#/deal/labels?cards=450&utm_source=x").unwrap()).unwrap();
        assert_eq!((state.wish, state.view, state.top), (Wish::All, View::Labels, 150));
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            || State::new(Settings::default()),
            &[
                "#/deal?cards=208&mat=5x3&passes=3&piles=7&top=90",
                "#/deal?cards=unknown&most=200",
                "#/deal?sections=White:50,Rare:30x1&hands=8&each=6",
                "#/deal/together?players=4&cards=450&player=2",
                "#/deal?from=4&to=3.1.2.4",
            ],
        );
    }
}
