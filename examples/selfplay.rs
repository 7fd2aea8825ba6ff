//! Lets the bot play without a screen, as fast as it can.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use tetris_common::{SelfPlayArgs, totals, write_ending};
use tetris_core::Playthrough;

/// Lets the bot play, then prints the board and the totals.
#[derive(Parser)]
struct Args {
    #[command(flatten)]
    game: SelfPlayArgs,
    /// Print the rules as a rules file with every setting, and play nothing
    #[arg(long, conflicts_with_all = ["seed", "pieces", "record"])]
    print_rules: bool,
}

fn play_and_report(Args { game: args, print_rules }: Args) -> Result<()> {
    let mut out = io::stdout().lock();
    if print_rules {
        return Ok(write!(out, "{:#}", args.rules)?);
    }
    let play = args.play(Playthrough::new(args.rules.clone(), args.seed).with_mode(None)?)?;
    write_ending(&mut out, play.rules(), play.game())?;
    writeln!(out, "{}", totals(play.game()))?;
    Ok(())
}

fn main() -> ExitCode {
    tetris_common::run(play_and_report)
}
