//! The tools beside the cards, in four groups. At most one is open.

use platform::words::Choices;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Closed,
    Facts,
    Hands,
    Packets,
    Moves,
    Solver,
    Route,
    Ending,
    WayBack,
    Slips,
    Save,
}

pub const TOOLS: Choices<Tool> = Choices(&[
    (Tool::Closed, "none", "None"),
    (Tool::Facts, "facts", "Facts"),
    (Tool::Hands, "hands", "Who gets what"),
    (Tool::Packets, "packets", "Packets and jokers"),
    (Tool::Moves, "moves", "More moves"),
    (Tool::Solver, "solver", "Find a route"),
    (Tool::Route, "route", "From this order to that"),
    (Tool::Ending, "ending", "Set up for an ending"),
    (Tool::WayBack, "way-back", "The way back"),
    (Tool::Slips, "slips", "It went wrong"),
    (Tool::Save, "save", "Save and share"),
]);

/// Each group is known by its first tool.
pub const GROUPS: [(Tool, &str); 4] =
    [(Tool::Facts, "This deck"), (Tool::Moves, "More moves"), (Tool::Solver, "Work it out"), (Tool::Save, "Save")];

impl Tool {
    pub fn group(self) -> Self {
        match self {
            Self::Hands | Self::Packets => Self::Facts,
            Self::Route | Self::Ending | Self::WayBack | Self::Slips => Self::Solver,
            first => first,
        }
    }
}
