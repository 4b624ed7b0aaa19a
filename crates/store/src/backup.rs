//! One file that holds all the saved data. Restoring it merges, is all or nothing, and can be undone.

use platform::storage::Area::Lasting;

use super::{
    format::{self, Format, Unreadable},
    shelf::{NotSaved, Shelf},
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
pub fn holdings(shelf: Shelf, formats: &[Format]) -> Vec<String> {
    shelf.track();
    formats.iter().filter_map(|format| (format.holds)(&shelf.read(format.key)?).ok()?).collect()
}

/// The file's text: the usual envelope, round a list of each key with its stored text.
pub fn write(shelf: Shelf, formats: &[Format]) -> String {
    let saved = formats.iter().filter_map(|format| Some((format.key.name(), shelf.read(format.key)?)));
    let entries: Vec<_> = saved.chain(shelf.aside().into_iter().map(|text| (SET_ASIDE, text))).collect();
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

/// What a restore does to one key.
#[derive(Clone)]
struct Change {
    format: Format,
    before: Option<String>,
    after: String,
    warning: Option<String>,
}

/// What a restore did, which is enough to undo it.
#[derive(Clone, Default)]
pub struct Restored {
    changes: Vec<Change>,
    aside_keys: Vec<String>,
}

impl Backup {
    pub fn read(text: &str, formats: &[Format]) -> Result<Self, RestoreError> {
        if format::version(text, VERSION) == Err(Unreadable::Newer) {
            return Err(RestoreError::Newer);
        }
        let (mut backup, mut emptiness) = (Self::default(), RestoreError::Empty);
        for (name, text) in format::content::<Vec<(String, String)>>(text).ok_or(RestoreError::Damaged)? {
            let unread = |format: &&Format| backup.parts.iter().all(|part| part.0.key != format.key);
            let format = formats.iter().filter(unread).find(|format| format.key.name() == name);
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
        if backup.parts.is_empty() { Err(emptiness) } else { Ok(backup) }
    }

    /// What it really holds, in the user's words.
    pub fn holdings(&self) -> Vec<String> {
        self.parts.iter().filter_map(|(format, text)| (format.holds)(text).ok()?).collect()
    }

    pub fn has_unreadable(&self) -> bool {
        !self.unreadable.is_empty()
    }

    /// What restoring would replace or rename as things stand, a sentence for each.
    pub fn warnings(&self, shelf: Shelf) -> Result<Vec<String>, RestoreError> {
        shelf.track();
        Ok(self.changes(shelf)?.into_iter().filter_map(|change| change.warning).collect())
    }

    pub fn restore(&self, shelf: Shelf) -> Result<Restored, RestoreError> {
        for (format, _) in &self.parts {
            if let Some(present) = shelf.read(format.key)
                && let Err(why) = (format.holds)(&present)
            {
                shelf.set_aside(format.key, &present, why);
            }
        }
        let mut restored = Restored { changes: self.changes(shelf)?, aside_keys: Vec::new() };
        all_or_nothing(shelf, || {
            for text in self.unreadable.iter().chain(&self.aside) {
                restored.aside_keys.extend(shelf.keep_aside(text)?);
            }
            restored.changes.iter().try_for_each(|change| shelf.write(change.format.key, &change.after))
        })?;
        shelf.ask_to_keep();
        Ok(restored)
    }

    fn changes(&self, shelf: Shelf) -> Result<Vec<Change>, RestoreError> {
        let change = |(format, text): &(Format, String)| {
            let before = shelf.read(format.key).filter(|present| (format.holds)(present).is_ok());
            let Some(present) = &before else {
                return Ok(Change { format: *format, before, after: text.clone(), warning: None });
            };
            let merged = (format.merge)(present, text).map_err(RestoreError::Refused)?;
            Ok(Change { format: *format, before, after: merged.text, warning: merged.warning })
        };
        self.parts.iter().map(change).collect()
    }
}

impl Restored {
    /// Takes the backup out again. What has been changed since, in any tab, stays.
    pub fn undo(&self, shelf: Shelf) -> Result<(), NotSaved> {
        all_or_nothing(shelf, || {
            self.aside_keys.iter().for_each(|key| Lasting.remove(key));
            for Change { format, before, after, .. } in &self.changes {
                let present = shelf.read(format.key).unwrap_or_default();
                match before {
                    Some(before) if present == *after => shelf.write(format.key, before)?,
                    None if present == *after => Lasting.remove(format.key.name()),
                    _ => {
                        if let Ok(text) = (format.unmerge)(&present, before.as_deref(), after) {
                            shelf.write(format.key, &text)?;
                        }
                    }
                }
            }
            Ok(())
        })
    }
}

/// Runs `write`, and if it fails puts the shelf back as it was.
fn all_or_nothing(shelf: Shelf, write: impl FnOnce() -> Result<(), NotSaved>) -> Result<(), NotSaved> {
    let before = shelf.snapshot();
    let written = write().inspect_err(|_| shelf.go_back_to(before));
    shelf.notify();
    written
}
