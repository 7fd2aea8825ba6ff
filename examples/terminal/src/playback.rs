//! A replay that is being watched.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tetris_common::{MAX_REPLAY_MIB, open_playback, read_file};

use crate::timeline::Timeline;

/// The speeds to choose from, in quarters of the real one.
const SLOWEST: u32 = 1;
pub const REAL_SPEED: u32 = 4;
const FASTEST: u32 = 128;

pub struct Playback {
    pub timeline: Timeline,
    pub speed: u32,
    path: PathBuf,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self> {
        // All of the file stays in memory, since a pipe could stall and cannot be read twice.
        let opened = read_file(path, MAX_REPLAY_MIB).and_then(|file| open_playback(&file));
        let replay = opened.with_context(|| format!("cannot replay {}", path.display()))?;
        Ok(Self { timeline: Timeline::new(replay), speed: REAL_SPEED, path: path.into() })
    }

    pub fn slow_down(&mut self) {
        self.speed = SLOWEST.max(self.speed / 2);
    }

    pub fn speed_up(&mut self) {
        self.speed = FASTEST.min(self.speed * 2);
    }

    /// Reports the fault that ended the replay, if one did.
    pub fn finish(&self) -> Result<()> {
        self.timeline.ending().unwrap_or(Ok(())).with_context(|| self.path.display().to_string())
    }
}
