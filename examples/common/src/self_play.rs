//! A game that the example bot plays without a screen.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tetris_bot::Bot;
use tetris_core::{AnyPlaythrough, OwnedRules};

use crate::recording::Recording;
use crate::rules::{read_rules, rules_help};
use crate::table::Table;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);
const PATIENCE: u32 = 1_000_000;

// No doc comment, which clap would take for the description of the program.
#[derive(clap::Args)]
pub struct SelfPlayArgs {
    /// Decides the pieces, and any holes in garbage
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Stop after this many pieces, if the game lasts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub pieces: u32,
    #[arg(long, value_name = "NAME|FILE", default_value = "guideline")]
    #[arg(value_parser = read_rules, help = rules_help("The rules to play by"))]
    pub rules: OwnedRules,
    /// Write a replay to this file; an earlier one there is kept under a numbered name
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl SelfPlayArgs {
    /// Plays until enough pieces have locked or the game ends, and records that if asked to.
    pub fn play(&self, new: AnyPlaythrough) -> Result<AnyPlaythrough> {
        let mut table = Table::new(new, 1)?;
        let mut recording = self.record.as_deref().map(Recording::claim).transpose()?;
        if let Some(recording) = &mut recording {
            recording.start(&mut table)?;
        }
        let mut bot = Bot::new();
        let mut last_report = Instant::now();
        let mut ticks_without_lock = 0;
        while table.seats()[0].game().pieces() < self.pieces && !table.is_over() {
            let play = &table.seats()[0];
            let input = bot.input(play.rules(), play.game());
            if table.tick(&[input])?[0].iter().all(|events| events.lock().is_none()) {
                ticks_without_lock += 1;
                ensure!(
                    ticks_without_lock < PATIENCE,
                    "no piece locks within {PATIENCE} ticks under these rules"
                );
                continue;
            }
            ticks_without_lock = 0;
            if let Some(recording) = &mut recording {
                recording.catch_up(&mut table)?;
            }
            if last_report.elapsed() >= PROGRESS_INTERVAL {
                let game = table.seats()[0].game();
                let progress =
                    format!("{} of {} pieces, {} lines", game.pieces(), self.pieces, game.lines());
                _ = writeln!(io::stderr(), "{progress}");
                last_report = Instant::now();
            }
        }
        if let Some(recording) = &mut recording {
            recording.finish(&table)?;
        }
        let play = table.seats()[0].clone();
        match play.fault() {
            Some(fault) => Err(fault.into()),
            None => Ok(play),
        }
    }
}
