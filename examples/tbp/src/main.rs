//! Hosts a bot that speaks the Tetris Bot Protocol. See tetris-core/docs/tbp.md.

// Each group imports only from the groups above it.
mod opponent;
mod process;
mod protocol;

mod guest;
mod referee;

mod host;

mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use tetris_common::{Recording, read_rules};
use tetris_core::OwnedRules;

use crate::guest::{Guest, Pace};
use crate::host::Host;

/// Hosts a bot that speaks the Tetris Bot Protocol, then prints the board and the totals.
#[derive(Parser)]
#[command(name = "tbp")]
struct Args {
    /// The preset or the rules file to play by, which must have SRS or SRS+, and hold
    #[arg(long, value_name = "NAME|FILE", default_value = "guideline", value_parser = read_rules)]
    rules: OwnedRules,
    /// Decides the pieces, and the holes in garbage
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many pieces, if the game lasts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pieces: u32,
    /// Write a replay of the hosted bot's game to this file; an earlier one there is kept under a
    /// numbered name
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play against the example bot, piece for piece, with garbage
    #[arg(long)]
    versus: bool,
    /// Let the bot think for this many milliseconds before asking for each move
    #[arg(long, value_name = "MS", default_value_t = 10)]
    think: u32,
    /// Give up on a bot that takes more milliseconds than this to start or to answer
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    timeout: u32,
    /// The bot's program and its arguments
    #[arg(value_name = "BOT_COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

fn host_and_report(args: Args) -> anyhow::Result<()> {
    referee::check_rules(args.rules.get())?;
    let mut host = Host::new(args.rules, args.seed, args.versus);
    host.recording = args.record.as_deref().map(Recording::claim).transpose()?;
    let [think, timeout] = [args.think, args.timeout].map(|ms| Duration::from_millis(ms.into()));

    let mut out = io::stdout().lock();
    let mut guest = Guest::launch(&args.command, Pace { think, timeout })?;
    writeln!(out, "hosting {}", guest.introduction()?)?;
    let played = host.run(&mut guest, args.pieces);
    // Even after an error, when the replay shows what led up to it.
    let recorded = host.recording.as_mut().map_or(Ok(()), |to| to.finish(&host.play));
    played.and(recorded)?;
    guest.quit()?;
    Ok(report::write(&mut out, &host)?)
}

fn main() -> ExitCode {
    tetris_common::run(host_and_report)
}
