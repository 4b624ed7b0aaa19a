//! Which page is open. Its link carries the whole routine, and the place in a rehearsal.

use platform::{
    route::{Link, LinkError, Linked},
    words::{Choices, counted},
};
use strum::IntoStaticStr;

use super::{list_link, quiz::questions};
use crate::{parameters::unless_empty, state::Setup};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Show,
    Answers,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    List,
    Crib,
    Rehearsal,
}

const PAGES: Choices<Page> =
    Choices(&[(Page::List, "list", "list"), (Page::Crib, "crib", "crib"), (Page::Rehearsal, "rehearsal", "rehearse")]);

impl Page {
    pub fn of(self, routine: &Setup) -> Link {
        routine.clone().all_made().link().at("routines").with(Param::Show, PAGES.name(self))
    }
}

#[derive(Default)]
pub struct State {
    pub page: Page,
    /// All its steps are made.
    pub routine: Setup,
    /// Whether each answer so far was right.
    pub answers: Vec<bool>,
}

impl Linked for State {
    fn link(&self) -> Link {
        let answers: String = self.answers.iter().map(|&right| if right { '1' } else { '0' }).collect();
        match self.page {
            Page::List => list_link(),
            page => page.of(&self.routine).with_some(Param::Answers, unless_empty(answers)),
        }
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let page = link.choice(Param::Show, &PAGES)?;
        let routine = Setup::read(link)?.all_made();
        let most = questions(&routine).len();
        let read = |text: &str| match text.len() <= most && text.bytes().all(|digit| b"01".contains(&digit)) {
            true => Ok(text.bytes().map(|digit| digit == b'1').collect()),
            false => Err(format!("It has a 1 or a 0 for each of up to {}.", counted(most, "answer"))),
        };
        *self = Self { page, answers: link.read(Param::Answers, read)?.unwrap_or_default(), routine };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            State::default,
            &["#/table/routines?deck=8&steps=out,milk&next=cut3&name=A&notes=1:b&show=rehearsal&answers=101"],
        );
    }
}
