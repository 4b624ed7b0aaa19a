//! A link: the part of the address after `#`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use shuffle_core::Deck;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Screen {
    #[default]
    Table,
    Deal,
    Mixing,
    Patterns,
    About,
}

impl Screen {
    pub fn title(self) -> &'static str {
        match self {
            Self::Table => "Table",
            Self::Deal => "Soft Shuffle",
            Self::Mixing => "Mixing",
            Self::Patterns => "Patterns",
            Self::About => "About",
        }
    }
}

/// The variant whose name in links is `name`, in any letter case.
pub fn named<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|&variant| variant.into().eq_ignore_ascii_case(name.trim()))
}

/// `#/screen/view?name=value`. Each screen names its views and parameters in enums of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    screen: Screen,
    view: String,
    params: Vec<(String, String)>,
}

/// Everything is escaped but the marks that make a link readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b':').remove(b'.').remove(b'-').remove(b'_').remove(b'/');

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

    /// Reads the part of an address after `#`. The error names a screen that does not exist.
    pub fn parse(fragment: &str) -> Result<Self, String> {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = percent_decode_str(path).decode_utf8_lossy();
        let path = path.trim_matches(['#', '/']);
        let (name, view) = path.split_once('/').unwrap_or((path, ""));
        let screen = match name {
            "" => Screen::default(),
            _ => named(name).ok_or_else(|| format!("The link names “{name}”, which is not a screen here."))?,
        };
        let params = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Ok(Self { screen, view: view.into(), params })
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The part of the path after the screen; empty for the screen's first view.
    pub fn view(&self) -> &str {
        &self.view
    }

    pub fn at(mut self, view: impl Into<&'static str>) -> Self {
        self.view = view.into().into();
        self
    }

    pub fn with(mut self, name: impl Into<&'static str>, value: impl fmt::Display) -> Self {
        self.params.push((name.into().into(), value.to_string()));
        self
    }

    pub fn get(&self, name: impl Into<&'static str>) -> Option<&str> {
        let name = name.into();
        self.params.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// A message that names the first parameter that is not one of `P`.
    pub fn stray<P: VariantArray + Copy + Into<&'static str>>(&self) -> Option<String> {
        let (name, _) = self.params.iter().find(|(name, _)| named::<P>(name).is_none())?;
        Some(format!("The link has “{name}”, which means nothing here."))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", <&str>::from(self.screen))?;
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

    #[test]
    fn links_stay_readable() {
        let text = "#/table?deck=52&place=9:52,37:49&steps=move5-19";
        assert_eq!(Link::parse(text).unwrap().to_string(), text);
    }

    #[test]
    fn reads_any_letter_case_and_stray_slashes() {
        let link = Link::parse("#Patterns/fractal/?Recipe=0%2C0").unwrap();
        assert_eq!((link.screen(), link.view(), link.get("recipe")), (Screen::Patterns, "fractal", Some("0,0")));
        assert_eq!(Link::parse(""), Ok(Link::to(Screen::Table)));
        assert!(Link::parse("#/tabel").unwrap_err().contains("“tabel”"));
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
