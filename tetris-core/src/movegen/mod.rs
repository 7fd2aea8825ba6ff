//! Where a piece can go, and how to get it there.
//!
//! `generate` chooses between two searches: a flood fill over bit grids for SRS and SRS+, and a
//! walk, one key at a time, for everything else and for paths.

mod fill;
mod flood;
mod generate;
mod geometry;
mod layers;
mod path;
mod placement;
mod placements;
mod query;
mod slots;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod vector;
mod walk;

pub use generate::{placements, placements_in_batch, visit_placements};
pub use path::{Path, PathError, path};
pub use placement::Placement;
pub use placements::{Placements, PlacementsIntoIter, PlacementsIter};
pub use query::{Movement, Search};
