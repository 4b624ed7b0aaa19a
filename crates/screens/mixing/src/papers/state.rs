//! The view's settings, which are those of Table 5: the other tables are exact.

use shuffle_worker::mixing::Table5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    pub table_5: Table5,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Table5(Table5),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Table5(table) => self.table_5 = table,
        }
    }
}
