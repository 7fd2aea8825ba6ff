//! Replays in files.

use anyhow::{Result, bail};
use tetris_core::{FormatError, Playback, PlaythroughError, Rules};
use tetris_modes::NamedMode;

/// The library's limit. A day of the bot takes about 11.
pub const MAX_REPLAY_MIB: u64 = 64;

/// The user's own bytes in a file of `--save` start with this. That file is a replay too, and the mark
/// keeps `--save` and `--record` from taking each other's files.
pub const SAVED_GAME: &[u8] = b"saved game\n";

/// The playback of a game in any of the examples' modes, or in none.
pub type AnyPlayback = Playback<Option<NamedMode>>;

/// Opens the file of a playthrough, or a replay of a preset.
pub fn open_playback(file: &[u8]) -> Result<AnyPlayback> {
    // A bare saved game has the same header as a replay, under another magic number.
    let has_header = matches!(
        Rules::from_header(file),
        Ok(_) | Err(FormatError::CustomRules | FormatError::NewerVersion(_))
    );
    match Playback::open(file) {
        Err(PlaythroughError::Format(FormatError::WrongFormat)) if has_header => {
            bail!("it is a saved game, which --save resumes; --record makes a replay")
        }
        playback => Ok(playback?),
    }
}
