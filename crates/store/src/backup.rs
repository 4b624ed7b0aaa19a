//! One file that holds all the saved data. Restoring it merges, is all or nothing, and can be undone.

use super::{
    deals::Arrivals,
    format::{self, Format, Key, Merged, Unreadable},
    formats::FORMATS,
    store::{NotSaved, Store},
    undo::{Offer, Undos},
};

const VERSION: u32 = 1;
/// Stands in place of a key for each text that was set aside.
const SET_ASIDE: &str = "set-aside";
/// Twice what a browser lets a site store.
pub const MOST_BYTES: usize = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    #[error("That file is not a Dovetail backup, or it is damaged.")]
    Damaged,
    #[error("That backup is from a newer version of Dovetail.")]
    Newer,
    #[error("That backup holds nothing: no stacks, decks, progress or unfinished deal.")]
    Empty,
    /// A feature cannot take its part in, for this reason.
    #[error("{0}")]
    Refused(String),
    #[error("There is no room for the backup: this browser’s storage is full or turned off.")]
    NoRoom(#[from] NotSaved),
}

/// What this browser holds, in the user's words. It follows other tabs.
pub fn holdings(store: Store) -> Vec<String> {
    store.track();
    FORMATS.iter().filter_map(|format| (format.holds)(&store.read(format.key)?).ok()?).collect()
}

/// The file's text: the usual envelope, round a list of each key with its stored text.
pub fn write(store: Store) -> String {
    let saved = FORMATS.iter().filter_map(|format| Some((format.key.name(), store.read(format.key)?)));
    let entries: Vec<_> = saved.chain(store.aside().into_iter().map(|text| (SET_ASIDE, text))).collect();
    format::wrap(VERSION, &entries)
}

/// A backup that has been read, and not yet restored.
#[derive(Clone, Default)]
pub struct Backup {
    /// The parts that hold something.
    parts: Vec<(Format, String)>,
    /// Those that this version cannot use. Restoring sets them aside.
    unreadable: Vec<String>,
    /// What had been set aside already.
    aside: Vec<String>,
}

/// What a restore makes of one key.
struct Change {
    key: Key,
    text: String,
    warning: Option<String>,
}

impl Backup {
    pub fn read(text: &str) -> Result<Self, RestoreError> {
        if format::version(text, VERSION) == Err(Unreadable::Newer) {
            return Err(RestoreError::Newer);
        }
        let (mut backup, mut emptiness) = (Self::default(), RestoreError::Empty);
        for (name, text) in format::content::<Vec<(String, String)>>(text).ok_or(RestoreError::Damaged)? {
            let unread = |format: &&Format| backup.parts.iter().all(|part| part.0.key != format.key);
            let format = FORMATS.iter().filter(unread).find(|format| format.key.name() == name);
            match format.map(|&format| (format, (format.holds)(&text))) {
                Some((format, Ok(Some(_)))) => backup.parts.push((format, text)),
                Some((_, Ok(None))) => {}
                None if name == SET_ASIDE => backup.aside.push(text),
                unreadable => {
                    let is_newer = matches!(unreadable, Some((_, Err(Unreadable::Newer))));
                    emptiness = if is_newer { RestoreError::Newer } else { RestoreError::Damaged };
                    backup.unreadable.push(text);
                }
            }
        }
        backup.move_arrivals()?;
        if backup.parts.is_empty() && backup.aside.is_empty() { Err(emptiness) } else { Ok(backup) }
    }

    /// Puts an earlier release's deals under today's keys. If that were left to Soft Shuffle, it would move them
    /// from where an Undo of the restore looks.
    fn move_arrivals(&mut self) -> Result<(), RestoreError> {
        let Some(at) = self.parts.iter().position(|part| part.0.key == Key::Deal) else { return Ok(()) };
        let arrivals: Arrivals = format::decode(&self.parts.remove(at).1).or(Err(RestoreError::Damaged))?;
        for (format, text) in arrivals.into_parts().into_iter().rev() {
            match self.parts.iter_mut().find(|part| part.0.key == format.key) {
                Some(part) => part.1 = (format.merge)(&part.1, &text).map_err(RestoreError::Refused)?.text,
                None => self.parts.insert(at, (format, text)),
            }
        }
        Ok(())
    }

    /// What it really holds, in the user's words.
    pub fn holdings(&self) -> Vec<String> {
        let aside = (!self.aside.is_empty()).then(|| "data that was set aside".into());
        self.parts.iter().filter_map(|(format, text)| (format.holds)(text).ok()?).chain(aside).collect()
    }

    pub fn has_deals(&self) -> bool {
        self.parts.iter().any(|part| part.0.key == Key::DealPlaces)
    }

    pub fn has_unreadable(&self) -> bool {
        !self.unreadable.is_empty()
    }

    /// What restoring would replace or rename as things stand, a sentence for each.
    pub fn warnings(&self, store: Store) -> Result<Vec<String>, RestoreError> {
        store.track();
        Ok(self.changes(store)?.into_iter().filter_map(|change| change.warning).collect())
    }

    /// Takes the backup in, with an `offer` among `undos` to take it out again.
    pub fn restore(&self, store: Store, undos: Undos, offer: Offer) -> Result<(), String> {
        for (format, _) in &self.parts {
            if let Some(present) = store.read(format.key)
                && let Err(why) = (format.holds)(&present)
            {
                store.set_aside(format.key, &present, why);
            }
        }
        let changes = self.changes(store).map_err(|why| why.to_string())?;
        let write = || {
            self.unreadable.iter().chain(&self.aside).try_for_each(|text| store.keep_aside(text))?;
            changes.iter().try_for_each(|change| store.write(change.key, &change.text))
        };
        undos.record(|| {
            store.all_or_nothing(&write).map(|()| offer).map_err(|why| RestoreError::from(why).to_string())
        })?;
        store.ask_to_keep(&|| true);
        Ok(())
    }

    fn changes(&self, store: Store) -> Result<Vec<Change>, RestoreError> {
        let change = |(format, text): &(Format, String)| {
            let Some(present) = store.read(format.key).filter(|present| (format.holds)(present).is_ok()) else {
                return Ok(Change { key: format.key, text: text.clone(), warning: None });
            };
            let Merged { text, warning } = (format.merge)(&present, text).map_err(RestoreError::Refused)?;
            Ok(Change { key: format.key, text, warning })
        };
        self.parts.iter().map(change).collect()
    }
}
