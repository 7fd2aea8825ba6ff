//! The match. Start reading at `play`.

// Each group imports only from the groups above it.
mod referee;

mod play;

mod file;

pub(super) use file::SavedMatch;
pub(super) use play::check_seat_count;
pub use play::{AnyMatch, Match};
pub use referee::Outcome;
