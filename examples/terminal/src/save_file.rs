//! The file of `--save`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tetris_common::{MAX_REPLAY_MIB, OutputFile, SAVED_GAME, read_whole};
use tetris_core::PlaythroughError::{Format, PlainReplay};
use tetris_core::{FormatError, Mode, OwnedRules, Playthrough};
use tetris_modes::{AnyPlaythrough, NamedMode};

use crate::earlier_files;
use crate::variant::Variant;

pub struct Saved {
    pub play: AnyPlaythrough,
    pub variant: Variant,
}

impl Saved {
    /// The file is that of a playthrough, whose own bytes are a mark and then any typed shapes.
    fn read(file: &[u8]) -> Result<Self> {
        const REPLAY: &str = "it is a replay: watch it with --replay";
        let (mut play, shapes): (AnyPlaythrough, _) = match Playthrough::load(file) {
            Err(Format(FormatError::WrongFormat)) => earlier_files::resume(file)?,
            Err(Format(FormatError::Incomplete)) => {
                bail!("it is a replay or a saved game that is cut short, which --replay may show")
            }
            Err(PlainReplay) => bail!(REPLAY),
            play => {
                let play = play?;
                let shapes = play.user_data().strip_prefix(SAVED_GAME).context(REPLAY)?;
                let shapes = str::from_utf8(shapes).ok().and_then(|text| text.parse().ok());
                (play, shapes)
            }
        };
        play.set_user_data(&[]);
        // A rules file has no revision, so a restart gets any corrections that the saved game lacks.
        let mut rules: OwnedRules = play.given_rules().to_string().parse()?;
        let mode: Option<NamedMode> = play.mode().name().parse().ok();
        // The game may be from a version that let the mode replace a well, and a restart must still work.
        if mode.check(rules.get()).is_err() {
            rules = rules.get().with_well(play.rules().well())?.into();
        }
        Ok(Self { play, variant: Variant { rules, mode, shapes } })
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

    pub fn store(&mut self, play: &AnyPlaythrough, variant: &Variant) -> Result<()> {
        let (mut play, shapes) = (play.clone(), variant.shapes.as_ref().map(ToString::to_string));
        play.set_user_data(&[SAVED_GAME, shapes.unwrap_or_default().as_bytes()].concat());
        let mut write = || {
            let found = read(&mut self.file)?;
            ensure!(found.is_none() || found == self.known, "something else has been put there");
            let bytes = play.save()?;
            self.file.replace(&bytes)?;
            self.known = Some(bytes);
            Ok(())
        };
        write().with_context(|| failure(&self.name))
    }
}

fn read(file: &mut OutputFile) -> Result<Option<Vec<u8>>> {
    file.lock()?.map(|file| read_whole(file, MAX_REPLAY_MIB)).transpose()
}

fn failure(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

#[cfg(test)]
mod tests {
    use tetris_core::{Game, Rules};

    use super::*;

    fn store(file: &mut SaveFile, rules: Rules<'_>) -> Result<()> {
        let variant = Variant { rules: rules.into(), mode: None, shapes: None };
        file.store(&Playthrough::new(rules, 7).with_mode(None)?, &variant)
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
            let Saved { play, variant } = file.load().unwrap().unwrap();
            assert_eq!((play.game(), variant.rules.get()), (&Game::new(&rules, 7), &rules));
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
