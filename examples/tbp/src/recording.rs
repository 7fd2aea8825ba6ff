//! The replay of the hosted bot's game.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tetris_core::{Game, Recorder, Rules};

pub type Recording = Recorder<Sink>;
type Sink = Box<dyn FnMut(&[u8]) -> Result<()>>;

/// Without a path, the recording goes nowhere.
pub fn start(path: Option<&Path>, rules: &Rules<'_>, game: &Game) -> Result<Recording> {
    let sink = match path {
        Some(path) => file(path)?,
        None => Box::new(|_: &[u8]| Ok(())),
    };
    Recorder::new(rules, game, sink)
}

fn file(path: &Path) -> Result<Sink> {
    let failure = format!("cannot write {}", path.display());
    let mut file = File::create(path).with_context(|| failure.clone())?;
    Ok(Box::new(move |bytes| file.write_all(bytes).with_context(|| failure.clone())))
}
