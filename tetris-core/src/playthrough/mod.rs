//! A game that owns its rules, plays its mode and records itself. Start reading at `play`.

// Each module imports only from those above it.
mod error;

mod mode;

mod start;

mod play;

mod file;

mod playback;

mod verifier;

pub use error::{ModeError, PlaythroughError};
pub use mode::{Mode, Progress};
pub use play::Playthrough;
pub use playback::Playback;
pub use verifier::Verifier;
