//! The file of `--save`.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;
use tetris_core::{Game, Replay, Rules};

/// No saved game with a built-in randomizer is longer.
const LONGEST: usize = 1024;

pub struct SaveFile {
    path: PathBuf,
}

impl SaveFile {
    /// Fails now, and not after an hour of play, if nothing can be saved there.
    pub fn new(path: &Path) -> Result<Self> {
        // Saving replaces the file, which must not happen to a link to it.
        let file = Self { path: path.canonicalize().or_else(|_| std::path::absolute(path))? };
        file.draft().with_context(|| format!("cannot save to {}", path.display()))?;
        Ok(file)
    }

    /// The saved game and its rules, or `None` if there is no file yet.
    pub fn load(&self) -> Result<Option<(Rules<'static>, Game)>> {
        let read = || {
            let mut bytes = Vec::new();
            match File::open(&self.path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                file => file?.take(LONGEST as u64).read_to_end(&mut bytes)?,
            };
            ensure!(Replay::open_preset(&bytes).is_err(), "it is a replay: watch it with --replay");
            let rules = Rules::from_header(&bytes)?;
            anyhow::Ok(Some((rules, Game::load(&rules, &bytes)?)))
        };
        let path = self.path.display();
        read().with_context(|| format!("{path} is not a usable saved game, and is left as it is"))
    }

    /// Writes a new file and renames it over the old one, so that there is never half of one.
    pub fn store(&self, rules: &Rules<'_>, game: &Game) -> Result<()> {
        let write = || {
            // Something else may have been put there during the game.
            self.load()?;
            let mut draft = self.draft()?;
            draft.write_all(game.save(rules, &mut [0; LONGEST])?)?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path)?;
            anyhow::Ok(())
        };
        write().with_context(|| format!("cannot save to {}", self.path.display()))
    }

    fn draft(&self) -> Result<NamedTempFile> {
        let folder = self.path.parent().context("it names no file")?;
        // Only the kind, since the full error names the temporary file.
        Ok(NamedTempFile::new_in(folder).map_err(|error| std::io::Error::from(error.kind()))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_game_comes_back_and_leaves_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = SaveFile::new(&folder.path().join("game")).unwrap();
        assert_eq!(file.load().unwrap(), None);
        for rules in [Rules::BOMB, Rules::NES.with_start_level(9)] {
            let game = Game::new(&rules, 7);
            file.store(&rules, &game).unwrap();
            assert_eq!(file.load().unwrap(), Some((rules, game)));
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_during_the_game_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let file = SaveFile::new(&folder.path().join("game")).unwrap();
        std::fs::write(&file.path, "notes").unwrap();
        assert!(file.store(&Rules::NES, &Game::new(&Rules::NES, 7)).is_err());
        assert_eq!(std::fs::read(&file.path).unwrap(), b"notes");
    }
}
