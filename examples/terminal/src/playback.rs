//! A replay that is being watched.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tetris_common::{AnyPlayback, MAX_REPLAY_MIB, open_playback, read_file};
use tetris_core::{PlaythroughError, Span};

use crate::scoreboard::Scoreboard;

/// The speeds to choose from, in quarters of the real one.
const SLOWEST: u32 = 1;
pub const REAL_SPEED: u32 = 4;
const FASTEST: u32 = 128;

/// How far one key seeks, unless the replay has whole moves.
const STRIDE: Span = Span::seconds(5);
/// For how many ticks the well is shown before a move.
const TICKS_FOR_A_MOVE: u32 = 10;

pub struct Playback {
    pub replay: AnyPlayback,
    pub scoreboards: Vec<Scoreboard>,
    pub speed: u32,
    /// How the replay has ended, if it is at its end.
    pub ending: Option<Result<(), PlaythroughError>>,
    waited: u32,
    path: PathBuf,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self> {
        // All of the file stays in memory, since a pipe could stall and cannot be read twice.
        let opened = read_file(path, MAX_REPLAY_MIB).and_then(|file| open_playback(&file));
        let replay = opened.with_context(|| format!("cannot replay {}", path.display()))?;
        let seats = replay.versus().map_or(1, |versus| versus.seats().len());
        let mut playback = Self {
            replay,
            scoreboards: vec![Scoreboard::default(); seats],
            speed: REAL_SPEED,
            ending: None,
            waited: 0,
            path: path.into(),
        };
        playback.seek(0);
        Ok(playback)
    }

    /// Plays one tick, or a move if its time has come.
    pub fn tick(&mut self) {
        self.waited = (self.waited + 1) % TICKS_FOR_A_MOVE;
        if self.waited == 0 || !self.replay.is_before_a_move() {
            self.step();
            self.look_for_the_end();
        }
    }

    pub fn back(&mut self) {
        self.seek(self.replay.position().saturating_sub(self.stride()));
    }

    pub fn forward(&mut self) {
        self.seek(self.replay.position() + self.stride());
    }

    /// The last step is played, and not sought, so that its clear is named.
    pub fn seek(&mut self, position: u64) {
        self.scoreboards.fill(Scoreboard::default());
        self.ending = self.replay.seek(position.saturating_sub(1)).err().map(Err);
        if position > 0 {
            self.step();
        }
        self.look_for_the_end();
    }

    pub fn slow_down(&mut self) {
        self.speed = SLOWEST.max(self.speed / 2);
    }

    pub fn speed_up(&mut self) {
        self.speed = FASTEST.min(self.speed * 2);
    }

    /// Reports the fault that ended the replay, if one did.
    pub fn finish(&self) -> Result<()> {
        self.ending.clone().unwrap_or(Ok(())).with_context(|| self.path.display().to_string())
    }

    fn stride(&self) -> u64 {
        let has_had_only_moves = self.replay.ticks() == 0 && self.replay.position() > 0;
        if has_had_only_moves || self.replay.is_before_a_move() {
            return 1;
        }
        let tick = self.replay.playthrough().rules().tick();
        STRIDE.to_duration().div_duration_f64(tick.to_duration()).round().max(1.0) as u64
    }

    fn step(&mut self) {
        match self.replay.step() {
            Ok(true) => {}
            ended => self.ending = Some(ended.map(drop)),
        }
        for (seat, scoreboard) in self.scoreboards.iter_mut().enumerate() {
            self.replay.events(seat).iter().for_each(|events| scoreboard.note(events));
        }
    }

    fn look_for_the_end(&mut self) {
        if self.replay.position() >= self.replay.length() {
            self.step();
        }
    }
}
