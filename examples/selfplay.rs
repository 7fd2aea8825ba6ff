//! Lets the bot play without a screen, as fast as it can.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use tetris_bot::Bot;
use tetris_core::{Game, Input, Phase, Recorder, Rules};

/// Lets the bot play, then prints the board and the totals.
#[derive(Parser)]
struct Args {
    /// Decides the pieces
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many pieces, if the game lasts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pieces: u32,
    /// The preset to play
    #[arg(long, value_name = "NAME", default_value = "guideline")]
    #[arg(value_parser = tetris_common::presets(), ignore_case = true)]
    rules: Rules<'static>,
    /// Write a replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

/// Plays until `pieces` have locked or the game ends, and shows `on_tick` every input.
fn play(
    rules: &Rules<'_>,
    game: &mut Game,
    pieces: u32,
    mut on_tick: impl FnMut(Input) -> io::Result<()>,
) -> io::Result<()> {
    let mut bot = Bot::new();
    let mut last_report = Instant::now();
    while game.pieces() < pieces && !game.is_over() {
        let input = bot.input(rules, game);
        on_tick(input)?;
        let locked = game.advance(rules, input).lock().is_some();
        if locked && last_report.elapsed() >= PROGRESS_INTERVAL {
            eprintln!("{} of {pieces} pieces, {} lines", game.pieces(), game.lines());
            last_report = Instant::now();
        }
    }
    Ok(())
}

fn play_and_record(rules: &Rules<'_>, game: &mut Game, pieces: u32, path: &Path) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut recorder = Recorder::new(rules, game, |bytes| file.write_all(bytes))?;
    play(rules, game, pieces, |input| recorder.record(input))?;
    recorder.finish(game)?;
    file.flush()
}

fn main() -> ExitCode {
    tetris_common::run(play_and_report)
}

fn play_and_report(Args { seed, pieces, rules, record }: Args) -> anyhow::Result<()> {
    let mut game = Game::new(&rules, seed);
    match record {
        Some(path) => play_and_record(&rules, &mut game, pieces, &path)
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => play(&rules, &mut game, pieces, |_| Ok(()))?,
    }

    let mut out = io::stdout().lock();
    writeln!(out, "{}", game.view(&rules))?;
    if let Phase::Over(reason) = game.phase() {
        writeln!(out, "game over: {reason}")?;
    }
    writeln!(out, "pieces {} lines {} score {}", game.pieces(), game.lines(), game.score())?;
    Ok(())
}
