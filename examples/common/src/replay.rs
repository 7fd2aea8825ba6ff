//! Replays in files.

use anyhow::{Result, ensure};
use tetris_core::{FormatError, MAX_FILE_LEN, Playback, ReadyMode, Replay, Rules};

/// The library's limit.
pub const MAX_REPLAY_MIB: u64 = MAX_FILE_LEN as u64 >> 20;

/// The user's own bytes in a file of `--save` start with this. That file is a replay too, and the mark
/// keeps `--save` and `--record` from taking each other's files.
pub const SAVED_GAME: &[u8] = b"saved game\n";

/// The playback of a game in any of the ready modes, or in none.
pub type AnyPlayback = Playback<Option<ReadyMode>>;

/// Whether `Game::save` wrote the file, as `--save` did in 0.1.0 and 0.2.0. It has a header, and is no
/// replay.
pub fn is_bare_saved_game(file: &[u8]) -> bool {
    let has_header = matches!(
        Rules::from_header(file),
        Ok(_) | Err(FormatError::CustomRules | FormatError::NewerVersion(_))
    );
    has_header && Replay::open_preset(file).err() == Some(FormatError::WrongFormat.into())
}

/// Opens a file of any release that has something to watch.
pub fn open_playback(file: &[u8]) -> Result<AnyPlayback> {
    ensure!(
        !is_bare_saved_game(file),
        "it is a saved game, which --save resumes; --record makes a replay"
    );
    Ok(Playback::open(file)?)
}
