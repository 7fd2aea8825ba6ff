//! The file of `--save`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tetris_bot::Level;
use tetris_common::{
    MAX_REPLAY_MIB, OutputFile, SAVED_GAME, Table, is_bare_saved_game, read_whole,
};
use tetris_core::{FormatError, PlaythroughError};

pub struct Saved {
    pub table: Table,
    /// The level of the opponent in a match, from 1. It is the byte after the mark of a saved game.
    pub versus: Option<u8>,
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
        let saved = self.known.as_deref().map(resume).transpose();
        let name = self.name.display();
        saved.with_context(|| format!("{name} is not a usable saved game, and is left as it is"))
    }

    pub fn store(&mut self, Saved { mut table, versus }: Saved) -> Result<()> {
        table.set_user_data(&[SAVED_GAME, versus.as_slice()].concat());
        let mut write = || {
            let found = read(&mut self.file)?;
            ensure!(found.is_none() || found == self.known, "something else has been put there");
            let bytes = table.save()?;
            self.file.replace(&bytes)?;
            self.known = Some(bytes);
            Ok(())
        };
        write().with_context(|| failure(&self.name))
    }
}

fn resume(file: &[u8]) -> Result<Saved> {
    let mut table = match Table::load(file) {
        Err(PlaythroughError::Format(FormatError::Incomplete)) => {
            bail!("it is a replay or a saved game that is cut short, which --replay may show")
        }
        table => table?,
    };
    let after_mark = table.user_data().strip_prefix(SAVED_GAME);
    ensure!(
        after_mark.is_some() || is_bare_saved_game(file),
        "it is a replay: watch it with --replay"
    );
    let versus = match (table.seats().len(), after_mark) {
        (1, _) => None,
        (2, Some(&[level])) if (1..=Level::ALL.len()).contains(&level.into()) => Some(level),
        _ => bail!("it is no match against the bot"),
    };
    table.set_user_data(&[]);
    Ok(Saved { table, versus })
}

fn read(file: &mut OutputFile) -> Result<Option<Vec<u8>>> {
    file.lock()?.map(|file| read_whole(file, MAX_REPLAY_MIB)).transpose()
}

fn failure(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

#[cfg(test)]
mod tests {
    use tetris_core::{Game, Playthrough, Rules};

    use super::*;

    fn store(file: &mut SaveFile, rules: Rules<'_>) -> Result<()> {
        let table = Table::new(Playthrough::new(rules, 7).with_mode(None)?, 1)?;
        file.store(Saved { table, versus: None })
    }

    #[test]
    fn a_stored_game_comes_back_and_leaves_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = SaveFile::claim(&folder.path().join("game")).unwrap();
        assert!(file.load().unwrap().is_none());
        for rules in [Rules::BOMB, Rules::NES.with_start_level(9)] {
            store(&mut file, rules).unwrap();
            drop(file);
            file = SaveFile::claim(&folder.path().join("game")).unwrap();
            let saved = file.load().unwrap().unwrap();
            let play = &saved.table.seats()[0];
            assert_eq!((play.game(), play.rules()), (&Game::new(&rules, 7), &rules));
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_during_the_game_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = SaveFile::claim(&folder.path().join("game")).unwrap();
        std::fs::write(&file.name, "notes").unwrap();
        assert!(store(&mut file, Rules::NES).is_err());
        assert_eq!(std::fs::read(&file.name).unwrap(), b"notes");
    }
}
