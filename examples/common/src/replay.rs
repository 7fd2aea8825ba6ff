//! Replays in files.

use std::fs::File;
use std::io::{BufRead, BufReader, Bytes};
use std::path::Path;

use anyhow::{Result, bail};
use tetris_core::{FormatError, Replay, ReplayError, Rules};

use crate::input_file;

/// A replay that is read from its file as it plays.
pub type ReplayFile = Replay<'static, Bytes<BufReader<File>>>;

/// Opens a replay of any preset.
pub fn open_replay(path: &Path) -> Result<ReplayFile> {
    read_replay(input_file::open(path)?)
}

/// The same, for a file that is already open or in memory.
pub fn read_replay<R: BufRead>(mut file: R) -> Result<Replay<'static, Bytes<R>>> {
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
