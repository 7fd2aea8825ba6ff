//! The file of `--save`.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tetris_common::OutputFile;
use tetris_core::{Game, Replay, Rules};

/// No saved game with a built-in randomizer is longer.
const LONGEST: usize = 1024;

/// A file that no other game can use for as long as this exists.
pub struct SaveFile {
    /// The path as the user wrote it.
    name: PathBuf,
    file: OutputFile,
    /// What was last read or written, and so all that may be overwritten.
    known: Option<Vec<u8>>,
}

impl SaveFile {
    pub fn claim(path: &Path) -> Result<Self> {
        let claim = || {
            let mut file = OutputFile::new(path)?;
            anyhow::Ok(Self { name: path.into(), known: read(&mut file)?, file })
        };
        claim().with_context(|| failure(path))
    }

    /// The saved game and its rules, or `None` if there is no file yet.
    pub fn load(&self) -> Result<Option<(Rules<'static>, Game)>> {
        let load = |bytes: &[u8]| {
            ensure!(Replay::open_preset(bytes).is_err(), "it is a replay: watch it with --replay");
            let rules = Rules::from_header(bytes)?;
            Ok((rules, Game::load(&rules, bytes)?))
        };
        let (saved, name) = (self.known.as_deref().map(load).transpose(), self.name.display());
        saved.with_context(|| format!("{name} is not a usable saved game, and is left as it is"))
    }

    pub fn store(&mut self, rules: &Rules<'_>, game: &Game) -> Result<()> {
        let mut write = || {
            let found = read(&mut self.file)?;
            ensure!(found.is_none() || found == self.known, "something else has been put there");
            let bytes = game.save(rules, &mut [0; LONGEST])?.to_vec();
            self.file.replace(&bytes)?;
            self.known = Some(bytes);
            Ok(())
        };
        write().with_context(|| failure(&self.name))
    }
}

fn read(file: &mut OutputFile) -> Result<Option<Vec<u8>>> {
    let Some(file) = file.lock()? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(LONGEST as u64).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn failure(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_game_comes_back_and_leaves_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = SaveFile::claim(&folder.path().join("game")).unwrap();
        assert_eq!(file.load().unwrap(), None);
        for rules in [Rules::BOMB, Rules::NES.with_start_level(9)] {
            let game = Game::new(&rules, 7);
            file.store(&rules, &game).unwrap();
            drop(file);
            file = SaveFile::claim(&folder.path().join("game")).unwrap();
            assert_eq!(file.load().unwrap(), Some((rules, game)));
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_during_the_game_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = SaveFile::claim(&folder.path().join("game")).unwrap();
        std::fs::write(&file.name, "notes").unwrap();
        assert!(file.store(&Rules::NES, &Game::new(&Rules::NES, 7)).is_err());
        assert_eq!(std::fs::read(&file.name).unwrap(), b"notes");
    }
}
