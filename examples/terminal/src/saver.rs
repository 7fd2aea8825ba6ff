//! Saving in the background, so that play never waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};

use crate::save_file::{SaveFile, Saved};

/// A game to store, and where to report how that went.
type Job = (Saved, Sender<Result<()>>);

pub struct Saver {
    /// It is there until this is dropped.
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Saver {
    pub fn new(file: SaveFile) -> Self {
        let (sender, jobs) = mpsc::channel();
        Self { worker: Some((sender, thread::spawn(move || work(file, &jobs)))) }
    }

    /// Returns at once. A failure is passed over, since the next save tries again.
    pub fn store_soon(&self, game: Saved) {
        self.ask(game);
    }

    /// Returns when the game is on the disk.
    pub fn store(&self, game: Saved) -> Result<()> {
        self.ask(game).recv().context("saving has stopped")?
    }

    fn ask(&self, game: Saved) -> Receiver<Result<()>> {
        let (report, outcome) = mpsc::channel();
        if let Some((sender, _)) = &self.worker {
            _ = sender.send((game, report));
        }
        outcome
    }
}

/// Waits until the file is free for another game.
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

fn work(mut file: SaveFile, jobs: &Receiver<Job>) {
    while let Ok(oldest) = jobs.recv() {
        // A slow disk skips to the newest game. Whoever waits for a report has sent nothing after it.
        let (game, report) = jobs.try_iter().last().unwrap_or(oldest);
        _ = report.send(file.store(game));
    }
}
