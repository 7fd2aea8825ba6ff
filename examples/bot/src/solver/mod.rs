//! Perfect clears, for any pieces, well and buttons. Start reading at `search`.

// Each group imports only from the groups above it.
mod failures;
mod tiling;

mod search;

mod share;

pub use search::{PerfectClear, perfect_clear};
pub use share::{Share, Shares};
