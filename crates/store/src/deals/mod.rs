//! The deals of Soft Shuffle. Each has a small [`Place`], which is saved at every call, and which names its plan.
//!
//! A plan is saved before any place in it, and is dropped only after the last of them.

mod arrivals;
mod faces;
mod places;
mod plans;
mod progress;
#[cfg(test)]
mod tests;
mod words;

pub use arrivals::Arrivals;
use leptos::prelude::*;
pub use places::{Leg, MOST_WAITING, Mark, Place, Places};
pub use plans::Plans;
use platform::storage::Area::{Lasting, Tab};
pub use progress::{BoardDeal, Occasion, Progress, Stray, Task, Team};

use crate::{Key, Saved, Stored, decode, encode, store::Store, use_store};

/// Where a tab notes the deal that it is following, so that a reload finds the same one.
const FOLLOWED: &str = "dovetail.deal-followed";

/// What is unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Nothing,
    LastUsed,
    /// The deal last used is finished, and some other is not.
    Earlier,
}

/// It reads no plan, so that the shell holds none of the code for dealing.
pub fn use_waiting() -> Memo<Waiting> {
    let (places, store) = (Stored::<Places>::open(), use_store());
    Memo::new(move |_| {
        store.track();
        places.with(|places| match places.waiting().next() {
            Some(latest) if places.0.last() == Some(latest) => Waiting::LastUsed,
            Some(_) => Waiting::Earlier,
            None if store.read(Key::Deal).is_some_and(|text| Arrivals::has_waiting(&text)) => Waiting::LastUsed,
            None => Waiting::Nothing,
        })
    })
}

/// The saved deals, in this tab and every other.
#[derive(Clone, Copy)]
pub struct Deals {
    pub places: Stored<Places>,
    plans: Stored<Plans>,
    store: Store,
}

impl Deals {
    /// Also takes in whatever an earlier release has left.
    pub fn open() -> Self {
        let deals = Self { places: Stored::open(), plans: Stored::open(), store: use_store() };
        if Lasting.read(Key::Deal.name()).is_some() {
            untrack(|| Stored::<Arrivals>::open().with(|arrivals| deals.take_in(arrivals)));
        }
        deals
    }

    pub fn has_plan(self, place: &Place) -> bool {
        self.plans.with(|plans| plans.find(place.revision).is_some())
    }

    pub fn load(self, place: &Place) -> Option<Progress> {
        self.plans.with(|plans| plans.load(place))
    }

    /// Adds a deal, as the one last used.
    pub fn start(self, place: Place, progress: &Progress) {
        Tab.remove(FOLLOWED);
        self.add_plan(progress);
        self.places.update(|places| {
            places.forget_old_results();
            places.put(place);
        });
    }

    /// Makes it the deal last used, and says whether there is such a deal.
    pub fn choose(self, id: u32) -> bool {
        Tab.remove(FOLLOWED);
        self.places.update(|places| places.remove(id).map(|place| places.put(place))).is_some()
    }

    /// The deal that this tab was following, or else the one last used. The tab follows it while the caller lives.
    pub fn follow(self) -> Option<(Place, Progress)> {
        let followed = Tab.read(FOLLOWED).and_then(|id| id.parse().ok());
        let place = self.places.with(|places| followed.map_or(places.0.last(), |id| places.find(id)).cloned());
        Tab.remove(FOLLOWED);
        let place = place?;
        let mut progress = self.load(&place)?;
        _ = Tab.write(FOLLOWED, &place.id.to_string());
        on_cleanup(|| Tab.remove(FOLLOWED));
        if place.shown != Some(Mark::default()) {
            _ = self.plans.try_update(|plans| {
                plans.resumed = plans.resumed.wrapping_add(1);
                Ok::<_, &str>(())
            });
            // Storage that refuses even the text that it has could not have marked a place as lost.
            let is_stuck = |text: String| Lasting.write(Key::DealPlaces.name(), &text).is_err();
            progress.lost |= !self.store.has_unsaved() && Lasting.read(Key::DealPlaces.name()).is_some_and(is_stuck);
        }
        Some((place, progress))
    }

    /// Moves a deal on `from` a place. If another tab has got there first nothing is saved, or both would deal one card.
    pub fn advance(self, from: &Place, to: Place, progress: &Progress) {
        if to.revision != from.revision {
            self.add_plan(progress);
        }
        self.places.update(|places| {
            if places.find(from.id) == Some(from) {
                places.put(to);
            }
        });
        if self.store.has_unsaved() {
            self.mark_lost(from.id);
        }
    }

    /// Gives the deal's last place. If storage refuses, nothing has changed.
    pub fn remove(self, id: u32) -> Result<Place, String> {
        let place = self.places.try_update(|places| places.remove(id).ok_or("That deal has already been given up."))?;
        _ = self.plans.try_update(|plans| {
            self.drop_unused(plans);
            Ok::<_, &str>(())
        });
        Ok(place)
    }

    fn add_plan(self, progress: &Progress) {
        self.plans.update(|plans| {
            self.drop_unused(plans);
            plans.add(progress);
        });
    }

    /// While some places are unsaved, the stored ones may need other plans.
    fn drop_unused(self, plans: &mut Plans) {
        let places = Lasting.read(Key::DealPlaces.name()).and_then(|text| decode::<Places>(&text).ok());
        if let Some(places) = places.filter(|_| !self.store.has_unsaved()) {
            plans.keep_only(&places.0);
        }
    }

    /// Marks the stored place as out of date, for whoever opens it without this tab's unsaved one.
    fn mark_lost(self, id: u32) {
        let (key, latest) = (Key::DealPlaces.name(), self.places.with(Places::clone));
        let Some(mut stored) = Lasting.read(key).and_then(|text| decode::<Places>(&text).ok()) else { return };
        let is_behind = |place: &&mut Place| place.id == id && !place.lost && latest.find(id) != Some(place);
        if let Some(place) = stored.0.iter_mut().find(is_behind) {
            place.lost = true;
            _ = Lasting.write(key, &encode(&stored));
            self.places.update(|places| *places = latest);
        }
    }

    fn take_in(self, arrivals: &Arrivals) {
        if arrivals.0.is_empty() {
            return;
        }
        self.plans.update(|plans| arrivals.0.iter().for_each(|plan| plans.add(plan)));
        _ = self.places.update(|places| places.merge(arrivals.places()));
        if !self.store.has_unsaved() {
            Lasting.remove(Key::Deal.name());
        }
    }
}
