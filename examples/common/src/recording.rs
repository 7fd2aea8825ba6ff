//! The file of `--record`.

use std::env;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tetris_core::{FormatError, Input, PlaythroughError};

use crate::command::escape;
use crate::input_file::read_whole;
use crate::output_file::{OutputFile, sync};
use crate::replay::{MAX_REPLAY_MIB, SAVED_GAME, open_playback};
use crate::table::Table;

/// Writes replays to a file, which always holds the newest.
///
/// A file that is no replay is refused, and an earlier replay of play moves to a numbered name,
/// which is printed on the standard error when this is dropped.
///
/// What a write fails on stays in memory, and the next write tries it again.
///
/// ```
/// # use tetris_core::{Button, Playthrough, Rules};
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("game.replay");
/// let mut play = tetris_common::Table::new(Playthrough::new(Rules::GUIDELINE, 7).with_mode(None)?, 1)?;
/// let mut recording = tetris_common::Recording::claim(&path)?;
/// recording.start(&mut play)?;
/// play.tick(&[Button::HardDrop.into()])?;
/// recording.catch_up(&mut play)?;
/// recording.finish(&play)?;
/// assert_eq!(std::fs::read(path)?, play.save()?);
/// # anyhow::Ok(())
/// ```
pub struct Recording {
    /// The path as the user wrote it.
    name: PathBuf,
    file: OutputFile,
    is_under_way: bool,
    unwritten: Vec<u8>,
    written: usize,
    is_behind: bool,
    kept: Vec<PathBuf>,
}

impl Recording {
    /// Checks that a replay may go to this path, and changes nothing yet.
    pub fn claim(path: &Path) -> Result<Self> {
        let claim = || {
            let mut file = OutputFile::new(path)?;
            file.lock()?.map(holds_play).transpose()?;
            anyhow::Ok(file)
        };
        Ok(Self {
            name: path.into(),
            file: claim().with_context(|| failure(path))?,
            is_under_way: false,
            unwritten: Vec::new(),
            written: 0,
            is_behind: false,
            kept: Vec::new(),
        })
    }

    /// Begins the replay of a game or a match that has not been streamed yet. [Finish](Self::finish) the one
    /// before it first.
    pub fn start(&mut self, play: &mut Table) -> Result<()> {
        let start = play.stream().with_context(|| failure(&self.name))?;
        self.begin_file(&start).with_context(|| failure(&self.name))?;
        (self.is_under_way, self.unwritten, self.written) = (true, Vec::new(), start.len());
        Ok(())
    }

    /// Writes all that has been played. Call it at each lock, so that a crash loses at most one piece.
    pub fn catch_up(&mut self, play: &mut Table) -> Result<()> {
        if !self.is_under_way {
            return Ok(());
        }
        self.unwritten.extend(play.stream()?);
        self.write(|_| Ok(()))
    }

    /// Ends the replay. After a failure, call it again to try again.
    pub fn finish(&mut self, play: &Table) -> Result<()> {
        if self.is_under_way {
            self.unwritten =
                play.save().with_context(|| failure(&self.name))?.split_off(self.written);
            self.is_under_way = false;
        }
        if !self.unwritten.is_empty() {
            self.write(sync)?;
            // The same command twice need not leave the same replay twice.
            let is_copy = |kept: &Path| {
                kept.metadata().is_ok_and(|old| old.len() == self.written as u64)
                    && fs::read(kept).is_ok_and(|old| play.save().is_ok_and(|new| old == new))
            };
            self.kept.pop_if(|kept| is_copy(kept) && fs::remove_file(kept).is_ok());
        }
        Ok(())
    }

    /// Whether a replay has been started and not finished.
    pub fn is_under_way(&self) -> bool {
        self.is_under_way
    }

    /// Whether the last write failed.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    fn begin_file(&mut self, header: &[u8]) -> Result<()> {
        match self.file.lock()?.map(holds_play).transpose()? {
            Some(true) => self.file.replace_and_keep(header, &mut self.kept),
            _ => self.file.replace(header),
        }
    }

    fn write(&mut self, then: impl FnOnce(&File) -> io::Result<()>) -> Result<()> {
        let write = || {
            let mut file = self.file.file().ok_or(io::ErrorKind::NotFound)?;
            // A write that failed may have got part of the way.
            file.seek(SeekFrom::Start(self.written as u64))?;
            file.write_all(&self.unwritten)?;
            then(file)
        };
        let result = write();
        self.is_behind = result.is_err();
        result.with_context(|| failure(&self.name))?;
        self.written += self.unwritten.drain(..).len();
        Ok(())
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        let here = env::current_dir().unwrap_or_default();
        for path in &self.kept {
            let name = path.strip_prefix(&here).unwrap_or(path).to_string_lossy();
            _ = writeln!(io::stderr(), "an earlier replay is kept as {}", escape(&name));
        }
    }
}

/// Whether a key did anything in this replay or a piece locked, as far as can be told. An empty
/// file holds no play, and any other that is no replay is an error.
fn holds_play(file: &File) -> Result<bool> {
    use FormatError::{CustomRules, Incomplete, NewerVersion, WrongRandomizer, WrongRules};
    use PlaythroughError::{Format, OtherMode};
    let file = read_whole(file, MAX_REPLAY_MIB)?;
    if file.is_empty() {
        return Ok(false);
    }
    let is_saved_game =
        Table::load(&file).is_ok_and(|play| play.user_data().starts_with(SAVED_GAME));
    ensure!(!is_saved_game, "it is a saved game, and is left as it is");
    let mut playback = match open_playback(&file) {
        // A replay that is longer than this is kept, whatever is in it.
        Ok(playback) => playback.with_limit(1_000_000),
        Err(error) => match error.downcast_ref() {
            Some(
                Format(CustomRules | NewerVersion(_) | WrongRandomizer | WrongRules) | OtherMode(_),
            ) => return Ok(true),
            _ => return Err(error.context("it is not a replay, and is left as it is")),
        },
    };
    let mut untouched = *playback.playthrough().game();
    loop {
        match playback.advance() {
            Ok(Some(events)) if events.lock().is_none() => {}
            Ok(None) | Err(Format(Incomplete)) => return Ok(false),
            _ => return Ok(true),
        }
        let play = playback.playthrough();
        match playback.last_edit() {
            Some(&edit) => _ = untouched.edit(play.rules(), edit),
            None => _ = untouched.advance(play.rules(), Input::NONE),
        }
        if untouched != *play.game() {
            return Ok(true);
        }
    }
}

fn failure(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}
