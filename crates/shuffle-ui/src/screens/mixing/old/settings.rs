//! What the screen is set to show, and its link.

use shuffle_core::mixing::{Game, Measure, Trial, published::TABLE_5_GAMES};
use shuffle_worker::mixing::{MEASURES, USUAL_RIFFLES};
use strum::VariantArray;

use super::{
    params::{MOST_SIZES, Param, View},
    threshold,
};
use crate::legacy::route::{Link, Screen, named};

/// Each parameter's values. One that has not been set is empty.
type Values = [Vec<u32>; Param::VARIANTS.len()];

#[derive(Default)]
pub struct Settings {
    view: View,
    /// Every view remembers how it was left.
    values: [Values; View::VARIANTS.len()],
    problem: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Set(Param, u32),
    /// Changes the deck size at an index.
    Resize(usize, u32),
    AddSize,
    RemoveSize(usize),
    /// Guesses a card, by its place in the starting order.
    Guess(u32),
}

impl Settings {
    pub fn view(&self) -> View {
        self.view
    }

    /// What is wrong with the link that was opened.
    pub fn problem(&self) -> Option<String> {
        self.problem.clone()
    }

    pub fn list(&self, param: Param) -> &[u32] {
        &self.values[self.view as usize][param as usize]
    }

    /// A parameter's first value, or its default.
    pub fn get(&self, param: Param) -> u32 {
        self.list(param).first().copied().unwrap_or_else(|| match (param, self.view) {
            (Param::Cards, _) => 52,
            (Param::Shuffles, View::Curves) => USUAL_RIFFLES,
            (Param::Shuffles, View::Guess) => 2,
            (Param::Shuffles | Param::Seed | Param::Deal, _) => 1,
            (Param::Games, _) => TABLE_5_GAMES,
            (Param::Axis, _) => matches!(self.measure(), Measure::L2 | Measure::LInfinity).into(),
            (Param::Threshold, _) if self.measure() == Measure::Information => threshold::ONE / 100,
            (Param::Threshold, _) => threshold::ONE / 2,
            _ => 0,
        })
    }

    pub fn measure(&self) -> Measure {
        MEASURES[self.get(Param::Measure) as usize].0
    }

    pub fn sizes(&self) -> Vec<u32> {
        match self.list(Param::Cards) {
            [] => vec![self.get(Param::Cards)],
            sizes => sizes.to_vec(),
        }
    }

    /// The tested decks that a link holds. The last size stands for any that are not given.
    pub fn shared_trials(&self) -> Vec<Trial> {
        let sizes = self.sizes();
        let trial = |(at, &rising): (usize, &u32)| Trial::new(sizes[at.min(sizes.len() - 1)], rising).ok();
        self.list(Param::Rising).iter().enumerate().filter_map(trial).collect()
    }

    pub fn apply(&mut self, action: Action) {
        self.problem = None;
        let mut sizes = self.sizes();
        let most_cards = Param::Cards.limits(self.view).max();
        let values = &mut self.values[self.view as usize];
        match action {
            Action::Set(param, value) => {
                values[param as usize] = vec![value];
                match param {
                    Param::Measure => values[Param::Threshold as usize].clear(),
                    Param::Shuffles | Param::Cut | Param::Deal => values[Param::Guesses as usize].clear(),
                    _ => {}
                }
                return;
            }
            Action::Guess(card) => {
                let guesses = &mut values[Param::Guesses as usize];
                return guesses.extend((guesses.len() < Game::CARDS as usize).then_some(card));
            }
            Action::Resize(at, cards) if at < sizes.len() => sizes[at] = cards,
            Action::RemoveSize(at) if (1..sizes.len()).contains(&at) => _ = sizes.remove(at),
            Action::AddSize if sizes.len() < MOST_SIZES => {
                let mut fresh = [2 * sizes[sizes.len() - 1], 52, 104, 208, 312, 25, 32].into_iter();
                let size = fresh.find(|size| *size <= most_cards && !sizes.contains(size));
                sizes.extend(size);
            }
            _ => {}
        }
        values[Param::Cards as usize] = sizes;
    }

    /// Takes up a link. A bad part is named, and keeps the value that it had.
    pub fn open(&mut self, link: &Link) {
        self.problem = link.stray::<Param>();
        self.view = named(link.view()).unwrap_or_else(|| {
            self.problem = Some(format!("The link names “{}”, which is not a view of Mixing.", link.view()));
            View::default()
        });
        for &param in self.view.params() {
            match link.get(param).map_or(Ok(Vec::new()), |text| param.read(self.view, text)) {
                Ok(values) => self.values[self.view as usize][param as usize] = values,
                Err(why) => self.problem = Some(format!("The link’s “{}” cannot be used. {why}", <&str>::from(param))),
            }
        }
        if self.shared_trials().len() < self.list(Param::Rising).len() {
            self.problem = Some("The link’s “rising” gives a deck more rising sequences than cards.".into());
        }
    }

