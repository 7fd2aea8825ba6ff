//! A replay that is being watched.

use std::io::{self, Bytes, Cursor};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use tetris_common::{read_file, read_replay};
use tetris_core::{Events, Replay, ReplayError};

/// The speeds to choose from, in quarters of the real one.
const SLOWEST: u32 = 1;
pub const REAL_SPEED: u32 = 4;
const FASTEST: u32 = 128;

/// A day of the bot takes about 11.
const MAX_MIB: u64 = 64;

pub struct Playback {
    pub replay: Replay<'static, Bytes<Cursor<Rc<[u8]>>>>,
    pub speed: u32,
    /// How the replay has ended, once it has.
    pub ending: Option<Result<(), ReplayError<io::Error>>>,
    path: PathBuf,
    /// All of the file, since a pipe could stall the screen and cannot be read twice.
    bytes: Rc<[u8]>,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let bytes = Rc::from(read_file(path, MAX_MIB)?);
            let replay = read_replay(Cursor::new(Rc::clone(&bytes)))?;
            anyhow::Ok(Self { replay, speed: REAL_SPEED, ending: None, path: path.into(), bytes })
        };
        open().with_context(|| format!("cannot replay {}", path.display()))
    }

    pub fn restart(&mut self) -> Result<()> {
        (self.replay, self.ending) = (read_replay(Cursor::new(Rc::clone(&self.bytes)))?, None);
        Ok(())
    }

    /// Plays one tick, unless the replay has ended.
    pub fn tick(&mut self) -> Option<Events> {
        if self.ending.is_none() {
            match self.replay.advance() {
                Ok(Some(events)) => return Some(events),
                ending => self.ending = Some(ending.map(drop)),
            }
        }
        None
    }

    pub fn slow_down(&mut self) {
        self.speed = SLOWEST.max(self.speed / 2);
    }

    pub fn speed_up(&mut self) {
        self.speed = FASTEST.min(self.speed * 2);
    }

    /// Reports the fault that ended the replay, if one did.
    pub fn finish(&mut self) -> Result<()> {
        self.ending.take().unwrap_or(Ok(())).with_context(|| self.path.display().to_string())
    }
}
