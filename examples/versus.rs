//! Lets opponents play a match against each other, without a screen.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tetris_bot::{Level, Opponent, Style};
use tetris_common::{Recording, Table, modes_help, read_rules, rules_help, write_standings};
use tetris_core::{Match, OwnedRules, ReadyMode};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

/// Plays a match between opponents in real time, then prints how each seat has done and who has won.
#[derive(Parser)]
struct Args {
    /// The level of each seat, from 1 to 7. Seats count from 0
    #[arg(value_name = "LEVEL", required = true, num_args = 2..=100,
        value_parser = clap::value_parser!(u8).range(1..=Level::ALL.len() as i64))]
    levels: Vec<u8>,
    #[arg(long, value_name = "NAME|FILE", default_value = "guideline")]
    #[arg(value_parser = read_rules, help = rules_help("The rules to play by"))]
    rules: OwnedRules,
    #[arg(long, value_name = "NAME", help = modes_help())]
    mode: Option<ReadyMode>,
    /// Decides the pieces, the holes in garbage and the opponents' mistakes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Give up on a match that has no outcome after this many ticks
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_ticks: u64,
    /// Write the match to this file; an earlier replay there is kept under a numbered name
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

fn play(args: Args) -> Result<()> {
    let versus = Match::new(args.rules, args.seed, args.levels.len())?.with_mode(args.mode)?;
    let mut table = Table::Versus(versus.into());
    let mut players = Vec::new();
    for (seat, level) in (0..).zip(args.levels) {
        let level = Level::ALL[usize::from(level) - 1];
        players.push(Opponent::new(level, Style::Attack, args.seed.wrapping_add(seat)));
    }
    let mut recording = args.record.as_deref().map(Recording::claim).transpose()?;
    if let Some(recording) = &mut recording {
        recording.start(&mut table)?;
    }

    let mut last_report = Instant::now();
    let mut ticks = 0;
    while !table.is_over() && ticks < args.max_ticks {
        let seats = players.iter_mut().zip(table.seats());
        let inputs = Vec::from_iter(seats.map(|(bot, play)| bot.input(play.rules(), play.game())));
        table.tick(&inputs)?;
        ticks += 1;
        if last_report.elapsed() >= PROGRESS_INTERVAL {
            _ = writeln!(io::stderr(), "{ticks} ticks");
            last_report = Instant::now();
            if let Some(recording) = &mut recording {
                recording.catch_up(&mut table)?;
            }
        }
    }
    if let Some(recording) = &mut recording {
        recording.finish(&table)?;
    }

    write_standings(&mut io::stdout().lock(), table.versus().context("it is no match")?)?;
    ensure!(table.is_over(), "the match has no outcome after {ticks} ticks; see --max-ticks");
    Ok(())
}

fn main() -> ExitCode {
    tetris_common::run(play)
}
