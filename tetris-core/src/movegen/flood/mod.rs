//! The search for any piece set and movement, with shapes and kicks as values at run time.

// Each group imports only from the groups above it.
mod positions;

mod backwards;
mod forwards;

pub(super) use backwards::Distances;
pub(super) use forwards::flood;
