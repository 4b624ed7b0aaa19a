//! The set-up to and from the address. No link holds a drawn order.

use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::{Choices, quoted},
};
use shuffle_core::{
    Count, Deck,
    dealing::{CARDS, Goal, Layout, Mat, Together},
};
use store::{
    deal_settings::{Mode, Settings},
    decks::NamedDeck,
};
use strum::{IntoStaticStr, VariantArray};

use super::{
    offer::{Obstacle, Offer},
    state::{State, View, Wish, stack},
};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Most,
    Sections,
    Hands,
    Packs,
    Each,
    Top,
    Players,
    Player,
    From,
    To,
    Mat,
    Passes,
    Piles,
    Way,
    Tempo,
    Deck,
    Id,
}

/// Shared work is the set-up under a path of its own, since that is the link that people pass round.
const PATHS: Choices<Option<View>> = Choices(&[
    (Some(View::Setup), "", "Set-up"),
    (None, TOGETHER, "Together"),
    (Some(View::Decks), "decks", "My decks"),
    (Some(View::Boards), "boards", "Bridge boards"),
    (Some(View::Labels), "labels", "Pile labels"),
    (Some(View::Why), "why", "Why it works"),
    (Some(View::Now), "now", "Now"),
]);
const TOGETHER: &str = "together";
const UNKNOWN: &str = "unknown";
const SHUFFLED: &str = "shuffled";
const ASK: &str = "ask";
const NONE: &str = "none";

pub const WAYS: Choices<Mode> = Choices(&[
    (Mode::Step, "tap", "Step"),
    (Mode::Pages, "pages", "Pages"),
    (Mode::Stream, "timer", "Stream"),
    (Mode::Spoken, "voice", "Spoken"),
]);

/// The parameters that belong to one wish. Packs share those of hands.
const OWN_PARAMS: [(Param, Wish); 9] = [
    (Param::Sections, Wish::Hands),
    (Param::Hands, Wish::Hands),
    (Param::Packs, Wish::Hands),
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
        _ if view == View::Now => return link.with_some(Param::Id, state.deal),
        _ if view == View::Boards => return link,
        Wish::All => with_size(link, state),
        Wish::Top => with_size(link, state).with(Param::Top, state.top),
        Wish::Hands => with_size(link, state).with(Param::Hands, state.hands).with(Param::Each, state.each),
        Wish::Packs => {
            let is_implied = state.sectioned || are_packs(state.packs, state.pack_size);
            let param = if is_implied { Param::Hands } else { Param::Packs };
            with_size(link, state).with(param, state.packs).with(Param::Each, state.pack_size)
        }
        Wish::Together => {
            let player = state.seat().map_or(ASK.into(), |player| player.to_string());
            let link = with_size(link.with(Param::Players, state.players), state);
            link.with_some(Param::Player, (state.seat() != Some(1)).then_some(player))
        }
        Wish::Arrange => link
            .with(Param::From, state.from.as_ref().map_or(SHUFFLED.into(), Deck::to_string))
            .with(Param::To, &state.to),
    };
    let no_mat = (!state.own_mat && state.usual.mat.is_some()).then_some(NONE);
    link.with_some(Param::Mat, state.mat().ok().flatten())
        .with_some(Param::Mat, no_mat)
        .with_some(Param::Passes, state.passes)
        .with_some(Param::Piles, state.piles)
        .with_some(Param::Way, state.mode.map(|mode| WAYS.name(mode)))
        .with_some(Param::Tempo, state.tempo)
        .with_some(Param::Deck, state.deck().map(|deck| &deck.name))
}

/// The set-up of a saved deck.
pub fn to_deck(name: &str) -> Link {
    Link::to(Screen::Deal).with(Param::Deck, name)
}

pub fn to_boards() -> Link {
    Link::to(Screen::Deal).at("boards")
}

/// The set-up as a deck keeps it, with nothing left to the usual settings.
pub fn recipe(state: &State) -> Link {
    let settings = state.settings();
    let (mode, tempo) = (Some(settings.mode), settings.is_timed().then_some(settings.tempo));
    let whole = State { mode, tempo, named: None, usual: Settings::default(), ..state.clone() };
    to_view(&whole, View::Setup).with_some(Param::Mat, (!state.own_mat).then_some(NONE))
}

/// Whether `hands` in a link means packs. No game has so many hands of this size.
fn are_packs(hands: u32, each: u32) -> bool {
    hands > 10 && each >= 10
}

