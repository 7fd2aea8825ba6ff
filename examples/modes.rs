//! Lets the bot play a mode without a screen, and checks the file of that.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use tetris_common::{SelfPlayArgs, modes_help, totals, write_ending};
use tetris_core::{Playthrough, Policy, ReadyMode, Verifier};

/// Lets the bot play a mode, verifies the replay, then prints the board and the totals.
#[derive(Parser)]
struct Args {
    #[arg(value_name = "NAME", help = modes_help())]
    mode: ReadyMode,
    #[command(flatten)]
    game: SelfPlayArgs,
}

fn play_and_verify(Args { mode, game: args }: Args) -> Result<()> {
    let play =
        args.play(Playthrough::new(args.rules.clone(), args.seed).with_mode(Some(mode.clone()))?)?;
    let verifier = Verifier::new(args.rules, args.seed)
        .with_mode(mode)
        // The bot stops after a number of pieces, whatever the goal.
        .with_policy(Policy::STRICT.with_unmet_goal(true))
        .with_limit(u64::MAX);
    verifier.verify(&play.save()?).context("the replay is refused")?;

    let mut out = io::stdout().lock();
    write_ending(&mut out, play.rules(), play.game())?;
    writeln!(out, "the replay is verified")?;
    writeln!(out, "{}", totals(play.game()))?;
    Ok(())
}

fn main() -> ExitCode {
    tetris_common::run(play_and_verify)
}
