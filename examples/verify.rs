//! Checks a replay without a screen, as a score server would.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use tetris_core::{Game, Span};

/// Plays a replay of any preset, and prints its totals if it is whole and true.
#[derive(Parser)]
struct Args {
    /// The replay
    file: PathBuf,
    /// Refuse a replay of more ticks than this [default: 24 hours' worth]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    /// Refuse a replay that does not start as the new game of this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn totals(game: &Game) -> String {
    format!("pieces {} lines {} score {}", game.pieces(), game.lines(), game.score())
}

fn verify(args: &Args) -> anyhow::Result<()> {
    let mut replay = tetris_common::open_replay(&args.file)?;
    if let Some(ticks) = args.max_ticks {
        replay = replay.with_tick_limit(ticks);
    }

    // A replay chooses its own starting state, score included.
    let (rules, start) = (*replay.rules(), *replay.game());
    if let Some(seed) = args.seed {
        anyhow::ensure!(start == Game::new(&rules, seed), "not the new game of seed {seed}");
    }
    println!("{} rules, from level {}", rules.name(), rules.start_level());
    if start.elapsed() != Span::ZERO || (start.pieces(), start.lines(), start.score()) != (0, 0, 0)
    {
        println!("starts under way, at {}", totals(&start));
    }

    let outcome = replay.verify().copied();
    let (ticks, reached) = (replay.ticks(), totals(replay.game()));
    let end = outcome.with_context(|| format!("after {ticks} ticks, at {reached}"))?;
    println!("{ticks} ticks, digest {:016x}", end.digest());
    println!("{reached}");
    Ok(())
}

fn main() -> ExitCode {
    tetris_common::run(|args: Args| verify(&args).with_context(|| args.file.display().to_string()))
}
