//! Lets the bot play a mode without a screen, and checks the file of that.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use clap::builder::{PossibleValue, PossibleValuesParser};
use tetris_common::{SelfPlayArgs, totals, write_ending};
use tetris_core::{Playthrough, Verifier};
use tetris_modes::MODES;

/// Lets the bot play a mode, verifies the replay, then prints the board and the totals.
#[derive(Parser)]
struct Args {
    /// The mode to play
    #[arg(value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(MODES.map(|(name, about)| PossibleValue::new(name).help(about))))]
    mode: String,
    #[command(flatten)]
    game: SelfPlayArgs,
}

fn play_and_verify(Args { mode, game: args }: Args) -> Result<()> {
    let mode = tetris_modes::named(&mode.to_lowercase()).context("no such mode")?;
    let mut play = Playthrough::new(args.rules.clone(), args.seed).with_mode(mode.clone())?;
    args.play(&mut play)?;
    let verifier = Verifier::new(args.rules, args.seed).with_mode(mode).with_limit(u64::MAX);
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
