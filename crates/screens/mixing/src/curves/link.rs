//! The state as a link, and back.

use itertools::Itertools;
use platform::route::{History, Link, LinkError, Linked};
use shuffle_core::mixing::RiffleModel;
use strum::IntoStaticStr;

use super::{
    state::{MOST_SIZES, State},
    words::MEASURES,
};
use crate::{number_list, settings::SOME_RIFFLES, views::View, words::AXES};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Shuffles,
    Measure,
    Axis,
    Threshold,
    Limit,
    Information,
}

impl Linked for State {
    fn link(&self) -> Link {
        View::Curves
            .link()
            .with_some(Param::Cards, (*self != Self::default()).then(|| self.sizes.iter().join(",")))
            .with_some(Param::Shuffles, self.riffles)
            .with_some(Param::Measure, self.measure.map(|measure| MEASURES.name(measure)))
            .with_some(Param::Axis, self.log.map(|log| AXES.name(log)))
            .with_some(Param::Threshold, self.threshold)
            .with_flag(Param::Limit, self.limit)
            .with_flag(Param::Information, self.information)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let sizes = number_list::read(link, Param::Cards, RiffleModel::CARDS, MOST_SIZES)?;
        *self = Self {
            sizes: if sizes.is_empty() { Self::default().sizes } else { sizes },
            riffles: link.number(Param::Shuffles, SOME_RIFFLES)?,
            measure: link.text(Param::Measure).map(|_| link.choice(Param::Measure, &MEASURES)).transpose()?,
            log: link.text(Param::Axis).map(|_| link.choice(Param::Axis, &AXES)).transpose()?,
            threshold: link.parsed(Param::Threshold)?,
            limit: link.flag(Param::Limit)?,
            information: link.flag(Param::Information)?,
        };
        Ok(())
    }

    /// Back brings back a deck that was removed.
    fn history(&self, before: &Link) -> History {
        let decks_before = before.text(Param::Cards).map_or(1, |sizes| sizes.split(',').count());
        if self.sizes.len() < decks_before { History::Push } else { History::Replace }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(state: &mut State, link: &str) -> Result<(), LinkError> {
        state.open(&Link::parse(link).unwrap())
    }

    #[test]
    fn a_good_link_comes_back_as_it_was() {
        let mut state = State::default();
        for link in [
            "#/mixing?cards=52,104,1000&shuffles=30&measure=linf&axis=linear&threshold=0.125&limit=yes",
            "#/mixing?cards=52&measure=total-variation&information=yes",
            "#/mixing",
        ] {
            open(&mut state, link).unwrap();
            assert_eq!(state.link().to_string(), link);
        }
        open(&mut state, "#/mixing?cards=10,000&utm_source=x").unwrap();
        assert_eq!(state.sizes, [10_000]);
    }

    #[test]
    fn a_bad_part_is_named_and_changes_nothing() {
        for (query, part) in [
            ("cards=10001", "2 to 10,000"),
            ("cards=52,x", "“x”"),
            ("cards=2,3,4,5,6,7,8", "at most 6"),
            ("cards=78&shuffles=41", "1 to 40"),
            ("cards=78&measure=l3", "“measure”"),
        ] {
            let mut state = State::default();
            assert!(open(&mut state, &format!("#/mixing?{query}")).unwrap_err().to_string().contains(part), "{query}");
            assert_eq!(state, State::default());
        }
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            State::default,
            &["#/mixing?cards=52,104&shuffles=30&measure=l2&axis=log&threshold=0.125&limit=yes"],
        );
    }
}
