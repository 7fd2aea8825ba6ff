//! All that is above one game. Start reading at `play`, and then at `versus`.

// Each group imports only from the groups above it.
mod error;

mod running;

mod saved_mode;
mod start;

mod play;

mod file;

mod bare_files;
mod versus;

mod rerun;

mod keyframes;
mod verifier;

mod playback;

mod load;

pub use error::{MatchError, ModeError, PlaythroughError};
pub use file::MAX_FILE_LEN;
pub use play::{AnyPlaythrough, Playthrough};
pub use playback::Playback;
pub use verifier::Verifier;
pub use versus::{AnyMatch, Match, Outcome};
