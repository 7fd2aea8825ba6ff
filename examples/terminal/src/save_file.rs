//! The file of `--save`.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tetris_common::OutputFile;
use tetris_core::FormatError::CustomRules;
use tetris_core::{Game, Replay, ReplayError, Rules, Stats};

use crate::note::{self, ModeState};
use crate::variant::Variant;

/// The most that the library writes for a game with a built-in randomizer, and for statistics.
const LONGEST_GAME: usize = 1024;
const LONGEST_STATS: usize = 512;
const LONGEST: usize = LONGEST_GAME + LONGEST_STATS + note::LONGEST;

/// What the file holds: the library's saved game, its statistics, and a note if one is needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub variant: Variant,
    pub game: Game,
    pub stats: Stats,
    pub mode_state: ModeState,
}

impl Saved {
    fn read(file: &[u8]) -> Result<Self> {
        let (bytes, note) = note::split(file)?;
        let as_replay = Replay::open_preset(bytes);
        let is_replay = matches!(as_replay, Ok(_) | Err(ReplayError::Format(CustomRules)));
        ensure!(!is_replay, "it is a replay: watch it with --replay");
        let (variant, mode_state) = match note {
            Some(note) => note,
            None => (Variant::plain(Rules::from_header(bytes)?), ModeState::default()),
        };
        let game: Game = Game::load(&variant.rules, bytes)?;
        // Version 0.1.0 saved no statistics, and a game is worth resuming without them.
        let rest = bytes.get(game.saved_len(&variant.rules)..).unwrap_or_default();
        Ok(Self { variant, game, stats: Stats::load(rest).unwrap_or_default(), mode_state })
    }

    fn write(&self) -> Result<Vec<u8>> {
        let (game, stats) = (&mut [0; LONGEST_GAME], &mut [0; LONGEST_STATS]);
        let note = note::write(&self.variant, Some(self.mode_state));
        Ok([self.game.save(&self.variant.rules, game)?, self.stats.save(stats)?, &note].concat())
    }
}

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

    /// The saved game, or `None` if there is no file yet.
    pub fn load(&self) -> Result<Option<Saved>> {
        let (saved, name) =
            (self.known.as_deref().map(Saved::read).transpose(), self.name.display());
        saved.with_context(|| format!("{name} is not a usable saved game, and is left as it is"))
    }

    pub fn store(&mut self, saved: &Saved) -> Result<()> {
        let mut write = || {
            let found = read(&mut self.file)?;
            ensure!(found.is_none() || found == self.known, "something else has been put there");
            let bytes = saved.write()?;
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

    fn new_game(rules: Rules<'static>) -> Saved {
        let (variant, game) = (Variant::plain(rules), Game::new(&rules, 7));
        Saved { variant, game, stats: Stats::new(), mode_state: ModeState::default() }
    }

    #[test]
    fn a_stored_game_comes_back_and_leaves_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = SaveFile::claim(&folder.path().join("game")).unwrap();
        assert_eq!(file.load().unwrap(), None);
        for rules in [Rules::BOMB, Rules::NES.with_start_level(9)] {
            file.store(&new_game(rules)).unwrap();
            drop(file);
            file = SaveFile::claim(&folder.path().join("game")).unwrap();
            assert_eq!(file.load().unwrap(), Some(new_game(rules)));
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_during_the_game_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = SaveFile::claim(&folder.path().join("game")).unwrap();
        std::fs::write(&file.name, "notes").unwrap();
        assert!(file.store(&new_game(Rules::NES)).is_err());
        assert_eq!(std::fs::read(&file.name).unwrap(), b"notes");
    }
}
