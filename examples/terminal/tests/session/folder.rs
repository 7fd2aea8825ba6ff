//! The folder that a test plays in, and the games that it finds there.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use tetris_common::Recording;
use tetris_core::{Game, Replay, Rules};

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
        let bytes = fs::read(self.join(name)).unwrap();
        Game::load(&Rules::from_header(&bytes).unwrap(), &bytes).unwrap()
    }

    /// The game at the end of a replay, which must be whole.
    #[track_caller]
    pub fn replayed(&self, name: &str) -> Game {
        let replay = Replay::open_preset(fs::read(self.join(name)).unwrap()).unwrap();
        *replay.with_edits(&|_| true).verify().unwrap()
    }

    /// Writes a replay of seed 1 as another program would, and gives the game at its end.
    pub fn record(
        &self,
        name: &str,
        rules: &Rules<'_>,
        play: impl FnOnce(&mut Game, &mut Recording),
    ) -> Game {
        let (mut game, mut recording) =
            (Game::new(rules, 1), Recording::claim(&self.join(name)).unwrap());
        recording.start(rules, &game).unwrap();
        play(&mut game, &mut recording);
        recording.finish(&game).unwrap();
        game
    }
}
