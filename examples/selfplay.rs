//! Lets the bot play without a screen, as fast as it can.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use tetris_bot::Bot;
use tetris_common::{Recording, SelfPlayArgs, totals, write_ending};
use tetris_core::{Events, Game, Input, Rules};

/// Lets the bot play, then prints the board and the totals.
#[derive(Parser)]
struct Args {
    #[command(flatten)]
    game: SelfPlayArgs,
}

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

/// Plays until `pieces` have locked or the game ends, and shows `on_tick` every input and its events.
fn play(
    rules: &Rules<'_>,
    game: &mut Game,
    pieces: u32,
    mut on_tick: impl FnMut(Input, &Events) -> Result<()>,
) -> Result<()> {
    let mut bot = Bot::new();
    let mut last_report = Instant::now();
    while game.pieces() < pieces && !game.is_over() {
        let input = bot.input(rules, game);
        let events = game.advance(rules, input);
        on_tick(input, &events)?;
        if events.lock().is_some() && last_report.elapsed() >= PROGRESS_INTERVAL {
            let (placed, lines) = (game.pieces(), game.lines());
            _ = writeln!(io::stderr(), "{placed} of {pieces} pieces, {lines} lines");
            last_report = Instant::now();
        }
    }
    Ok(())
}

fn play_and_record(rules: &Rules<'_>, game: &mut Game, pieces: u32, path: &Path) -> Result<()> {
    let mut recording = Recording::claim(path)?;
    recording.start(rules, game)?;
    play(rules, game, pieces, |input, events| recording.record(input, events))?;
    recording.finish(game)
}

fn main() -> ExitCode {
    tetris_common::run(play_and_report)
}

fn play_and_report(args: Args) -> Result<()> {
    let SelfPlayArgs { seed, pieces, rules, record } = args.game;
    let mut game = Game::new(&rules, seed);
    match record {
        Some(path) => play_and_record(&rules, &mut game, pieces, &path)?,
        None => play(&rules, &mut game, pieces, |_, _| Ok(()))?,
    }

    let mut out = io::stdout().lock();
    write_ending(&mut out, &rules, &game)?;
    writeln!(out, "{}", totals(&game))?;
    Ok(())
}
