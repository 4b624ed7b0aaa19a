//! Pictures of calls and mats.

mod gather_film;
mod lesson;
mod mat;
mod spread;
mod tile;

pub use gather_film::GatherFilm;
pub use lesson::Lesson;
pub use mat::{LayoutPicture, MatGrid, Space};
pub use spread::Spread;
pub use tile::{Thumbnail, Tile, look};
