//! Where a piece can go, and how to get it there.

mod generate;
mod path;
mod placement;
mod placements;
mod search;
mod walk;

pub use generate::{placements, visit_placements};
pub use path::{Path, PathError, path};
pub use placement::Placement;
pub use placements::{Placements, PlacementsIter};
pub use search::{Movement, Search};