    pub fn link(&self) -> Link {
        link(self.view, &self.values[self.view as usize])
    }

    /// The link of a tab: its view as it was left, but with the present deck if that fits.
    pub fn link_to(&self, view: View) -> Link {
        let mut values = self.values[view as usize].clone();
        if view == View::Test {
            values = Values::default();
        } else if let (Some(&cards), sizes) = (self.list(Param::Cards).first(), &mut values[Param::Cards as usize])
            && !sizes.contains(&cards)
            && Param::Cards.limits(view).check(cards).is_ok()
        {
            *sizes = vec![cards];
        }
        link(view, &values)
    }
}

/// A link that shows these tested decks to anyone.
pub fn link_to_trials(trials: &[Trial]) -> Link {
    let mut values = Values::default();
    for trial in trials {
        values[Param::Cards as usize].push(trial.cards());
        values[Param::Rising as usize].push(trial.rising_sequences());
    }
    link(View::Test, &values)
}

fn link(view: View, values: &Values) -> Link {
    let mut link = Link::to(Screen::Mixing).at(view);
    for &param in view.params().iter().filter(|&&param| !values[param as usize].is_empty()) {
        link = link.with(param, param.write(&values[param as usize]));
    }
    link
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(links: &[&str]) -> Settings {
        let mut settings = Settings::default();
        links.iter().for_each(|link| settings.open(&Link::parse(link).unwrap()));
        settings
    }

    #[test]
    fn a_good_link_comes_back_as_it_was() {
        for link in [
            "#/mixing",
            "#/mixing?cards=52,104,1000&shuffles=30&measure=linf&axis=linear&threshold=0.125&limit=yes&information=no",
            "#/mixing/rising?cards=13&shuffles=0&seed=4294967295",
            "#/mixing/top-to-random?cards=1000&axis=log",
            "#/mixing/guess?shuffles=3&cut=yes&deal=9&guesses=1,27,2&games=1000&seed=7",
            "#/mixing/test?cards=52,13&rising=22,4",
        ] {
            let settings = opened(&[link]);
            assert_eq!((settings.link().to_string().as_str(), settings.problem()), (link, None));
        }
        assert_eq!(opened(&["#/mixing?cards=10,000"]).sizes(), [10_000]);
    }

    #[test]
    fn a_bad_part_is_named_and_keeps_its_last_value() {
        for (link, part) in [
            ("#/mixing?cards=10001", "2 to 10,000"),
            ("#/mixing?cards=52,x", "“x”"),
            ("#/mixing?cards=2,3,4,5,6,7,8", "at most 6"),
            ("#/mixing?cards=78&shuffles=41", "1 to 40"),
            ("#/mixing?cards=78&measure=l3", "“measure”"),
            ("#/mixing?cards=78&colour=red", "“colour”"),
            ("#/mixing/curvy?cards=78", "“curvy”"),
        ] {
            let settings = opened(&["#/mixing?cards=78", link]);
            assert!(settings.problem().unwrap().contains(part), "{link}");
            assert_eq!((settings.sizes(), settings.get(Param::Shuffles)), (vec![78], 20));
        }
        assert!(opened(&["#/mixing/test?rising=53"]).problem().unwrap().contains("“rising”"));
    }

    #[test]
    fn sizes_are_added_without_repeats_up_to_the_limit() {
        let mut settings = opened(&["#/mixing?cards=4000"]);
        (0..9).for_each(|_| settings.apply(Action::AddSize));
        settings.apply(Action::RemoveSize(1));
        settings.apply(Action::RemoveSize(0));
        assert_eq!(settings.sizes(), [4000, 52, 104, 208, 416]);
    }

    #[test]
    fn a_tab_takes_the_deck_along_only_if_it_fits() {
        let settings = opened(&["#/mixing/guess?guesses=1", "#/mixing?cards=208"]);
        let tabs = [View::Meanings, View::Rising, View::Guess].map(|view| settings.link_to(view).to_string());
        assert_eq!(tabs, ["#/mixing/meanings?cards=208", "#/mixing/rising", "#/mixing/guess?guesses=1"]);
    }

    #[test]
    fn a_game_ends_after_52_guesses_and_starts_again_with_a_new_deal() {
        let mut settings = opened(&["#/mixing/guess"]);
        (0..60).for_each(|_| settings.apply(Action::Guess(1)));
        assert_eq!(settings.list(Param::Guesses).len(), 52);
        settings.apply(Action::Set(Param::Cut, 1));
        assert!(settings.list(Param::Guesses).is_empty());
    }
}
