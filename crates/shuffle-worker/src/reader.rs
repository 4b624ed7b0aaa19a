//! Reading a deck from someone’s text.

use crate::Entry;

pub(crate) const JOBS: &[Entry] = &[];
