//! A replay that is being watched.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tetris_common::{read_file, read_replay};
use tetris_core::{Replay, Rules};
use tetris_modes::MODES;
use tetris_options::{Choices, ModeName};

use crate::note;
use crate::timeline::{InMemory, Timeline};

/// The speeds to choose from, in quarters of the real one.
const SLOWEST: u32 = 1;
pub const REAL_SPEED: u32 = 4;
const FASTEST: u32 = 128;

/// A day of the bot takes about 11.
const MAX_MIB: u64 = 64;

pub struct Playback {
    pub timeline: Timeline,
    pub mode: Option<ModeName>,
    pub speed: u32,
    path: PathBuf,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self> {
        // All of the file stays in memory, since a pipe could stall and cannot be read twice.
        let opened = read_file(path, MAX_MIB).and_then(|file| open(file.leak()));
        let (replay, mode) = opened.with_context(|| format!("cannot replay {}", path.display()))?;
        Ok(Self { timeline: Timeline::new(replay), mode, speed: REAL_SPEED, path: path.into() })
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

/// Takes the rules from the file's note, or else from its header, or else from a mode that fits.
fn open(file: &'static [u8]) -> Result<(InMemory, Option<ModeName>)> {
    let (bytes, note) = note::split(file)?;
    let under = |rules: &Rules<'static>| Replay::open(rules, bytes);
    if let Some((variant, _)) = note
        && let Ok(replay) = under(&variant.rules)
    {
        return Ok((replay, variant.mode));
    }
    match read_replay(bytes) {
        Ok(replay) => Ok((under(replay.rules())?, None)),
        Err(error) => presets_in_modes()
            .find_map(|choices| Some((under(&choices.rules().ok()?).ok()?, choices.mode)))
            .ok_or(error),
    }
}

/// What `examples/modes` can record. It writes no note.
fn presets_in_modes() -> impl Iterator<Item = Choices<'static>> {
    let in_modes = |&preset| {
        MODES.map(|(name, _)| Choices { mode: name.parse().ok(), ..Choices::new(preset) })
    };
    Rules::PRESETS.iter().flat_map(in_modes)
}
