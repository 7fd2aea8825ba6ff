//! Where a piece can go, and how to get it there.
//!
//! The searches move every position at once, as one bit of a grid for each orientation. `flood`
//! serves any set, movement and board. `kernels` are the same idea in narrow lanes, and serve the usual
//! cases several times as fast. `generate` chooses between them for placements, and `route` for paths.

// Each group imports only from the groups above it.
mod centre_column;
mod layers;
mod path;
mod placement;
mod query;
mod spins;

mod placements;

mod children;
mod flood;
mod kernels;

mod generate;
mod route;

pub(crate) use children::{children, children_on, visit_children};
pub(crate) use generate::{generate, generate_batches, placements_on, visit_boards};
pub use generate::{
    placements, placements_in_batch, try_visit_placements, visit_placements,
    visit_placements_in_batch,
};
pub(crate) use kernels::search_in_batches;
pub use path::{Path, PathError, Press};
pub use placement::Placement;
pub use placements::{Placements, PlacementsIntoIter, PlacementsIter};
pub use query::{Movement, Search};
pub use route::path;
pub(crate) use route::path_on;
