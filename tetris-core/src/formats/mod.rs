//! Saved games, replays and digests. `docs/specification.md` specifies every byte.

// Each group imports only from the groups above it.
mod crc;
mod error;

mod decoder;
mod encoder;
mod setting_codes;
mod value;

mod fingerprint;
mod persist;
mod tagged;

mod state;

mod edits;
mod header;
mod record;

mod padding;
mod policy;
mod stream;

mod steps;

mod recorder;
mod replay;
mod saved;
mod saved_stats;

#[cfg(feature = "serde")]
mod serialized;

#[cfg(feature = "playthrough")]
mod acts;
#[cfg(feature = "playthrough")]
mod rope;

#[cfg(feature = "playthrough")]
mod log;
#[cfg(feature = "playthrough")]
mod script;

#[cfg(feature = "playthrough")]
mod match_parts;
#[cfg(feature = "playthrough")]
mod playthrough_parts;

pub use decoder::Decoder;
pub use encoder::Encoder;
pub use error::{BufferTooSmall, FormatError, ReplayError};
pub use persist::Persist;
pub use policy::Policy;
pub use recorder::Recorder;
pub use replay::Replay;
#[cfg(feature = "serde")]
pub use serialized::SavedGame;
pub use stream::StreamByte;
#[cfg(feature = "playthrough")]
pub(crate) use {
    acts::{Act, SeatAct},
    edits::RecordedEdit,
    header::is_saved_game,
    log::{Log, Transcript},
    match_parts::{MatchEnding, match_digest},
    playthrough_parts::{Ending, Head, Opening, SavedMode},
    rope::Tape,
    script::{Count, Cue, Script},
};
