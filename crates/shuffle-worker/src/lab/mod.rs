//! The jobs of the shuffle lab.

use crate::Entry;

pub(crate) const JOBS: &[Entry] = &[];
