//! What a trainer shows: hints, finesse and reviews.

// Each group imports only from the groups above it.
mod diagram;
mod finesse;
mod hint;

mod review;

pub use diagram::diagram;
pub use finesse::Finesse;
pub use hint::{hint, open_position};
pub use review::{MoveReview, Review};