/// What the other players open. Each chooses a number, and uses their own mat and way of dealing.
pub fn invitation(state: &State) -> Link {
    let (mode, tempo, named, usual) = Default::default();
    to_view(&State { player: None, own_mat: false, mode, tempo, named, usual, ..state.clone() }, View::Setup)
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
        let is_given = |&param: &Param| param != Param::Deck && link.text(param).is_some();
        match link.text(Param::Deck) {
            _ if view == Some(View::Now) => {
                let id = |text: &str| text.trim().parse().map_err(|_| format!("{} is no deal’s id.", quoted(text)));
                self.deal = link.read(Param::Id, id)?;
            }
            _ if view == Some(View::Boards) => {}
            Some(name) if !Param::VARIANTS.iter().any(is_given) => {
                let unknown = || LinkError::value(Param::Deck, format!("You have no deck called {}.", quoted(name)));
                self.set_deck(&self.decks.named(name).cloned().ok_or_else(unknown)?);
            }
            // Beside settings the name is only a label, so the link works for someone who has no such deck.
            name => *self = Self { named: name.map(Into::into), ..self.with_settings_of(link)? },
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
    let number = |param, limits| link.number(param, limits).map(Option::unwrap_or_default);
    let names_packs = link.text(Param::Packs).or(link.text(Param::Sections)).is_some();
    let is_packs = names_packs || are_packs(number(Param::Hands, Goal::HANDS)?, number(Param::Each, Goal::EACH)?);
    Ok(if is_packs { Wish::Packs } else { wish.unwrap_or(Wish::All) })
}

impl State {
    /// Takes up a deck's recipe, or its size alone if that is damaged.
    pub fn set_deck(&mut self, deck: &NamedDeck) {
        match Link::parse(&deck.link).and_then(|link| self.with_settings_of(&link)) {
            Ok(opened) => *self = opened,
            Err(_) => self.change(|state| (state.wish, state.cards, state.counted) = (Wish::All, deck.cards, true)),
        }
        self.named = Some(deck.name.clone());
    }

    fn with_settings_of(&self, link: &Link) -> Result<Self, LinkError> {
        let mut opened = Self { wish: read_wish(link, link.view(&PATHS)?.is_none())?, ..self.clone() };
        opened.read_settings(link)?;
        Ok(opened)
    }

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
            }
            Wish::Packs => {
                let (packs, hands) = (link.number(Param::Packs, Goal::HANDS)?, link.number(Param::Hands, Goal::HANDS)?);
                self.packs = packs.or(hands).unwrap_or(usual.hands);
                let size = if packs.is_some() { usual.pack_size } else { usual.each };
                self.pack_size = link.number(Param::Each, Goal::EACH)?.unwrap_or(size);
                self.sectioned = link.text(Param::Sections).is_some();
                self.sections = link.parsed(Param::Sections)?.unwrap_or_else(|| self.sections.clone());
            }
            Wish::Together => {
                self.players = link.number(Param::Players, Together::PLAYERS)?.unwrap_or(usual.players);
                let numbers = Count::new("The player’s number", 1, self.players);
                let asks = is(Param::Player, ASK);
                self.player = if asks { None } else { link.number(Param::Player, numbers)?.or(usual.player) };
            }
            Wish::Arrange => {
                self.from = match is(Param::From, SHUFFLED) {
                    true => None,
                    false => Some(link.read(Param::From, deck)?.unwrap_or_else(|| stack("bicycle"))),
                };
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
        let mat = if is(Param::Mat, NONE) { None } else { link.parsed::<Mat>(Param::Mat)?.or(self.usual.mat) };
        self.set_mat(mat);
        self.mode = link.text(Param::Way).map(|_| link.choice(Param::Way, &WAYS)).transpose()?;
        self.tempo = link.number(Param::Tempo, Settings::TEMPO)?;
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
    use store::decks::Decks;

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
            "?from=shuffled&to=mnemonica&passes=3",
            "/boards",
            "?cards=360&packs=8&each=15&way=voice&tempo=75",
            "/decks?cards=52",
            "/now",
            "/now?id=4294967295",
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
            ("?from=4&to=shuffled", "“shuffled”"),
            ("?to=4C7F", "“7F”"),
            ("?sections=White", "“White”"),
            ("/together?players=3&player=4", "from 1 to 3"),
            ("?deck=Cube", "no deck called “Cube”"),
            ("?way=post", "“post”"),
            ("/now?id=x", "“x”"),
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
    fn packs_are_told_from_hands() {
        let wishes = ["?hands=4&each=13", "?hands=20&each=2", "?hands=24&each=15", "?packs=3", "?sections=A:40"];
        assert_eq!(wishes.map(|link| open(link).0.wish == Wish::Packs), [false, false, true, true, true]);
    }

    #[test]
    fn a_deck_brings_its_whole_recipe_whatever_has_become_usual() {
        let usual = Settings { cards: 7, mat: "2x2".parse().ok(), mode: Mode::Pages, tempo: 20, ..Settings::default() };
        for link in [
            "?cards=360&hands=24&each=15&mat=6x4&way=voice&tempo=75",
            "?sections=White:50,Rare:30x1&hands=8&each=6&way=timer",
            "?cards=99&top=20&passes=1",
            "?cards=unknown",
            "/together?players=3&cards=450",
            "?from=fournier&to=aronson",
        ] {
            let (saved, name) = (open(link).0, "Tom & Jo’s #1?");
            let deck = NamedDeck { name: name.into(), cards: saved.size() as u32, link: recipe(&saved).to_string() };
            let mut decks = Decks::default();
            decks.add(deck.clone()).unwrap();
            let fresh = State { decks: decks.into(), ..State::new(usual) };
            let (mut later, mut reloaded) = (fresh.clone(), fresh);
            later.open(&Link::parse(&to_deck(&name.to_uppercase()).to_string()).unwrap()).unwrap();
            reloaded.open(&later.link()).unwrap();
            for state in [later, reloaded] {
                assert_eq!((Offer::of(&state), state.deck()), (Offer::of(&saved), Some(&deck)), "{link}");
                assert_eq!(recipe(&state), recipe(&saved));
            }
        }
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            || State::new(Settings::default()),
            &[
                "#/deal?cards=208&mat=5x3&passes=3&piles=7&top=90",
                "#/deal?cards=unknown&most=200",
                "#/deal?cards=99&packs=6&each=15&mat=none&way=timer&tempo=90&deck=Cube",
                "#/deal?sections=White:50,Rare:30x1&hands=8&each=6",
                "#/deal/together?players=4&cards=450&player=2",
                "#/deal?from=4&to=3.1.2.4",
            ],
        );
    }
}
