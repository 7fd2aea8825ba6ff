//! The file of `--record`.

use std::cell::RefCell;
use std::convert::Infallible;
use std::env;
use std::fs::{self, File};
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use tetris_core::{Edit, Events, FormatError, Game, Input, Persist, Recorder, ReplayError, Rules};

use crate::command::escape;
use crate::output_file::OutputFile;
use crate::replay::read_replay;

type Sink = Box<dyn FnMut(&[u8]) -> Result<(), Infallible>>;

/// Writes replays to a file, which always holds the newest.
///
/// A file that is no replay is refused, and an earlier replay of play moves to a numbered name,
/// which is printed on the standard error when this is dropped.
///
/// Each piece is written as it locks, so a crash loses at most the last. What a write fails on
/// stays in memory, and the next write tries it again.
///
/// ```
/// # use tetris_core::{Button, Game, Rules};
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("game.replay");
/// let (rules, input) = (Rules::GUIDELINE, Button::HardDrop.into());
/// let mut game = Game::new(&rules, 7);
/// let mut recording = tetris_common::Recording::claim(&path)?;
/// recording.start(&rules, &game)?;
/// recording.record(input, &game.advance(&rules, input))?;
/// recording.record_garbage(2);
/// game.receive_garbage(2);
/// recording.finish(&game)?;
/// assert_eq!(tetris_common::open_replay(&path)?.verify()?, &game);
/// # anyhow::Ok(())
/// ```
pub struct Recording {
    /// The path as the user wrote it.
    name: PathBuf,
    file: OutputFile,
    recorder: Option<Recorder<Sink>>,
    unwritten: Rc<RefCell<Vec<u8>>>,
    written: u64,
    trailer: Vec<u8>,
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
            recorder: None,
            unwritten: Rc::default(),
            written: 0,
            trailer: Vec::new(),
            is_behind: false,
            kept: Vec::new(),
        })
    }

    /// Keeps these bytes at the end of the file, even after a crash. The library reads no further
    /// than the end of a whole replay, so they can say what its header cannot.
    #[must_use]
    pub fn with_trailer(mut self, trailer: Vec<u8>) -> Self {
        self.trailer = trailer;
        self
    }

    /// Begins a replay from this game. [Finish](Self::finish) the one before it first.
    pub fn start<R: Persist>(&mut self, rules: &Rules<'_>, game: &Game<R>) -> Result<()> {
        let unwritten = Rc::<RefCell<Vec<u8>>>::default();
        let queue = Rc::clone(&unwritten);
        let sink: Sink = Box::new(move |bytes| {
            queue.borrow_mut().extend(bytes);
            Ok(())
        });
        let Ok(recorder) = Recorder::new(rules, game, sink);
        let header = unwritten.take();
        self.begin_file(&[&header[..], &self.trailer].concat())
            .with_context(|| failure(&self.name))?;
        (self.recorder, self.unwritten) = (Some(recorder), unwritten);
        self.written = header.len() as u64;
        Ok(())
    }

    /// Records one tick, given what it did.
    pub fn record(&mut self, input: Input, events: &Events) -> Result<()> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let Ok(()) = recorder.record(input);
        self.write_at_lock(events)
    }

    /// Records one edit, given what it did.
    pub fn record_edit(&mut self, edit: Edit, events: &Events) -> Result<()> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let Ok(()) = recorder.record_edit(edit);
        self.write_at_lock(events)
    }

    /// Records an attack that arrives before the next tick.
    pub fn record_garbage(&mut self, rows: u32) {
        if let Some(recorder) = &mut self.recorder {
            let Ok(()) = recorder.record_garbage(rows);
        }
    }

    /// Ends the replay. After a failure, call it again to try again.
    pub fn finish<R: Persist>(&mut self, game: &Game<R>) -> Result<()> {
        if let Some(recorder) = self.recorder.take() {
            let Ok(()) = recorder.finish(game);
        }
        if !self.unwritten.borrow().is_empty() {
            self.write(File::sync_all)?;
            // The same command twice need not leave the same replay twice.
            self.kept
                .pop_if(|kept| is_copy(kept, self.file.path()) && fs::remove_file(kept).is_ok());
        }
        Ok(())
    }

    /// Whether a replay has been started and not finished.
    pub fn is_under_way(&self) -> bool {
        self.recorder.is_some()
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

    fn write_at_lock(&mut self, events: &Events) -> Result<()> {
        let (Some(recorder), Some(_)) = (&mut self.recorder, events.lock()) else { return Ok(()) };
        let Ok(()) = recorder.flush();
        self.write(|_| Ok(()))
    }

    fn write(&mut self, then: impl FnOnce(&File) -> io::Result<()>) -> Result<()> {
        let write = || {
            let mut file = self.file.file().ok_or(io::ErrorKind::NotFound)?;
            // A write that failed may have got part of the way.
            file.seek(SeekFrom::Start(self.written))?;
            file.write_all(&[&self.unwritten.borrow()[..], &self.trailer].concat())?;
            then(file)
        };
        let result = write();
        self.is_behind = result.is_err();
        result.with_context(|| failure(&self.name))?;
        self.written += self.unwritten.take().len() as u64;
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
    use FormatError::{CustomRules, Incomplete, NewerVersion, WrongRandomizer};
    if file.metadata()?.len() == 0 {
        return Ok(false);
    }
    let mut replay = match read_replay(BufReader::new(file)) {
        Ok(replay) => replay.with_edits(&|_| true),
        Err(error) => match error.downcast_ref::<ReplayError<io::Error>>() {
            Some(ReplayError::Format(CustomRules | NewerVersion(_) | WrongRandomizer)) => {
                return Ok(true);
            }
            _ => return Err(error.context("it is not a replay, and is left as it is")),
        },
    };
    let mut untouched = *replay.game();
    loop {
        match replay.advance() {
            Ok(Some(events)) if events.lock().is_none() => {}
            Ok(None) | Err(ReplayError::Format(Incomplete)) => return Ok(false),
            _ => return Ok(true),
        }
        match replay.last_edit() {
            Some(&edit) => _ = untouched.edit(replay.rules(), edit),
            None => _ = untouched.advance(replay.rules(), Input::NONE),
        }
        if untouched != *replay.game() {
            return Ok(true);
        }
    }
}

fn is_copy(one: &Path, other: &Path) -> bool {
    let length = |path: &Path| path.metadata().map(|file| file.len()).ok();
    length(one) == length(other)
        && matches!((fs::read(one), fs::read(other)), (Ok(one), Ok(other)) if one == other)
}

fn failure(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}
