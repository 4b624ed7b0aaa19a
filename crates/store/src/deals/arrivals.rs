//! Deals under the key of the releases that kept only one. They stay there until Soft Shuffle takes them in.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use shuffle_core::dealing::Deal;

use super::{
    places::{Mark, Places},
    plans::Plans,
    progress::{Occasion, Progress},
};
use crate::{Format, Key, Saved, content, encode, unmerge_list};

/// It is a list, since version 2 could hold a second deal that had been replaced.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Arrivals(pub(super) Vec<Progress>);

/// What version 2 wrote among the fields of a [`Deal`].
#[derive(Deserialize)]
struct Beside {
    id: u32,
    shown: Option<Mark>,
    timed: bool,
    occasion: Occasion,
    before: Option<Box<Beside>>,
}

#[derive(Deserialize)]
struct Before {
    before: Option<Deal>,
}

impl Beside {
    fn with(self, deal: Deal, before: Option<Progress>) -> Progress {
        let Self { id: draw, shown, timed, occasion, .. } = self;
        let mut progress =
            Progress { draw, shown, timed, before: before.map(Box::new), ..Progress::new(deal, occasion) };
        progress.revise();
        progress
    }
}

impl Arrivals {
    pub(super) fn places(&self) -> Places {
        Places(self.0.iter().map(|progress| progress.place(progress.draw, None)).collect())
    }

    /// The same deals under today's keys.
    pub(crate) fn into_parts(self) -> [(Format, String); 2] {
        let places = (Format::of::<Places>(), encode(&self.places()));
        [places, (Format::of::<Plans>(), encode(&Plans { resumed: 0, plans: self.0 }))]
    }

    /// Whether this text has an unfinished deal, judged with none of the core's code.
    pub(super) fn has_waiting(text: &str) -> bool {
        #[derive(Deserialize)]
        struct Outline {
            calls: Vec<IgnoredAny>,
            passes_done: usize,
        }
        content::<Outline>(text).is_some_and(|deal| deal.passes_done < deal.calls.len())
    }
}

impl Saved for Arrivals {
    const KEY: Key = Key::Deal;
    /// Past every version that was saved, so that each is migrated. Nothing writes this key.
    const VERSION: u32 = 3;

    fn is_sound(&self) -> bool {
        self.0.iter().all(Progress::is_sound)
    }

    fn migrate(version: u32, text: &str) -> Option<Self> {
        let Some(deal) = content::<Option<Deal>>(text)? else { return Some(Self::default()) };
        if version == 1 {
            return Some(Self(vec![Progress { shown: None, ..Progress::new(deal, Occasion::Ordinary) }]));
        }
        let mut beside: Beside = content(text)?;
        let before = beside.before.take().zip(content::<Before>(text)?.before);
        let mut before = before.map(|(beside, deal)| beside.with(deal, None));
        // A deal that a start or a restore had replaced now waits in its own right.
        let replaced = before.take_if(|before| before.draw != beside.id && !before.is_finished());
        Some(Self(replaced.into_iter().chain([beside.with(deal, before)]).collect()))
    }

    fn holds(&self) -> Option<String> {
        self.places().holds().filter(|_| !self.0.iter().all(Progress::is_finished))
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let warning = self.places().merge(backup.places())?;
        let added: Vec<_> = backup.0.into_iter().filter(|theirs| !self.0.contains(theirs)).collect();
        self.0.splice(..0, added);
        Ok(warning)
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        unmerge_list(&mut self.0, &before.0, &after.0);
    }
}
