//! The state as a link, and back.

use platform::route::{Link, LinkError, Linked};

use super::state::State;
use crate::{table5, views::View};

impl Linked for State {
    fn link(&self) -> Link {
        table5::link::write(View::Papers.link(), self.table_5)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        *self = Self { table_5: table5::link::read(link)? };
        Ok(())
    }
}
