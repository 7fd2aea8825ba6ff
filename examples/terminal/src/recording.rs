//! The file of `--record`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tetris_common::open_replay;
use tetris_core::{Events, Game, Input, Recorder, Rules};

type Sink = Box<dyn FnMut(&[u8]) -> io::Result<()>>;

/// A replay that is being written. It is not buffered, so a crash loses at most the last piece.
pub struct Recording {
    recorder: Recorder<Sink>,
    path: PathBuf,
}

impl Recording {
    /// An earlier replay may be replaced, but a slip of the hand must not cost any other file.
    pub fn check(path: &Path) -> Result<()> {
        if path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            // A file that cannot be opened may well be a replay, and must not be called otherwise.
            File::open(path).with_context(|| failure(path))?;
            let opened = open_replay(path);
            let path = path.display();
            opened.with_context(|| format!("{path} is not a replay, and is left as it is"))?;
        }
        Ok(())
    }

    pub fn start(path: &Path, rules: &Rules<'_>, game: &Game) -> Result<Self> {
        let mut file = File::create(path).with_context(|| failure(path))?;
        let sink: Sink = Box::new(move |bytes| file.write_all(bytes));
        let recorder = Recorder::new(rules, game, sink).with_context(|| failure(path))?;
        Ok(Self { recorder, path: path.into() })
    }

    pub fn record(&mut self, input: Input, events: &Events) -> Result<()> {
        let mut result = self.recorder.record(input);
        if events.lock().is_some() {
            result = result.and_then(|()| self.recorder.flush());
        }
        result.with_context(|| failure(&self.path))
    }

    pub fn finish(self, game: &Game) -> Result<()> {
        self.recorder.finish(game).with_context(|| failure(&self.path))
    }
}

fn failure(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}
