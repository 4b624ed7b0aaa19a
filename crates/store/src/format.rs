//! The saved form of a feature's data: JSON, inside an envelope that gives its version.

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use strum::IntoStaticStr;

/// Everything that the app saves. A key's name never changes once it is released.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "dovetail.")]
pub enum Key {
    Stacks,
    Routines,
    Table,
    Drill,
    Trainer,
    Deal,
    DealPlaces,
    DealPlans,
    DealSettings,
    Decks,
    Boards,
    ShuffleTests,
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What the key holds, in the user's words.
    pub fn what(self) -> &'static str {
        match self {
            Self::Stacks => "your own stacks",
            Self::Routines => "your routines",
            Self::Table => "your work on the Table",
            Self::Drill => "your drill",
            Self::Trainer => "your trainer progress",
            Self::Deal => "your deal",
            Self::DealPlaces => "the places in your deals",
            Self::DealPlans => "the calls of your deals",
            Self::DealSettings => "your mat and dealing settings",
            Self::Decks => "your named decks",
            Self::Boards => "your bridge boards",
            Self::ShuffleTests => "the shuffles that you tested",
        }
    }
}

/// Data that is kept between visits.
pub trait Saved: Serialize + DeserializeOwned + Default + Send + Sync + 'static {
    const KEY: Key;
    /// Rises with each change of form after a release; [`Saved::migrate`] then reads the older ones.
    const VERSION: u32 = 1;

    /// Whether loaded data keeps the rules that its type cannot express.
    fn is_sound(&self) -> bool {
        true
    }

    /// Reads the envelope that an earlier version saved, with [`content`].
    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        None
    }

    /// What it really holds, in the user's words, such as "3 stacks". None if that is nothing.
    fn holds(&self) -> Option<String>;

    /// Takes in the same data from a backup, losing nothing that can be kept. Gives a sentence for whatever has to
    /// be replaced or renamed, or refuses with the reason, and then nothing at all is restored.
    fn merge(&mut self, backup: Self) -> Result<Option<String>, String>;

    /// Takes back an act that turned `before` into `after`, such as a restore or a delete, when the data has changed
    /// again since. The later work stays, and so does all that is brought back, even past a limit.
    fn unmerge(&mut self, before: &Self, after: &Self);
}

/// [`Saved::unmerge`] for a list: drops the entries that the act added, and brings back those that it took away.
pub fn unmerge_list<T: Clone + PartialEq>(list: &mut Vec<T>, before: &[T], after: &[T]) {
    list.retain(|entry| before.contains(entry) || !after.contains(entry));
    let taken: Vec<T> =
        before.iter().filter(|&entry| !after.contains(entry) && !list.contains(entry)).cloned().collect();
    list.extend(taken);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer version of Dovetail")]
    Newer,
}

pub fn encode<T: Saved>(value: &T) -> String {
    wrap(T::VERSION, value)
}

pub fn decode<T: Saved>(text: &str) -> Result<T, Unreadable> {
    let version = version(text, T::VERSION)?;
    let value = if version == T::VERSION { content(text) } else { T::migrate(version, text) };
    value.filter(T::is_sound).ok_or(Unreadable::Damaged)
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub(super) fn wrap(version: u32, data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { version, data }).expect("saved data is plain JSON")
}

/// The version of an envelope, if it is at most `newest`.
pub(super) fn version(text: &str, newest: u32) -> Result<u32, Unreadable> {
    let Envelope::<Option<IgnoredAny>> { version, .. } = serde_json::from_str(text).or(Err(Unreadable::Damaged))?;
    if version > newest { Err(Unreadable::Newer) } else { Ok(version) }
}

/// The data in an envelope, if it has this form.
pub fn content<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok().map(|Envelope { data, .. }| data)
}

/// What a backup needs of a [`Saved`] type, as functions of its text.
#[derive(Clone, Copy)]
pub struct Format {
    pub key: Key,
    pub holds: fn(text: &str) -> Result<Option<String>, Unreadable>,
    pub merge: fn(present: &str, backup: &str) -> Result<Merged, String>,
    /// Takes the text as it is now, as it was before an act, and as the act left it.
    pub take_back: fn([Option<&str>; 3]) -> Result<String, Unreadable>,
}

pub struct Merged {
    pub text: String,
    pub warning: Option<String>,
}

impl Format {
    pub const fn of<T: Saved>() -> Self {
        Self {
            key: T::KEY,
            holds: |text| Ok(decode::<T>(text)?.holds()),
            merge: |present, backup| {
                let [mut value, backup] = [present, backup].map(|text| decode::<T>(text).unwrap_or_default());
                let warning = value.merge(backup)?;
                Ok(Merged { text: encode(&value), warning })
            },
            take_back: |texts| {
                let [present, before, after] = texts.map(|text| text.map_or_else(|| Ok(T::default()), decode::<T>));
                let mut value = present?;
                value.unmerge(&before?, &after?);
                Ok(encode(&value))
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Sizes(Vec<u32>);

    impl Saved for Sizes {
        const KEY: Key = Key::Decks;
        const VERSION: u32 = 2;

        fn is_sound(&self) -> bool {
            !self.0.contains(&0)
        }

        fn migrate(_: u32, text: &str) -> Option<Self> {
            Some(Self(vec![content(text)?]))
        }

        fn holds(&self) -> Option<String> {
            Some(format!("{} sizes", self.0.len()))
        }

        fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
            self.0.extend(backup.0);
            Ok(None)
        }

        fn unmerge(&mut self, before: &Self, after: &Self) {
            unmerge_list(&mut self.0, &before.0, &after.0);
        }
    }

    #[test]
    fn reads_its_own_version_and_migrates_an_older_one() {
        assert_eq!(decode(&encode(&Sizes(vec![52, 99]))), Ok(Sizes(vec![52, 99])));
        assert_eq!(decode(r#"{"version":1,"data":52}"#), Ok(Sizes(vec![52])));
    }

    #[test]
    fn tells_newer_data_from_damaged() {
        assert_eq!(decode::<Sizes>(r#"{"version":3,"data":{"new":[1.5e3,null,{}]}}"#), Err(Unreadable::Newer));
        for text in ["", "{", "[1]", r#"{"version":2,"data":"x"}"#, r#"{"version":2,"data":[0]}"#] {
            assert_eq!(decode::<Sizes>(text), Err(Unreadable::Damaged), "{text}");
        }
    }

    #[test]
    fn taking_back_a_merge_keeps_what_was_done_since() {
        // The merge took away 2 and added 3 and 4. Since then 1 was deleted, and 5 added.
        let mut list = vec![3, 4, 5];
        unmerge_list(&mut list, &[1, 2], &[1, 3, 4]);
        assert_eq!(list, [5, 2]);
    }
}
