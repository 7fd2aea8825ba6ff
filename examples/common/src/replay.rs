//! Replays in files.

use std::fs::File;
use std::io::{BufRead, BufReader, Bytes, Read};
use std::path::Path;

use anyhow::{Result, bail};
use tetris_core::{FormatError, Replay, ReplayError, Rules};

/// A replay that is read from its file as it plays.
pub type ReplayFile = Replay<'static, Bytes<BufReader<File>>>;

/// Opens a replay of any preset.
pub fn open_replay(path: &Path) -> Result<ReplayFile> {
    let mut file = BufReader::new(File::open(path)?);
    // Saved games have the same header as replays, under another magic number.
    let has_header = matches!(
        Rules::from_header(file.fill_buf()?),
        Ok(_) | Err(FormatError::CustomRules | FormatError::NewerVersion(_))
    );
    match Replay::open_preset(file.bytes()) {
        Err(ReplayError::Format(FormatError::WrongFormat)) if has_header => {
            bail!("it is a saved game, which --save resumes; --record makes a replay")
        }
        replay => Ok(replay?),
    }
}
