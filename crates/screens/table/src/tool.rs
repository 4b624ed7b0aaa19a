//! The tools under the cards, of which one is open.

use platform::words::Choices;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Facts,
    Hands,
    Save,
    Moves,
    Packets,
    Solver,
    Route,
    Ending,
    WayBack,
    Slips,
}

pub const TOOLS: Choices<Tool> = Choices(&[
    (Tool::Facts, "facts", "This deck now"),
    (Tool::Hands, "hands", "Hands it would deal"),
    (Tool::Save, "save", "Save and share"),
    (Tool::Moves, "moves", "More moves"),
    (Tool::Packets, "packets", "Packets and jokers"),
    (Tool::Solver, "solver", "Find a route"),
    (Tool::Route, "route", "From this order to that"),
    (Tool::Ending, "ending", "Set up for an ending"),
    (Tool::WayBack, "way-back", "The way back"),
    (Tool::Slips, "slips", "It went wrong"),
]);

impl Tool {
    /// Whether it shows a result that is worth a link of its own.
    pub fn is_linked(self) -> bool {
        !matches!(self, Self::Facts | Self::Save | Self::Moves | Self::Packets)
    }
}
