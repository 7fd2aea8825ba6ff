//! A replay that is being watched.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tetris_common::{ReplayFile, open_replay};
use tetris_core::{Events, ReplayError};

/// The speeds to choose from, in quarters of the real one.
const SLOWEST: u32 = 1;
pub const REAL_SPEED: u32 = 4;
const FASTEST: u32 = 128;

pub struct Playback {
    pub replay: ReplayFile,
    pub speed: u32,
    /// How the replay has ended, once it has.
    pub ending: Option<Result<(), ReplayError<io::Error>>>,
    path: PathBuf,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self> {
        let replay =
            open_replay(path).with_context(|| format!("cannot replay {}", path.display()))?;
        Ok(Self { replay, speed: REAL_SPEED, ending: None, path: path.into() })
    }

    pub fn restart(&mut self) -> Result<()> {
        *self = Self { speed: self.speed, ..Self::open(&self.path)? };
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
