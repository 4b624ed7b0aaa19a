//! A link: the part of the address after `#`. This is the one reader and writer of them.

use std::{fmt, str::FromStr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use shuffle_core::{Count, Deck};

use crate::words::{Choices, either, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Table,
    Deal,
    Mixing,
    Patterns,
    About,
    /// It has no name, and is no part of the app: `assets/front/front.js` shows it.
    Front,
}

pub const SCREENS: Choices<Screen> = Choices(&[
    (Screen::Table, "table", "Table"),
    (Screen::Deal, "deal", "Soft Shuffle"),
    (Screen::Mixing, "mixing", "Mixing"),
    (Screen::Patterns, "patterns", "Patterns"),
    (Screen::About, "about", "About"),
]);

const FLAGS: Choices<bool> = Choices(&[(false, "no", "false"), (true, "yes", "true")]);

/// Everything is escaped but the marks that make a link readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b':').remove(b'.').remove(b'-').remove(b'_').remove(b'/').remove(b'*');

/// A parameter's name. Each view lists its own in an enum that derives `IntoStaticStr`.
pub trait Param: Into<&'static str> + Copy {}

impl<T: Into<&'static str> + Copy> Param for T {}

/// Why a link cannot be opened, as a sentence that names its bad part.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("The link names {}, which is not a screen here.", quoted(.0))]
    Screen(String),
    #[error("The link names {}, which is not a view of this screen.", quoted(.0))]
    View(String),
    #[error("The link’s “{name}” is wrong. {cause}")]
    Value { name: &'static str, cause: String },
}

impl LinkError {
    /// The `cause` is a sentence. If it repeats the link's text, it does so through [`quoted`].
    pub fn value(param: impl Param, cause: impl fmt::Display) -> Self {
        Self::Value { name: param.into(), cause: cause.to_string() }
    }
}

/// `#/screen/view?name=value`. A parameter that no view asks for, such as `utm_source`, is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    screen: Screen,
    view: String,
    params: Vec<(String, String)>,
}

/// Writing.
impl Link {
    pub fn to(screen: Screen) -> Self {
        Self { screen, ..Self::default() }
    }

    /// The Table, laid out with `deck`.
    pub fn table(deck: &Deck) -> Self {
        Self::to(Screen::Table).with("deck", deck)
    }

    /// Soft Shuffle, set up to put a real deck that is in the order `from` into the order `to`.
    pub fn arrange(from: &Deck, to: &Deck) -> Self {
        Self::to(Screen::Deal).with("from", from).with("to", to)
    }

    /// The mixing curves for a deck of this size.
    pub fn mixing(cards: usize) -> Self {
        Self::to(Screen::Mixing).with("cards", cards)
    }

    pub fn at(self, view: &str) -> Self {
        Self { view: view.into(), ..self }
    }

    pub fn with(mut self, param: impl Param, value: impl fmt::Display) -> Self {
        self.params.push((param.into().into(), value.to_string()));
        self
    }

    pub fn with_some(self, param: impl Param, value: Option<impl fmt::Display>) -> Self {
        value.into_iter().fold(self, |link, value| link.with(param, value))
    }

    /// The first of the choices is left out.
    pub fn with_choice<T: Copy + PartialEq>(self, param: impl Param, choices: &Choices<T>, value: T) -> Self {
        self.with_some(param, (value != choices.first()).then(|| choices.name(value)))
    }

    /// "No" is left out.
    pub fn with_flag(self, param: impl Param, on: bool) -> Self {
        self.with_choice(param, &FLAGS, on)
    }
}

/// Reading. Names may be in either letter case.
impl Link {
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        // A tracker may append `&utm_source=…` to a link that has no `?`, or `?utm_source=…` to one that has.
        let (path, query) = fragment.split_once(['?', '&']).unwrap_or((fragment, ""));
        let params = serde_urlencoded::from_str(&query.replace('?', "&")).unwrap_or_default();
        if path.trim_matches(['#', '/']).is_empty() {
            return Ok(Self::to(Screen::Front));
        }
        let path = percent_decode_str(path).decode_utf8_lossy();
        let path = path.trim_matches(['#', '/']);
        let (name, view) = path.split_once('/').unwrap_or((path, ""));
        let screen = SCREENS.find(name).ok_or_else(|| LinkError::Screen(name.into()))?;
        Ok(Self { screen, view: view.trim().to_lowercase(), params })
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn is_bare(&self) -> bool {
        self.params.is_empty()
    }

