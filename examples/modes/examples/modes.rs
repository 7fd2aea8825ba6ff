//! Lets the bot play a mode without a screen, and checks the replay of that.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use clap::builder::{PossibleValue, PossibleValuesParser};
use tetris_bot::Bot;
use tetris_common::{Recording, SelfPlayArgs, totals, write_ending};
use tetris_core::{Events, Game, Rules};
use tetris_modes::{MODES, Mode};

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

/// Gives the game at the end, and the number of edits.
fn play(
    mut mode: Box<dyn Mode>,
    rules: &Rules<'_>,
    args: &SelfPlayArgs,
    path: &Path,
) -> Result<(Game, usize)> {
    let (mut game, mut bot) = (Game::new(rules, args.seed), Bot::new());
    let (mut recording, mut events, mut edits) = (Recording::claim(path)?, Events::default(), 0);
    recording.start(rules, &game)?;
    loop {
        while let Some(edit) = mode.act(rules, &mut game, &mut events)? {
            recording.record_edit(edit, &events)?;
            edits += 1;
        }
        if game.is_over() || game.pieces() >= args.pieces {
            return recording.finish(&game).map(|()| (game, edits));
        }
        let input = bot.input(rules, &game);
        events = game.advance(rules, input);
        recording.record(input, &events)?;
    }
}

fn play_and_verify(Args { mode, game: args }: Args) -> Result<()> {
    let new_mode = || tetris_modes::named(&mode.to_lowercase(), args.seed).context("no such mode");
    let rules = new_mode()?.rules(args.rules).context("the mode does not suit these rules")?;
    let scratch = tempfile::tempdir()?;
    let path = args.record.clone().unwrap_or(scratch.path().join("game.replay"));
    let (game, edits) = play(new_mode()?, &rules, &args, &path)?;
    let verified = new_mode()?.verify(&rules, args.seed, BufReader::new(File::open(path)?).bytes());
    verified.map_err(|error| anyhow!("the replay is refused: {error}"))?;

    let mut out = io::stdout().lock();
    write_ending(&mut out, &rules, &game)?;
    writeln!(out, "the replay is verified, with {edits} edits")?;
    writeln!(out, "{}", totals(&game))?;
    Ok(())
}

fn main() -> ExitCode {
    tetris_common::run(play_and_verify)
}
