//! The folder that a test plays in, and the games that it finds there.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tetris_core::{AnyPlaythrough, Game, Playthrough, Replay, Rules};

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// In alphabetical order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.path().read_dir().unwrap();
        let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name()));
        names.sort();
        names.into_iter().map(|name| name.into_string().unwrap()).collect()
    }

    #[track_caller]
    pub fn saved(&self, name: &str) -> Game {
        *self.loaded(name).game()
    }

    /// Waits until a game that is still running has saved this many pieces.
    #[track_caller]
    pub fn wait_for_saved(&self, name: &str, pieces: u32) {
        let deadline = Instant::now() + Duration::from_secs(30);
        while self.saved(name).pieces() != pieces {
            assert!(Instant::now() < deadline, "{name} has {} pieces", self.saved(name).pieces());
            thread::sleep(Duration::from_millis(5));
        }
    }

    #[track_caller]
    pub fn loaded(&self, name: &str) -> AnyPlaythrough {
        Playthrough::load(&fs::read(self.join(name)).unwrap()).unwrap()
    }

    /// The game at the end of a replay, which must be whole.
    #[track_caller]
    pub fn replayed(&self, name: &str) -> Game {
        let replay = Replay::open_preset(fs::read(self.join(name)).unwrap()).unwrap();
        *replay.with_edits(&|_| true).verify().unwrap()
    }

    /// Writes a replay of seed 1 as another program would.
    pub fn record(&self, name: &str, rules: &Rules<'_>, play: impl FnOnce(&mut Playthrough)) {
        let mut playthrough = Playthrough::new(rules, 1);
        play(&mut playthrough);
        fs::write(self.join(name), playthrough.save().unwrap()).unwrap();
    }
}
