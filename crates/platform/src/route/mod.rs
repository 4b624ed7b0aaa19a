//! Keeps the address and the open view in step.

#[cfg(feature = "fuzzing")]
mod fuzzing;
mod link;
mod linked;
mod params;
mod router;

#[cfg(feature = "fuzzing")]
pub use fuzzing::fuzz_links;
pub use link::{Link, LinkError, Param, SCREENS, Screen};
pub use linked::{Linked, use_address, use_view};
pub use params::{Params, use_params};
pub use router::{provide_router, use_router};

pub use crate::address::History;