    /// Whether both links lead to the same view of the same screen, whatever their parameters.
    pub fn is_same_view(&self, other: &Self) -> bool {
        (self.screen, &self.view) == (other.screen, &other.view)
    }

    /// The view that the path names, or the first if it names none.
    pub fn view<V: Copy + PartialEq>(&self, views: &Choices<V>) -> Result<V, LinkError> {
        match self.view.as_str() {
            "" => Ok(views.first()),
            name => views.find(name).ok_or_else(|| LinkError::View(name.into())),
        }
    }

    pub fn text(&self, param: impl Param) -> Option<&str> {
        self.params.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(param.into())).map(|(_, value)| value.as_str())
    }

    /// A parameter as `parse` reads it, if the link has it.
    pub fn read<T, E: fmt::Display>(
        &self,
        param: impl Param,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, LinkError> {
        self.text(param).map(parse).transpose().map_err(|cause| LinkError::value(param, cause))
    }

    pub fn parsed<T: FromStr<Err: fmt::Display>>(&self, param: impl Param) -> Result<Option<T>, LinkError> {
        self.read(param, str::parse)
    }

    pub fn number(&self, param: impl Param, limits: Count) -> Result<Option<u32>, LinkError> {
        self.read(param, |text| limits.parse(text))
    }

    /// The choice that a parameter names, or the first if it is left out.
    pub fn choice<T: Copy + PartialEq>(&self, param: impl Param, choices: &Choices<T>) -> Result<T, LinkError> {
        let find = |text: &str| {
            choices.find(text).ok_or_else(|| format!("{} is not one of {}.", quoted(text), either(choices.names())))
        };
        Ok(self.read(param, find)?.unwrap_or(choices.first()))
    }

    /// `yes` or `no`, and no if it is left out.
    pub fn flag(&self, param: impl Param) -> Result<bool, LinkError> {
        self.choice(param, &FLAGS)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", SCREENS.name(self.screen))?;
        if !self.view.is_empty() {
            write!(f, "/{}", self.view)?;
        }
        for (at, (name, value)) in self.params.iter().enumerate() {
            let [name, value] = [name, value].map(|text| utf8_percent_encode(text, ESCAPED));
            write!(f, "{}{name}={value}", if at == 0 { '?' } else { '&' })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    const VIEWS: Choices<u8> = Choices(&[(0, "rows", "Rows"), (1, "fractal", "Fractals")]);

    #[test]
    fn links_stay_readable() {
        let text = "#/table?deck=52&place=9:52,37:49&steps=move5-19,riffle*2";
        assert_eq!(Link::parse(text).unwrap().to_string(), text);
    }

    #[test]
    fn reads_any_letter_case_and_stray_slashes() {
        let link = Link::parse("#Patterns/Fractal/?Recipe=0%2C0").unwrap();
        assert_eq!((link.screen(), link.view(&VIEWS), link.text("recipe")), (Screen::Patterns, Ok(1), Some("0,0")));
        assert_eq!(["", "#/", "#?a=b"].map(|link| Link::parse(link).unwrap().screen()), [Screen::Front; 3]);
        assert_eq!(Link::parse("#/tabel"), Err(LinkError::Screen("tabel".into())));
    }

    #[test]
    fn what_a_tracker_appends_changes_nothing() {
        for tail in ["&utm_source=x", "?utm_source=x&fbclid=y"] {
            let [bare, full] = ["#/mixing", "#/mixing?cards=8"].map(|link| Link::parse(&(link.to_owned() + tail)));
            assert!(bare.unwrap().is_same_view(&Link::to(Screen::Mixing)));
            assert_eq!(full.unwrap().text("cards"), Some("8"));
        }
    }

    #[test]
    fn a_long_bad_part_is_not_quoted_in_full() {
        let long = "x".repeat(900);
        let link = Link::parse(&format!("#/deal/{long}?a={long}")).unwrap();
        let errors = [
            Link::parse(&long).err(),
            link.view(&VIEWS).err(),
            link.flag("a").err(),
            link.number("a", Count::new("It", 1, 2)).err(),
        ];
        assert!(errors.into_iter().all(|error| !error.unwrap().to_string().contains(&long[..41])));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_text_survives_as_a_value(text in ".*") {
            let link = Link::to(Screen::Deal).with("name", text);
            prop_assert_eq!(Link::parse(&link.to_string()), Ok(link));
        }
    }
}
